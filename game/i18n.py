"""Marks player-facing text for gettext. The game ships in English only."""

import gettext

_translations = gettext.NullTranslations()
_ = _translations.gettext
ngettext = _translations.ngettext
