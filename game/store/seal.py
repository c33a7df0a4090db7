"""Spares a large save the full check while its bytes are those that last passed.

A checksum of the whole file is too slow for every commit. So during play the seal holds only the
file's header, length and time. A launch after a kill trusts that, and checks the save at its exit.
"""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.store import schema

LARGE_BYTES = 1 << 20  # A smaller save is judged every time.
_HEADER_BYTES, _WRITE_VERSION_OFFSET = 100, 18


class Seal:
    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self._path, self._note, self._connection = path, path.with_suffix(".seal"), connection
        # Kept open: closing any handle on a file drops all of this process's locks on it.
        self._file = path.open("rb", buffering=0)
        self._as_left: bytes | None = None  # The outline, until another program writes.
        self._proven = False

    def holds(self) -> bool:
        """At launch: whether the file is as the game left it."""
        with suppress(OSError):
            if self._is_large():
                note, outline = self._note.read_bytes(), self._outline()
                self._proven = note != outline and note == self._fingerprint()
                if self._proven or note == outline:
                    self._as_left = outline
        return self._as_left is not None

    def is_untouched(self) -> bool:
        """Whether only this window has written since the seal was made or found to hold."""
        return self._as_left == self._outline()

    def is_proven(self) -> bool:
        return self._proven and self._is_large() and self.is_untouched()

    def renew(self, sound: bool) -> None:
        self._proven = sound
        if sound:
            self._as_left = self._outline()
        if self._is_large():
            self._write_note(self._fingerprint() if sound else b"")

    @contextmanager
    def following(self) -> Iterator[None]:
        """Keep up with a write of our own. One that fails changes the file's time too."""
        untouched, self._as_left = self.is_untouched(), None
        try:
            yield
        finally:
            if untouched:
                self._as_left = self._outline()
                if self._is_large():
                    self._write_note(self._as_left)

    def forbids_writing(self) -> bool:
        """One byte of the header can make SQLite refuse every write, and no check looks at it."""
        self._file.seek(_WRITE_VERSION_OFFSET)
        return self._file.read(1) > b"\2"

    def is_in_place(self) -> bool:
        opened = os.fstat(self._file.fileno())
        return self._path.exists() and os.path.samestat(opened, self._path.stat())

    def close(self) -> None:
        self._connection.close()
        self._file.close()

    def _is_large(self) -> bool:
        return os.fstat(self._file.fileno()).st_size > LARGE_BYTES

    def _write_note(self, note: bytes) -> None:
        with suppress(OSError):  # Without its seal, a save is only slower to open.
            self._note.write_bytes(note)

    def _outline(self) -> bytes:
        self._file.seek(0)
        header, status = self._file.read(_HEADER_BYTES), os.fstat(self._file.fileno())
        return f"{schema.VERSION} {status.st_size} {status.st_mtime_ns} {header.hex()}".encode()

    def _fingerprint(self) -> bytes:
        self._file.seek(0)
        checksum = 0
        while block := self._file.read(1 << 18):
            checksum = zlib.crc32(block, checksum)
        return f"{schema.VERSION} {self._file.tell()} {checksum:08x}".encode()
