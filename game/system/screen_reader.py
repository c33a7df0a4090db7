"""Finds out whether a screen reader is running, on a thread so that no frame waits for it."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread

if sys.platform == "win32":
    import ctypes

    _SPI_GETSCREENREADER = 0x46

    def _is_running() -> bool:
        """NVDA and JAWS raise this flag."""
        flag = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        return bool(flag.value)

elif sys.platform == "darwin":
    import subprocess

    def _is_running() -> bool:
        query = ["/usr/bin/pgrep", "-qxU", str(os.getuid()), "VoiceOver"]
        return subprocess.call(query) == 0

else:
    _ORCA = "orca"

    def _is_running() -> bool:
        for process in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
            with suppress(OSError):  # It has ended meanwhile.
                name = Path("/proc", process, "comm")
                if (
                    name.read_bytes().strip() == _ORCA.encode()
                    and name.stat().st_uid == os.getuid()
                ):
                    return True
        return False


class Detection:
    def __init__(self) -> None:
        self.found: bool | None = None  # None until it is known.
        Thread(target=self._run, name="screen reader", daemon=True).start()

    def _run(self) -> None:
        try:
            self.found = _is_running()
        except OSError:
            self.found = False
