"""A connection that always works: on the save file if it can, and otherwise on a copy in memory."""

import errno
import shutil
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from datetime import date
from functools import wraps
from pathlib import Path
from threading import RLock
from typing import Any, Concatenate, ParamSpec, TypeVar

from game.store import backups, files, inspection, side_files
from game.store.inspection import FAILURES, NewerVersionError, error_code, is_damage
from game.store.seal import Seal
from game.system.notice import Notice, Trouble

Change = Callable[[sqlite3.Connection], object]
P = ParamSpec("P")
T = TypeVar("T")

_WATCH_SECONDS = 1.0
_SAFE_COMMITS = """
    PRAGMA synchronous = FULL;  -- The journal reaches the disk before the file is touched,
    PRAGMA fullfsync = ON;  -- even on macOS,
    PRAGMA cache_spill = OFF;  -- and the file is touched only in the commit."""


def _commit(connection: sqlite3.Connection, change: Change) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        change(connection)


def _replay(connection: sqlite3.Connection, changes: Iterable[Change]) -> None:
    for change in changes:
        connection.execute("SAVEPOINT change")
        try:
            change(connection)
        except sqlite3.IntegrityError:  # Another window spent those tokens first.
            connection.execute("ROLLBACK TO change")
        connection.execute("RELEASE change")


def _try_writing(connection: sqlite3.Connection) -> None:
    """Raises while a lock or a full disk remains, which spares each new try the save's check."""
    connection.execute("BEGIN EXCLUSIVE")
    side_files.mark(connection)
    connection.rollback()


def _trouble(error: Exception) -> Trouble:
    if isinstance(error, NewerVersionError):
        return Trouble.SAVE_IS_NEWER
    if error_code(error) == sqlite3.SQLITE_BUSY:
        return Trouble.SAVE_LOCKED
    if error_code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC:
        return Trouble.DISK_FULL
    return Trouble.SAVE_UNUSABLE if is_damage(error) else Trouble.DISK_READ_ONLY


def _in_turn(
    method: Callable[Concatenate["Database", P], T],
) -> Callable[Concatenate["Database", P], T]:
    """An import or an export runs on a thread, and nobody may see it half done."""

    @wraps(method)
    def waiting(database: "Database", /, *args: P.args, **named: P.kwargs) -> T:
        with database._lock:
            return method(database, *args, **named)

    return waiting


class Database:
    _connection: sqlite3.Connection
    _seal: Seal

    def __init__(self, folder: Path) -> None:
        self.notices: list[Notice] = []  # The main loop shows these to the player.
        self._lock = RLock()
        self.has_an_errand = False  # On another thread, for which the window must not wait.
        self.is_paced = False  # The main loop calls `write_waiting` before each turn.
        self._waiting: list[Change] = []
        self.folder, self._path = folder, folder / files.SAVE_NAME
        self._trouble: Notice | None = None  # Set while play goes on in memory.
        self._missed: list[Change] = []
        self._had_file = self._marked = False
        self._opened = ExitStack()
        self._since_watch = 0.0
        try:
            self._open(files.LOCK_SECONDS)
        except FAILURES as error:
            self._go_on_in_memory(error)

    @property
    def not_saving(self) -> Notice | None:
        """The cause, for as long as there are changes that the file lacks."""
        return self._trouble if self._missed else None

    @property
    def trouble(self) -> Notice | None:
        """Why the file is not in use, if it is not."""
        return self._trouble

    @_in_turn
    def copy(self) -> sqlite3.Connection:
        """The whole save, in memory."""
        try:
            return files.in_memory(self._connection)
        except sqlite3.DatabaseError as error:
            self._leave_file(error)
            return files.in_memory(self._connection)

    def read(self, query: str, *values: object) -> list[Any]:
        if self.has_an_errand and not self._trouble:  # The file is as it was until the commit.
            with suppress(*FAILURES), closing(files.connect(self._path, files.READ)) as aside:
                return aside.execute(query, values).fetchall()
        return self._read(query, values)

    @_in_turn
    def _read(self, query: str, values: tuple[object, ...]) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            self._leave_file(error)
            return self._connection.execute(query, values).fetchall()

    @_in_turn
    def write(self, change: Change) -> bool:
        """Apply a change whole. False means that it broke a constraint, and nothing changed."""
        self._watch()
        try:
            if not self._trouble and self._was_saved(change):
                return True
            _commit(self._connection, change)
        except sqlite3.IntegrityError:
            return False
        self._missed.append(change)
        return True

    def write_soon(self, change: Change) -> None:
        """For a note that comes with a change of scene, whose turn has a commit to wait for."""
        self._waiting.append(change)
        if not self.is_paced:
            self.write_waiting()

    def write_waiting(self) -> bool:
        """Says whether there was anything."""
        changes, self._waiting = self._waiting, []
        return bool(changes) and self.write(lambda connection: _replay(connection, changes))

    @_in_turn
    def mark_ahead(self) -> None:
        """Spares the first change a second commit. Any trouble is left for that change to meet."""
        if not self._trouble:
            self._wait_for_locks(0)
            with suppress(*FAILURES), self._seal.following():
                self._mark()
            self._wait_for_locks(files.LOCK_SECONDS)

    def column(self, query: str, *values: object) -> list[Any]:
        """The first value of each row."""
        return [row[0] for row in self.read(query, *values)]

    def run(self, statement: str, *values: object) -> bool:
        """Write a change that is a single statement."""
        return self.write(lambda connection: connection.execute(statement, values))

    def tell_once(self, trouble: Trouble) -> None:
        if (notice := Notice(trouble)) not in self.notices:
            self.notices.append(notice)

    def update(self, dt: float) -> None:
        """Notice what has happened to the file, even while nothing is being written."""
        self._since_watch += dt
        if self._since_watch >= _WATCH_SECONDS and not self.has_an_errand:
            self._since_watch = 0.0
            self._watch()

    def close(self, crashed: bool = False) -> None:
        """After a crash the backups stay as they are, and the next launch judges the save."""
        self.write_waiting()
        self._catch_up(files.LOCK_SECONDS)
        self._watch()
        if not self._trouble:
            with suppress(*FAILURES):
                self._seal.renew(proven := not crashed and self._seal.is_proven())
                if not crashed:
                    backups.write(self._connection, self.folder, proven)
                    if not proven and self._seal.is_untouched():  # Its copy has just passed.
                        self._seal.renew(sound=True)
        self._opened.close()
        self._connection.close()

    def _open(self, patience: float) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not files.is_writable(self._path):
            raise PermissionError(self._path)
        files.sweep(self.folder)
        side_files.set_strays_aside(self._path)
        spares = backups.newest_first(self.folder)
        if self._admit(patience, may_be_new=not spares):
            return
        kept = files.set_aside(self._path)
        if kept.exists():
            self.notices.append(Notice(Trouble.SAVE_DAMAGED, kept.name))
        elif not self._trouble:  # A new try does not say it again.
            self.notices.append(Notice(Trouble.SAVE_MISSING))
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
                access = files.CREATE if may_be_new else files.WRITE
                connection = files.connect(self._path, access, patience)
                seal = opened.enter_context(closing(Seal(self._path, connection)))
                if seal.forbids_writing():
                    return False
                connection.executescript(_SAFE_COMMITS)
                inspection.check_schema(connection, may_be_new)
                # Releases up to 2.0 kept a log. While one of them runs, the file stays that way.
                with suppress(sqlite3.OperationalError):
                    connection.execute("PRAGMA journal_mode = DELETE")
                if self._trouble:
                    _try_writing(connection)
                if not seal.holds():
                    inspection.judge(connection, lambda: self._keep_copy(connection), may_be_new)
                    seal.renew(sound=True)
                inspection.turn_away_orphans(connection)
                self._connection, self._seal, self._opened = connection, seal, opened.pop_all()
        except FAILURES as error:
            if is_damage(error):
                return False
            raise
        self._had_file, self._marked = True, False
        return True

    def _keep_copy(self, connection: sqlite3.Connection) -> None:
        with files.replacing(kept := files.name_aside(self._path)) as partial:
            files.write_copy(connection, partial)
        self.notices.append(Notice(Trouble.ROWS_SET_ASIDE, kept.name))

    def _wait_for_locks(self, seconds: float) -> None:
        self._connection.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")

    def _was_saved(self, change: Change) -> bool:
        try:
            self._commit_to_file(change)
        except sqlite3.IntegrityError:
            raise
        except (sqlite3.DatabaseError, OSError) as error:
            self._leave_file(error)
        return not self._trouble

    def _commit_to_file(self, change: Change) -> None:
        with self._seal.following():
            self._mark()
            _commit(self._connection, change)

    def _mark(self) -> None:
        """In a commit of its own, so that every later journal holds it."""
        if not self._marked:
            side_files.mark(self._connection)
            self._marked = True

    def _watch(self) -> None:
        self._catch_up(patience=0)
        memory = None
        try:
            if self._trouble or self._seal.is_in_place():
                return
            memory = files.in_memory(self._connection)  # An open file outlives its name.
            self._opened.close()
            self._write_again_if_deleted(memory)
            self._open(files.LOCK_SECONDS)
        except FAILURES as error:
            self._go_on_in_memory(error, memory)
            self._missed.append(lambda _: None)  # It stands for all that the lost file held.

    def _write_again_if_deleted(self, memory: sqlite3.Connection) -> None:
        if self._had_file and not self._path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            files.remove(self._path)  # A journal that is left belongs to the old file.
            with files.replacing(self._path) as partial:
                files.write_copy(memory, partial)
            self._missed.clear()
            self.notices.append(Notice(Trouble.SAVE_WRITTEN_AGAIN))

    def _leave_file(self, error: Exception) -> None:
        if self._trouble:  # Memory does not fail, so the fault is in the query.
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
            for path in (self._path, *backups.newest_first(self.folder)):
                with suppress(*FAILURES):
                    memory = memory or side_files.load(path)
        self._connection = memory or files.in_memory()
        self._trouble = Notice(_trouble(error))
        self.notices.append(self._trouble)

    def _catch_up(self, patience: float) -> None:
        """What was missed is one commit, so it is stored whole and once, or not yet."""
        if not self._trouble or self._trouble.trouble is Trouble.SAVE_IS_NEWER:
            return
        memory = self._connection
        try:
            self._write_again_if_deleted(memory)
            self._open(patience)
            self._commit_to_file(lambda connection: _replay(connection, self._missed))
        except FAILURES:
            self._opened.close()
            self._connection = memory
        else:
            memory.close()
            self._wait_for_locks(files.LOCK_SECONDS)
            self._missed, self._trouble = [], None
            self.notices.append(Notice(Trouble.SAVING_AGAIN))
