"""What the directions of a gamepad's right stick are called."""

from game.i18n import pgettext
from game.text.keys import key_name


def written_name(name: str) -> str:
    """Of any key or button. It must fit beside an action's name, so the stick is RS, like RB."""
    return f"RS {key_name(name.removeprefix('rs '))}" if name.startswith("rs ") else key_name(name)


def spoken_name(name: str) -> str:
    return {
        "rs up": pgettext("key", "Right stick up"),
        "rs down": pgettext("key", "Right stick down"),
        "rs left": pgettext("key", "Right stick left"),
        "rs right": pgettext("key", "Right stick right"),
    }.get(name) or key_name(name)
