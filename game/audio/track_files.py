"""The temporary files from which music is played."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from game.system.paths import APP_NAME

_PREFIX, _SUFFIX = f"{APP_NAME}-music-", ".wav"
_STALE_SECONDS = 600  # A newer one may be another window's, and not yet open.


def create() -> Path:
    descriptor, name = tempfile.mkstemp(_SUFFIX, _PREFIX)
    os.close(descriptor)
    return Path(name)


def remove(file: Path) -> None:
    """One that is playing plays on. Windows refuses until it is closed."""
    with suppress(OSError):
        file.unlink()


def remove_stale(folder: Path) -> None:
    """Those of a game that was killed before it could remove them."""
    for file in folder.glob(f"{_PREFIX}*{_SUFFIX}"):
        with suppress(OSError):
            if time.time() - file.stat().st_mtime > _STALE_SECONDS:
                file.unlink()
