"""Tells the player why the game cannot go on."""

import traceback
from contextlib import suppress

import pygame

from game.language import i18n
from game.language.i18n import _
from game.language.languages import ENGLISH
from game.language.system_language import system_language
from game.system.data import DataError
from game.system.error_log import ErrorLog
from game.system.options import Options
from game.system.streams import complain
from game.system.video import DisplayError
from game.text.notices import notice_text


def tell(error: Exception, log: ErrorLog, options: Options) -> None:
    if isinstance(error, DisplayError):  # It comes before the save has named a language.
        i18n.use(ENGLISH if options.script else options.language or system_language())
        message = notice_text(*error.args)
    elif isinstance(error, DataError):
        message = str(error)
    else:
        words = _("Neon Parlor met an unexpected error and has to close. The details are in {path}")
        message = words.format(path=path) if (path := log.write(error)) else traceback.format_exc()
    complain(message)
    if options.script is None:
        with suppress(pygame.error):
            pygame.display.message_box("Neon Parlor", message, message_type="error")
