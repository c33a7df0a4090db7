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


def welcome(screen: str, repeat: str) -> str:
    # Translators: spoken. The placeholders are keys or buttons, such as F3.
    return _("{screen} reads the screen, and {repeat} repeats.").format(
        screen=screen, repeat=repeat
    )


def nothing_to_read() -> str:
    # Translators: spoken, when the key that reads a column is pressed on a screen with no game.
    return _("Nothing to read here.")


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


def on_or_off(on: bool) -> str:
    return pgettext("state of a control", "on") if on else pgettext("state of a control", "off")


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


def in_use() -> str:
    # Translators: spoken of a set of discs and board in the Collection.
    return pgettext("state of a control", "in use")


def blank() -> str:
    # Translators: spoken of a text field with no text, or an action with no key.
    return pgettext("state of a control", "blank")


def out_of(value: int, most: int) -> str:
    # Translators: spoken. A slider's value, such as "7 of 10".
    return _("{value} of {most}").format(value=value, most=most)


def page(number: int, count: int) -> str:
    return _("Page {number} of {count}").format(number=number, count=count)


def stars(won: int) -> str:
    return ngettext("{count} star", "{count} stars", won).format(count=won)


def tokens(count: int) -> str:
    return ngettext("{count} token", "{count} tokens", count).format(count=count)


def from_purse(count: int) -> str:
    # Translators: spoken. The price of a power in a Duel.
    return _("{count} from the purse").format(count=count)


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


def deleted(text: str) -> str:
    # Translators: spoken. The text is a character or a few, just removed from a text field.
    return _("Deleted: {text}").format(text=character(text))


def room_code(code: str) -> str:
    # Translators: spoken. The code is spelled out, such as "K, 7, P, 2, X, M".
    return _("Room code: {code}").format(code=", ".join(filter(str.isalnum, code)))


def quoted(name: str, words: str) -> str:
    return _("{name}: “{words}”").format(name=name, words=words)
