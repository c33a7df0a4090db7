"""Keeps the cues in a temporary file, since they would take 5 MB of memory."""

import tempfile
import zlib
from contextlib import ExitStack


class CueFile:
    def __init__(self, compressed: dict[str, bytes]) -> None:
        self._places: dict[str, tuple[int, int]] = {}
        with ExitStack() as on_failure:
            self._file = on_failure.enter_context(tempfile.TemporaryFile())
            for name, data in compressed.items():
                self._places[name] = (self._file.tell(), len(data))
                self._file.write(data)
            self._file.flush()
            on_failure.pop_all()

    def pcm(self, cue: str) -> bytes:
        start, length = self._places[cue]
        self._file.seek(start)
        return zlib.decompress(self._file.read(length))

    def close(self) -> None:
        self._file.close()
