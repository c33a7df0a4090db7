"""The catalogue in use. Translate text when it is shown, since the language can change."""

import gettext as catalogues

from game.language.languages import ENGLISH, Language, languages
from game.system.paths import DATA

_code = ENGLISH
_catalogue = catalogues.NullTranslations()


def language() -> Language:
    return languages()[_code]


def use(code: str, catalogue: catalogues.NullTranslations | None = None) -> None:
    """`catalogue` stands in for the language's own."""
    global _code, _catalogue
    if catalogue is None and code != ENGLISH:
        with (DATA / "built" / f"{code}.mo").open("rb") as file:
            catalogue = catalogues.GNUTranslations(file)
    _code, _catalogue = code, catalogue or catalogues.NullTranslations()


def _(message: str) -> str:
    return message and _catalogue.gettext(message)  # The empty message is a catalogue's header.


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For an English word that has several meanings."""
    return _catalogue.pgettext(context, message)
