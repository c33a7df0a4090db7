"""What the directions of a gamepad's right stick are called."""

from game.i18n import pgettext


def stick_name(name: str) -> str | None:
    return {
        "rs up": pgettext("key", "Right stick up"),
        "rs down": pgettext("key", "Right stick down"),
        "rs left": pgettext("key", "Right stick left"),
        "rs right": pgettext("key", "Right stick right"),
    }.get(name)
