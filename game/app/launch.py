"""Starts the game, and tells the player when it cannot go on."""

import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType

import pygame

from game import VERSION
from game.language import i18n
from game.language.i18n import _
from game.language.languages import system_language
from game.system.data import DataError
from game.system.imports import importing
from game.system.options import Options
from game.system.paths import user_folder
from game.system.streams import StreamError, complain
from game.system.video import DisplayError, start_video
from game.text.notices import notice_text

LOG_NAME = "neon-parlor.log"
# These go first, since no library can load while the graphics driver does.
COMPILED_MODULES = ("array", "unicodedata", "sqlite3", "moderngl", "pygame.freetype")
EARLY_MODULES = (
    "game.app.run", "game.input.actions", "game.ui.controls", "game.ui.layout", "game.ui.screen",
    "game.render.board", "game.render.board_marks", "game.render.duel_marks", "game.render.sign",
)  # fmt: skip


def launch(options: Options) -> int:
    try:
        return _start(options)
    except (BrokenPipeError, StreamError):  # No fault of the game's, so not for the log.
        raise
    except DisplayError as error:
        _tell(notice_text(*error.args), options)
        return 1
    except DataError as error:
        _tell(str(error), options)
        return 1
    except Exception:
        _tell(_log_error(options.data_dir or user_folder()), options)
        return 1


def _start(options: Options) -> int:
    if options.script is None:  # For a message that there is no window.
        i18n.use(options.language or system_language())
    # PyGLM would spend 15 ms on type aliases that only a type checker reads.
    sys.modules.setdefault("pyglm.glm_typing", ModuleType("pyglm.glm_typing"))
    # Loading the graphics driver takes about as long as the imports, and needs no Python.
    with importing(*COMPILED_MODULES, *EARLY_MODULES):
        start_video(needs_display=options.script is None)
    from game.app import run

    return run.play(options) if options.script is None else run.play_script(options, options.script)


def _log_error(folder: Path) -> str:
    """Append the error being handled to the log, and return what to tell the player."""
    import tempfile
    import traceback
    from datetime import datetime

    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} version {VERSION}\n{traceback.format_exc()}\n"
    for path in (folder / LOG_NAME, Path(tempfile.gettempdir()) / LOG_NAME):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(entry)
            words = _(
                "Neon Parlor met an unexpected error and has to close. The details are in {path}"
            )
            return words.format(path=path)
    return entry


def _tell(message: str, options: Options) -> None:
    complain(message)
    if options.script is None:
        with suppress(pygame.error):
            pygame.display.message_box("Neon Parlor", message, message_type="error")
