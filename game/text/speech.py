"""What speech says of itself, and of the controls on a screen."""

import sys

from game.language.i18n import _, ngettext, pgettext


def switched(on: bool) -> str:
    return _("Speech on") if on else _("Speech off")


def no_voice() -> str:
    if sys.platform == "linux":
        # Translators: speech-dispatcher and espeak-ng are the names of packages.
        words = _("No voice answers. Install speech-dispatcher and espeak-ng, with its module.")
    else:
        words = _("No voice answers. Start a screen reader, or add a voice to your system.")
    return words


def roles() -> dict[str, str]:
    """By the names of `ui.controls.Role`. A column's name says what it is."""
    return {
        # Translators: this and the next four are spoken after a control's name.
        "BUTTON": pgettext("kind of control", "button"),
        "SWITCH": pgettext("kind of control", "switch"),
        # Translators: a control that shows a value, which a press changes.
        "CHOICE": pgettext("kind of control", "choice"),
        "SLIDER": pgettext("kind of control", "slider"),
        "TEXT_FIELD": pgettext("kind of control", "text field"),
    }


def unavailable() -> str:
    return pgettext("state of a control", "unavailable")


def selected(is_selected: bool = True) -> str:
    if is_selected:
        return pgettext("state of a control", "selected")
    return pgettext("state of a control", "not selected")


def locked() -> str:
    return pgettext("state of a control", "locked")


def done() -> str:
    # Translators: spoken of a puzzle, stage or goal that the player has completed.
    return pgettext("state of a control", "done")


def blank() -> str:
    # Translators: spoken of a text field with no text, or an action with no key.
    return pgettext("state of a control", "blank")


def stars(won: int) -> str:
    return ngettext("{count} star", "{count} stars", won).format(count=won)


def tokens(count: int) -> str:
    return ngettext("{count} token", "{count} tokens", count).format(count=count)


def character(typed: str) -> str:
    """A voice passes over punctuation, and does not say which case a letter has."""
    names = {
        " ": _("Space"),
        ".": pgettext("name of a character", "dot"),
        "-": pgettext("name of a character", "hyphen"),
        "_": pgettext("name of a character", "underscore"),
        "'": pgettext("name of a character", "apostrophe"),
        ":": pgettext("name of a character", "colon"),
        "/": pgettext("name of a character", "slash"),
    }
    if len(typed) == 1 and typed.isupper():
        # Translators: spoken. An upper-case letter that was typed.
        return _("capital {letter}").format(letter=typed)
    return names.get(typed, typed)


def quoted(name: str, words: str) -> str:
    return _("{name}: “{words}”").format(name=name, words=words)
