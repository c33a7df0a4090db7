"""The languages in data/languages.json, and which of them serves a locale."""

import re
from collections.abc import Iterable
from functools import cache

from game.system.data import Record, entries

ENGLISH = "en"


class Language(Record, frozen=True):
    code: str
    name: str  # In the language itself.
    headings: str = "fredoka"  # This and the next are faces in `render/typefaces.py`.
    ideographs: str = "chinese"  # Whose forms they take: this, or `japanese`.
    keyboard: str = "latin"  # The on-screen keyboard's first page: this, or `cyrillic`.
    # Patterns for a pasted board: Red and Yellow, and the words around the one that is to move.
    sides: tuple[str, ...] = ()
    to_move: str = ""


@cache
def languages() -> dict[str, Language]:
    return entries("languages.json", Language, key_field="code")


def closest(locales: Iterable[str]) -> str | None:
    """The first language that serves one of `locales`, such as `de_AT.UTF-8` or `pt-br`."""
    by_language = {code.partition("_")[0]: code for code in reversed(languages())}
    by_locale = {code.lower(): code for code in languages()}
    for locale in locales:
        parts = re.split(r"[-_.@]", locale.strip().lower())
        if code := by_locale.get("_".join(parts[:2])) or by_language.get(parts[0]):
            return code
    return None
