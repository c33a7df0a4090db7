"""The log of unexpected errors, which those of other threads reach too."""

import threading
from contextlib import suppress
from pathlib import Path

from game import VERSION
from game.system.notice import Notice, Trouble

LOG_NAME = "neon-parlor.log"


class ErrorLog:
    def __init__(self, folder: Path) -> None:
        self.notices: list[Notice] = []  # The main loop shows these to the player.
        self._folder = folder

    def write(self, error: BaseException) -> Path | None:
        """Append the traceback, and return where it is, if anywhere would take it."""
        import tempfile
        import traceback
        from datetime import datetime

        heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} version {VERSION}"
        entry = f"{heading}\n{''.join(traceback.format_exception(error))}\n"
        for folder in (lambda: self._folder, tempfile.gettempdir):  # The second can fail too.
            with suppress(OSError):
                path = Path(folder(), LOG_NAME)
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                    log.write(entry)
                return path
        return None

    def note_thread_error(self, failure: threading.ExceptHookArgs) -> None:
        """For `threading.excepthook`. It runs on the thread that has failed."""
        error = failure.exc_value or failure.exc_type()
        if path := self.write(error):
            self.notices.append(Notice(Trouble.THREAD_FAILED, str(path)))
        else:
            self.notices.append(Notice(Trouble.THREAD_FAILED_UNLOGGED, repr(error)))
