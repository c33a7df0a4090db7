"""Keeps the cues in a temporary file, since they would take 5 MB of memory."""

import os
import tempfile
import zlib
from contextlib import suppress

_CUES_IN_A_FRAME = 6


class CueFile:
    def __init__(self, compressed: dict[str, bytes]) -> None:
        self._unwritten = compressed
        self._places: dict[str, tuple[int, int]] = {}
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 - `close` closes it

    def write_some(self) -> None:
        """All at once would make a long frame."""
        for name in [*self._unwritten][:_CUES_IN_A_FRAME]:
            start = self._file.seek(0, os.SEEK_END)
            self._places[name] = (start, self._file.write(self._unwritten.pop(name)))
            self._file.flush()

    def pcm(self, cue: str) -> bytes:
        if cue in self._unwritten:
            return zlib.decompress(self._unwritten[cue])
        start, length = self._places[cue]
        self._file.seek(start)
        return zlib.decompress(self._file.read(length))

    def close(self) -> None:
        with suppress(OSError):  # A full disk fails the last write again.
            self._file.close()
