"""What keys and buttons are called."""

from game.i18n import pgettext


def key_name(name: str) -> str:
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
    }
    return named.get(name) or (name.upper() if len(name) <= 2 else name.title())
