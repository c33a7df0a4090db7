"""A language in which every letter that went through the catalogue has an accent."""

import gettext
import re

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áþçðéƒğħíĵķľμñóπθřšťúνŵχýžÁΒÇĎÉΓĞĤÍĴĶĽΜÑÓÞΘŘŠŤÚΛŴΧÝŽ",
)


class Pseudo(gettext.NullTranslations):
    def __init__(self, template):
        super().__init__()
        self._template = template

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        """What the extraction misses would stay English in every language, and does so here."""
        return _accented(message) if self._template.get(message, context) else message

    def ngettext(self, singular, plural, count):
        message = singular if count == 1 else plural
        return _accented(message) if self._template.get(singular) else message


def _accented(message):
    parts = re.split(r"(\{.*?\})", message)
    return "".join(
        part if index % 2 else part.translate(_ACCENTED) for index, part in enumerate(parts)
    )
