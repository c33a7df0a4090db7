"""What may be a player's name."""

import re
import unicodedata
from collections.abc import Callable
from enum import Enum, auto

from game.language.writing import JOINER, NON_JOINER
from game.rules.refusal import RefusedError

GUEST = "Guest"
LONGEST_NAME = 20

# Invisible, though Unicode files them as letters or marks.
_FILLERS = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0]")
_VIRAMA = "\N{DEVANAGARI SIGN VIRAMA}"
# These are spelling between two Arabic letters, and after a virama. Anywhere else they only hide.
_JOINERS = re.compile(
    f"(?<=[\u0620-\u06ff])({NON_JOINER})(?=[{JOINER}{NON_JOINER}]*[\u0620-\u06ff])"
    f"|(?<={_VIRAMA})([{JOINER}{NON_JOINER}])|[{JOINER}{NON_JOINER}]"
)


Drawable = Callable[[str], bool]


class BadName(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    NO_GLYPH = auto()
    TAKEN = auto()
    UNKNOWN = auto()


def _is_written(character: str) -> bool:
    is_control = unicodedata.category(character) in ("Cc", "Cf")
    return not is_control or character.isspace() or character in (JOINER, NON_JOINER)


def clean_name(text: str, can_draw: Drawable) -> str:
    kept = _FILLERS.sub("", "".join(filter(_is_written, text)))
    kept = _JOINERS.sub(r"\1\2", kept)
    name = unicodedata.normalize("NFC", " ".join(kept.split()))
    if all(unicodedata.category(character)[0] in "MZ" for character in name):
        raise RefusedError(BadName.EMPTY)
    if len(name) > LONGEST_NAME:
        raise RefusedError(BadName.TOO_LONG, limit=LONGEST_NAME)
    if missing := next((character for character in name if not can_draw(character)), None):
        raise RefusedError(BadName.NO_GLYPH, code=ord(missing))
    return name


def shown_name(text: str, can_draw: Drawable) -> str | None:
    """For a name that came from elsewhere, which nobody here can be asked to type again."""
    try:
        return clean_name(text, can_draw)
    except RefusedError:
        return None


def folded(name: str) -> str:
    """Equal for names that differ only in case, in Unicode form or by a joiner or non-joiner."""
    name = name.replace(NON_JOINER, "").replace(_VIRAMA + JOINER, _VIRAMA)
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
