"""A connection that always works: on the save file if it can, and otherwise on a copy in memory."""

import errno
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.i18n import _
from game.store import files, schema
from game.store.files import DamagedError, NewerVersionError, error_code

Change = Callable[[sqlite3.Connection], object]

_FAILURES = (sqlite3.DatabaseError, OSError, DamagedError, NewerVersionError)


def _commit(connection: sqlite3.Connection, change: Change) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        change(connection)


def _cause(error: Exception) -> str:
    code = error_code(error)
    if isinstance(error, NewerVersionError):
        return _("the save is from a newer version of the game")
    if code == sqlite3.SQLITE_BUSY:
        return _("another program has locked the save")
    if code == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC:
        return _("the disk is full")
    if isinstance(error, DamagedError) or code == sqlite3.SQLITE_CORRUPT:
        return _("the save is damaged")
    return _("the disk is read-only or full")


class Database:
    def __init__(self, folder: Path) -> None:
        self.notices: list[str] = []  # For the player, who takes them from here.
        self.not_saving: str | None = None
        self._path, self._backup = folder / files.SAVE_NAME, folder / files.BACKUP_NAME
        # While the file is locked: the connection to it, and the changes that it has missed.
        self._locked: tuple[sqlite3.Connection, list[Change]] | None = None
        try:
            self._connection = self._open()
        except _FAILURES as error:
            self._go_on_in_memory(error)

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            self._leave_file(error)
            return self._connection.execute(query, values).fetchall()

    def write(self, change: Change) -> bool:
        """Apply a change whole. False means that it broke a constraint, and nothing changed."""
        self._catch_up()
        try:
            _commit(self._connection, change)
        except sqlite3.IntegrityError:
            return False
        except sqlite3.DatabaseError as error:
            self._leave_file(error)
            return self.write(change)
        if self._locked:
            self._locked[1].append(change)
        return True

    def close(self) -> None:
        self._catch_up()
        if not self.not_saving:
            with suppress(*_FAILURES):
                files.write_backup(self._connection, self._backup)
        if self._locked:
            self._locked[0].close()
        self._connection.close()

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not files.is_writable(self._path):
            raise PermissionError(self._path)
        try:
            connection = files.open_checked(self._path, may_be_new=not self._backup.exists())
        except DamagedError:
            self._recover()
            connection = files.open_checked(self._path, may_be_new=True)
        try:
            schema.migrate(connection)
            # A log lets windows share the file, and spares a frame the wait for the disk.
            with suppress(sqlite3.OperationalError):  # Another window may be switching it too.
                connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("PRAGMA synchronous = NORMAL")
        except sqlite3.DatabaseError:
            connection.close()
            raise
        return connection

    def _recover(self) -> None:
        aside = files.set_aside(self._path)
        kept = _("Your save was damaged, and is kept as {name}.").format(name=aside.name)
        found = kept if aside.exists() else _("Your save was missing.")
        try:
            files.open_checked(self._backup).close()
        except DamagedError:
            files.set_aside(self._backup)
            outcome = _("There was no good backup, so the game starts afresh.")
        else:
            files.restore(self._backup, self._path)
            outcome = _("The last good backup has been restored.")
        self.notices.append(f"{found} {outcome}")

    def _leave_file(self, error: sqlite3.DatabaseError) -> None:
        if self.not_saving:  # Memory does not fail, so the fault is in the query.
            raise error
        on_disk = self._connection
        self._go_on_in_memory(error)
        if error_code(error) == sqlite3.SQLITE_BUSY:
            on_disk.execute("PRAGMA busy_timeout = 0")
            self._locked = (on_disk, [])
        else:
            on_disk.close()

    def _go_on_in_memory(self, error: Exception) -> None:
        newer = isinstance(error, NewerVersionError)
        self._connection = files.copy_in_memory(*(() if newer else (self._path, self._backup)))
        self.not_saving = _("The game is not saving: {cause}.").format(cause=_cause(error))
        self.notices.append(self.not_saving)

    def _catch_up(self) -> None:
        if not self._locked:
            return
        on_disk, missed = self._locked
        with suppress(sqlite3.DatabaseError):
            _commit(on_disk, lambda connection: None)  # Raises while the lock is still held.
            while missed:
                with suppress(sqlite3.IntegrityError):  # Another window spent those tokens first.
                    _commit(on_disk, missed[0])
                del missed[0]
            on_disk.execute(f"PRAGMA busy_timeout = {files.LOCK_SECONDS * 1000:.0f}")
            self._connection.close()
            self._connection, self._locked, self.not_saving = on_disk, None, None
            self.notices.append(_("The game is saving again."))
