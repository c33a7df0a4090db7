"""What keys and buttons are called."""

from game.i18n import pgettext


def _printed(name: str) -> str:
    """What is printed on a key in every country, such as F1 or Start, is not translated."""
    named = {
        "return": pgettext("key", "Enter"),
        "escape": pgettext("key", "Esc"),
        "space": pgettext("key", "Space"),
        "backspace": pgettext("key", "Backspace"),
        "up": pgettext("key", "Up"),
        "down": pgettext("key", "Down"),
        "left": pgettext("key", "Left"),
        "right": pgettext("key", "Right"),
        "back": "Select",  # As a badge, "Back" would seem to be the button that goes back.
    }
    return named.get(name) or (name.upper() if len(name) <= 2 else name.title())


def written_name(name: str) -> str:
    """Of any key or button. It must fit beside an action's name, so the stick is RS, like RB."""
    return f"RS {_printed(name.removeprefix('rs '))}" if name.startswith("rs ") else _printed(name)


def spoken_name(name: str) -> str:
    return {
        "rs up": pgettext("key", "Right stick up"),
        "rs down": pgettext("key", "Right stick down"),
        "rs left": pgettext("key", "Right stick left"),
        "rs right": pgettext("key", "Right stick right"),
    }.get(name) or _printed(name)
