"""The language that the system asks for."""

import os

from game.language.languages import ENGLISH, closest


def system_language() -> str:
    """The variables count in gettext's order, which SDL does not follow."""
    from pygame.system import get_pref_locales

    values = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, values), "")
    if locale.partition(".")[0] in ("C", "POSIX"):  # These ask for untranslated text.
        return ENGLISH
    named = os.environ.get("LANGUAGE") or locale
    preferred = (f"{each['language']}_{each['country']}" for each in get_pref_locales())
    return closest(named.split(":") if named else preferred) or ENGLISH
