"""What may be a player's name."""

import re
import unicodedata
from collections.abc import Callable

from game.i18n import _

GUEST = "Guest"
LONGEST_NAME = 20

# Invisible, though Unicode files them as letters or marks.
_FILLERS = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0]")


class BadNameError(ValueError):
    """The message gives the reason."""


def clean_name(text: str, can_draw: Callable[[str], bool]) -> str:
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf"))
    name = unicodedata.normalize("NFC", " ".join(_FILLERS.sub("", "".join(kept)).split()))
    if all(unicodedata.category(character)[0] in "MZ" for character in name):
        raise BadNameError(_("The name is empty. Type one first."))
    if len(name) > LONGEST_NAME:
        raise BadNameError(
            _("Too long: a name has at most {count} characters.").format(count=LONGEST_NAME)
        )
    if missing := next((character for character in name if not can_draw(character)), None):
        words = _("The game’s fonts cannot show the character U+{code:04X}.")
        raise BadNameError(words.format(code=ord(missing)))
    return name


def folded(name: str) -> str:
    """Equal for names that differ only in case or in Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
