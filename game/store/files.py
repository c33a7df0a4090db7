"""The save file and its backup on disk: opening, checking, setting aside and copying."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from game.store import schema

SAVE_NAME = "saves.db"
BACKUP_NAME = "saves.backup.db"
LOCK_SECONDS = 3.0


class DamagedError(Exception):
    pass


class NewerVersionError(Exception):
    pass


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_writable(path: Path) -> bool:
    return os.access(path.parent, os.W_OK) and (os.access(path, os.W_OK) or not path.exists())


def without_host(uri: str) -> str:
    """SQLite refuses a host, and takes a Windows share as a path that begins with two slashes."""
    rest = uri.removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def open_checked(path: Path, may_be_new: bool = False) -> sqlite3.Connection:
    """Open a save without changing it, or raise. Locked or unreadable is not damaged."""
    if is_writable(path):
        mode = "mode=rwc" if may_be_new else "mode=rw"
    else:  # SQLite cannot make its side files here, and needs none unless a log was left.
        mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    if not may_be_new and not (path.exists() and path.stat().st_size):
        raise DamagedError
    address = f"{without_host(path.absolute().as_uri())}?{mode}"
    connection = sqlite3.connect(address, timeout=LOCK_SECONDS, isolation_level=None, uri=True)
    try:
        with connection:
            connection.execute("BEGIN")
            version = schema.version_of(connection)
            if version > schema.VERSION:
                raise NewerVersionError
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            whole = connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
        if not whole or not (version > 0 and names >= schema.FIRST_TABLES if names else may_be_new):
            raise DamagedError
    except Exception as error:
        connection.close()
        garbled = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
        if error_code(error) in garbled or isinstance(error, UnicodeError):
            raise DamagedError from error
        raise
    return connection


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with its logs, to a name that is not yet taken."""
    stem = f"{path.stem}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    aside = path.with_name(f"{stem}.db")
    while aside.exists():
        aside = aside.with_stem(f"{aside.stem}+")
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def restore(backup: Path, path: Path) -> None:
    partial = path.with_suffix(f".{os.getpid()}.partial")
    try:
        shutil.copyfile(backup, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_backup(connection: sqlite3.Connection, backup: Path) -> None:
    """The old backup is replaced only by a whole, checked copy."""
    partial = backup.with_suffix(f".{os.getpid()}.partial")
    try:
        with closing(sqlite3.connect(partial)) as copy:
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        open_checked(partial).close()
        partial.replace(backup)
    finally:
        partial.unlink(missing_ok=True)


def copy_in_memory(*paths: Path) -> sqlite3.Connection:
    """The first of these saves that can be read, or else an empty one."""
    memory = sqlite3.connect(":memory:", isolation_level=None)
    for path in paths:
        unusable = suppress(DamagedError, NewerVersionError, sqlite3.Error, OSError)
        with unusable, closing(open_checked(path)) as source:
            source.backup(memory)
            break
    schema.migrate(memory)
    return memory
