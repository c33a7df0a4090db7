"""An audio device that can be unplugged: SDL's disk driver, writing into a pipe."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from unittest.mock import patch


class Speaker:
    def __init__(self, pipe: Path) -> None:
        self.openings = 0
        self._pipe = pipe
        self._pulled = Event()
        self._plug_in()

    def pull(self) -> None:
        """SDL's next write fails. The next that it opens is another device."""
        self._pulled.set()
        self._pipe.unlink()
        self._pulled = Event()
        self._plug_in()

    def _plug_in(self) -> None:
        if sys.platform == "win32":
            raise OSError("this speaker is a FIFO, which Windows lacks")
        os.mkfifo(self._pipe)
        Thread(target=self._listen, args=(self._pulled,), daemon=True).start()

    def _listen(self, pulled: Event) -> None:
        with self._pipe.open("rb", buffering=0) as samples:
            self.openings += 1
            while samples.read(1 << 16) and not pulled.is_set():
                pass


@contextmanager
def speaker() -> Iterator[Speaker]:
    with TemporaryDirectory() as folder:
        pipe = Path(folder, "speaker")
        with patch.dict(os.environ, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(pipe)):
            yield Speaker(pipe)
