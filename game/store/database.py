"""A connection that always works: on the save file if it can, and otherwise on a copy in memory."""

import errno
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import date
from pathlib import Path
from typing import Any

from game.store import backups, files, inspection
from game.store.inspection import FAILURES, NewerVersionError, error_code, is_damage
from game.store.seal import Seal
from game.system.notice import Notice, Trouble

Change = Callable[[sqlite3.Connection], object]

_WATCH_SECONDS = 1.0


def _commit(connection: sqlite3.Connection, change: Change) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        change(connection)


def insert(connection: sqlite3.Connection, statement: str, **row: object) -> None:
    """Insert a row by column name. `statement` is the start, such as `INSERT INTO rounds`."""
    marks = ", ".join("?" * len(row))
    connection.execute(f"{statement} ({', '.join(row)}) VALUES ({marks})", tuple(row.values()))


def _trouble(error: Exception) -> Trouble:
    if isinstance(error, NewerVersionError):
        return Trouble.SAVE_IS_NEWER
    if error_code(error) == sqlite3.SQLITE_BUSY:
        return Trouble.SAVE_LOCKED
    if error_code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC:
        return Trouble.DISK_FULL
    return Trouble.SAVE_UNUSABLE if is_damage(error) else Trouble.DISK_READ_ONLY


class Database:
    _connection: sqlite3.Connection
    _seal: Seal

    def __init__(self, folder: Path) -> None:
        self.notices: list[Notice] = []  # The main loop shows these to the player.
        self.not_saving: Notice | None = None
        self._folder, self._path = folder, folder / files.SAVE_NAME
        self._missed: list[Change] | None = None  # A list while the file is locked.
        self._opened = ExitStack()
        self._since_watch = 0.0
        try:
            self._open(files.LOCK_SECONDS)
        except FAILURES as error:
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
        if self._missed is not None:
            self._missed.append(change)
        return True

    def set_round_aside(self, table: str, round_id: str) -> None:
        """Keep a round that cannot be decoded, under no profile."""
        update = f"UPDATE {table} SET profile = 'damaged ' || profile WHERE id = ?"
        self.write(lambda connection: connection.execute(update, (round_id,)))
        finished = table in ("rounds", "races")
        trouble = Trouble.FINISHED_ROUND_DAMAGED if finished else Trouble.OPEN_ROUND_DAMAGED
        if (notice := Notice(trouble)) not in self.notices:
            self.notices.append(notice)

    def update(self, dt: float) -> None:
        """Notice what has happened to the file, even while nothing is being written."""
        self._since_watch += dt
        if self._since_watch >= _WATCH_SECONDS:
            self._since_watch = 0.0
            self._watch()
            with suppress(*FAILURES):
                if not self.not_saving and self._seal.is_due():
                    self._renew_seal(self._seal.holds())

    def close(self, crashed: bool = False) -> None:
        """After a crash the backups stay as they are, and the next launch judges the save."""
        self._watch()
        if not self.not_saving:
            with suppress(*FAILURES):
                self._renew_seal(sound := not crashed and self._seal.holds())
                if not crashed:
                    backups.write(self._connection, self._folder, sound)
        self._opened.close()
        self._connection.close()

    def _open(self, patience: float) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        if not files.is_writable(self._path):
            raise PermissionError(self._path)
        files.sweep(self._folder)
        spares = backups.newest_first(self._folder)
        if self._admit(patience, may_be_new=not spares):
            return
        kept = files.set_aside(self._path)
        trouble = Trouble.SAVE_DAMAGED if kept.exists() else Trouble.SAVE_MISSING
        self.notices.append(Notice(trouble, kept.name))
        for backup in spares:
            with files.replacing(self._path) as partial:
                shutil.copyfile(backup, partial)
            if self._admit(patience):
                day = date.fromtimestamp(backup.stat().st_mtime)
                self.notices.append(Notice(Trouble.BACKUP_RESTORED, day))
                return
            files.remove(self._path)
            files.set_aside(backup)
        self.notices.append(Notice(Trouble.NO_BACKUP))
        if not self._admit(patience, may_be_new=True):
            raise inspection.DamagedError

    def _admit(self, patience: float, may_be_new: bool = False) -> bool:
        """Start to use the file, unless it is damaged."""
        try:
            with ExitStack() as opened:
                connection = files.connect(self._path, patience, may_be_new)
                seal = opened.enter_context(closing(Seal(self._path, connection)))
                if seal.forbids_writing():
                    return False
                if self._missed is not None:
                    _commit(connection, lambda _: None)  # Raises while the lock is still held.
                inspection.check_schema(connection, may_be_new)
                if not (sealed := seal.holds()):
                    inspection.judge(connection, lambda: self._keep_copy(connection), may_be_new)
                # A log lets windows share the file, and spares a frame the wait for the disk.
                with suppress(sqlite3.OperationalError):  # Another window may be switching it too.
                    connection.execute("PRAGMA journal_mode = WAL")
                    connection.execute("PRAGMA synchronous = NORMAL")
                seal.watch()
                if not sealed:
                    seal.renew(sound=True)
                self._connection, self._seal, self._opened = connection, seal, opened.pop_all()
        except FAILURES as error:
            if is_damage(error):
                return False
            raise
        self._wait_for_locks(files.LOCK_SECONDS)
        return True

    def _keep_copy(self, connection: sqlite3.Connection) -> None:
        with files.replacing(kept := files.name_aside(self._path)) as partial:
            files.write_copy(connection, partial)
        self.notices.append(Notice(Trouble.ROWS_SET_ASIDE, kept.name))

    def _wait_for_locks(self, seconds: float) -> None:
        self._connection.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")

    def _renew_seal(self, sound: bool) -> None:
        self._wait_for_locks(0)
        self._seal.renew(sound)
        self._wait_for_locks(files.LOCK_SECONDS)

    def _watch(self) -> None:
        self._catch_up()
        memory = None
        try:
            if self.not_saving or self._seal.is_in_place():
                return
            memory = files.in_memory(self._connection)  # An open file outlives its name.
            self._opened.close()
            if not self._path.exists():
                self._folder.mkdir(parents=True, exist_ok=True)
                files.remove(self._path)  # A log that is left belongs to the old file.
                with files.replacing(self._path) as partial:
                    files.write_copy(memory, partial)
                self.notices.append(Notice(Trouble.SAVE_WRITTEN_AGAIN))
            self._open(files.LOCK_SECONDS)
        except FAILURES as error:
            self._go_on_in_memory(error, memory)

    def _leave_file(self, error: sqlite3.DatabaseError) -> None:
        if self.not_saving:  # Memory does not fail, so the fault is in the query.
            raise error
        memory = None
        with suppress(*FAILURES):
            self._wait_for_locks(0)
            if is_damage(error):
                self._seal.renew(sound=False)
            else:
                memory = files.in_memory(self._connection)
        self._go_on_in_memory(error, memory)

    def _go_on_in_memory(self, error: Exception, memory: sqlite3.Connection | None = None) -> None:
        self._opened.close()
        if not isinstance(error, NewerVersionError):
            for path in (self._path, *backups.newest_first(self._folder)):
                with suppress(*FAILURES):
                    memory = memory or files.load(path)
        self._connection = memory or files.in_memory()
        self._missed = [] if error_code(error) == sqlite3.SQLITE_BUSY else None
        self.not_saving = Notice(_trouble(error))
        self.notices.append(self.not_saving)

    def _catch_up(self) -> None:
        if self._missed is None:
            return
        memory = self._connection
        try:
            self._open(patience=0)
            while self._missed:
                with suppress(sqlite3.IntegrityError):  # Another window spent those tokens first.
                    _commit(self._connection, self._missed[0])
                del self._missed[0]
        except FAILURES:
            self._opened.close()
            self._connection = memory
        else:
            memory.close()
            self._missed = self.not_saving = None
            self.notices.append(Notice(Trouble.SAVING_AGAIN))
