"""Spares a large save the full check while its bytes are those that last passed.

Changes go to SQLite's log, which has checksums of its own, and reach the file only when the seal is
renewed. So the seal outlasts a kill.
"""

import os
import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path

from game.store import schema

LARGE_BYTES = 1 << 20  # A smaller save is judged every time.
LONGEST_LOG_BYTES = 32 << 20
_WRITE_VERSION_OFFSET = 18


class Seal:
    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self._path, self._note, self._connection = path, path.with_suffix(".seal"), connection
        # Kept open: closing any handle on a file drops all of this process's locks on it.
        self._file = path.open("rb", buffering=0)
        self._commits_by_others: object = None

    def holds(self) -> bool:
        """Whether the file is as it was sealed, and no other program has written since."""
        with suppress(OSError):
            alone = self._commits_by_others in (None, self._count_commits())
            return alone and self._is_large() and self._note.read_bytes() == self._fingerprint()
        return False

    def watch(self) -> None:
        """Call once the save is known to be good."""
        self._commits_by_others = self._count_commits()
        if self._is_large():
            self._connection.execute("PRAGMA wal_autocheckpoint = 0")

    def renew(self, sound: bool) -> None:
        """Move the log into the file, and seal the outcome if it is known to be sound."""
        if self._is_large():
            self._connection.execute(schema.TABLES).fetchall()  # A new log opens only at a read.
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            with suppress(OSError):  # Without its seal, a save is only slower to open.
                self._note.write_bytes(self._fingerprint() if sound else b"")

    def is_due(self) -> bool:
        log = Path(f"{self._path}-wal")
        return log.exists() and log.stat().st_size > LONGEST_LOG_BYTES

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

    def _count_commits(self) -> object:
        return self._connection.execute("PRAGMA data_version").fetchall()

    def _fingerprint(self) -> bytes:
        self._file.seek(0)
        checksum = 0
        while block := self._file.read(1 << 18):
            checksum = zlib.crc32(block, checksum)
        return f"{schema.VERSION} {self._file.tell()} {checksum:08x}".encode()
