"""Starts the game. All that it imports at its top delays the graphics driver."""

import threading

from game.system.error_log import ErrorLog
from game.system.imports import importing
from game.system.options import Options
from game.system.paths import user_folder
from game.system.streams import StreamError
from game.system.video import start_video

# These go first, since no library can load while the graphics driver does.
COMPILED_MODULES = (
    "array", "binascii", "json", "unicodedata", "sqlite3", "moderngl", "pygame.freetype", "msgspec",
)  # fmt: skip
EARLY_MODULES = (
    "game.app.run", "game.input.actions", "game.ui.controls", "game.ui.layout", "game.ui.screen",
    "game.render.board", "game.render.board_marks", "game.render.power_marks", "game.render.sign",
)  # fmt: skip


def launch(options: Options) -> int:
    log = ErrorLog(options.data_dir or user_folder())
    threading.excepthook = log.note_thread_error
    try:
        # Loading the graphics driver takes about as long as the imports, and needs no Python.
        with importing(*COMPILED_MODULES, *EARLY_MODULES):
            start_video(needs_display=options.script is None)
        from game.app import run

        if options.script is None:
            return run.play(options, log)
        return run.play_script(options, options.script, log)
    except (BrokenPipeError, StreamError):  # No fault of the game's, so not for the log.
        raise
    except Exception as error:
        from game.app.failure import tell

        tell(error, log, options)
        return 1
