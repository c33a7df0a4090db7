"""Starts the game, and tells the player when it cannot go on."""

import threading
from contextlib import suppress

import pygame

from game.language import i18n
from game.language.i18n import _
from game.language.languages import system_language
from game.system.data import DataError
from game.system.error_log import ErrorLog
from game.system.imports import importing
from game.system.options import Options
from game.system.paths import user_folder
from game.system.streams import StreamError, complain
from game.system.video import DisplayError, start_video
from game.text.notices import notice_text

# These go first, since no library can load while the graphics driver does.
COMPILED_MODULES = (
    "array", "binascii", "json", "unicodedata", "sqlite3", "moderngl", "pygame.freetype",
)  # fmt: skip
EARLY_MODULES = (
    "game.app.run", "game.input.actions", "game.ui.controls", "game.ui.layout", "game.ui.screen",
    "game.render.board", "game.render.board_marks", "game.render.duel_marks", "game.render.sign",
)  # fmt: skip


def launch(options: Options) -> int:
    log = ErrorLog(options.data_dir or user_folder())
    threading.excepthook = log.note_thread_error
    try:
        return _start(options, log)
    except (BrokenPipeError, StreamError):  # No fault of the game's, so not for the log.
        raise
    except DisplayError as error:
        _tell(notice_text(*error.args), options)
        return 1
    except DataError as error:
        _tell(str(error), options)
        return 1
    except Exception as error:
        _tell(_log_error(error, log), options)
        return 1


def _start(options: Options, log: ErrorLog) -> int:
    if options.script is None:  # For a message that there is no window.
        i18n.use(options.language or system_language())
    # Loading the graphics driver takes about as long as the imports, and needs no Python.
    with importing(*COMPILED_MODULES, *EARLY_MODULES):
        start_video(needs_display=options.script is None)
    from game.app import run

    if options.script is None:
        return run.play(options, log)
    return run.play_script(options, options.script, log)


def _log_error(error: Exception, log: ErrorLog) -> str:
    """Append the error to the log, and return what to tell the player."""
    import traceback

    words = _("Neon Parlor met an unexpected error and has to close. The details are in {path}")
    return words.format(path=path) if (path := log.write(error)) else traceback.format_exc()


def _tell(message: str, options: Options) -> None:
    complain(message)
    if options.script is None:
        with suppress(pygame.error):
            pygame.display.message_box("Neon Parlor", message, message_type="error")
