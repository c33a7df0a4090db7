"""Starts the game. All that it imports at its top delays the graphics driver."""

import threading

from game.system.error_log import ErrorLog
from game.system.imports import import_aside
from game.system.options import Options
from game.system.paths import user_folder
from game.system.streams import StreamError
from game.system.video import start_video


def launch(options: Options) -> int:
    log = ErrorLog(options.data_dir or user_folder())
    threading.excepthook = log.note_thread_error
    try:
        # Loading the graphics driver takes about as long as the imports, and needs no Python.
        import_aside("game.app.run", "game.app.assembly")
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
