"""Save files on disk: opening, setting aside and copying."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.store import inspection, schema

SAVE_NAME = "saves.db"
LOCK_SECONDS = 3.0
_PARTS = ("-wal", "-shm", "-journal", "")


def is_writable(path: Path) -> bool:
    return os.access(path.parent, os.W_OK) and (os.access(path, os.W_OK) or not path.exists())


def without_host(uri: str) -> str:
    """SQLite refuses a host, and takes a Windows share as a path that begins with two slashes."""
    rest = uri.removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def connect(path: Path, patience: float = 0, may_be_new: bool = False) -> sqlite3.Connection:
    if is_writable(path):
        mode = "mode=rwc" if may_be_new else "mode=rw"
    else:  # SQLite cannot make its side files here, and needs none unless a log was left.
        mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    if not may_be_new and not (path.exists() and path.stat().st_size):
        raise inspection.DamagedError
    address = f"{without_host(path.absolute().as_uri())}?{mode}"
    return sqlite3.connect(address, timeout=patience, isolation_level=None, uri=True)


def name_aside(path: Path) -> Path:
    """A name for a damaged file that is not yet taken."""
    aside = path.with_name(f"{path.stem}.damaged-{time.strftime('%Y%m%d-%H%M%S')}.db")
    while aside.exists():
        aside = aside.with_stem(f"{aside.stem}+")
    return aside


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with its logs."""
    aside = name_aside(path)
    for suffix in _PARTS:
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def remove(path: Path) -> None:
    for suffix in _PARTS:
        Path(f"{path}{suffix}").unlink(missing_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to fill, which takes the path's place only once it is whole."""
    partial = path.with_suffix(f".{os.getpid()}.partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        remove(partial)


def sweep(folder: Path) -> None:
    """Remove the copies that a kill cut short."""
    for partial in folder.glob("saves.*.partial*"):
        with suppress(OSError):
            partial.unlink()


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    with source:
        source.execute("BEGIN")
        schema.version_of(source)  # Raises at a lock, where `backup` would wait for ever.
        source.backup(target)


def write_copy(connection: sqlite3.Connection, path: Path) -> None:
    with closing(sqlite3.connect(path)) as copy:
        _copy(connection, copy)
        copy.execute("PRAGMA journal_mode = DELETE")


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    memory = sqlite3.connect(":memory:", isolation_level=None)
    if source:
        _copy(source, memory)
    else:
        schema.migrate(memory)
    return memory


def load(path: Path) -> sqlite3.Connection:
    """A judged copy in memory. The file is left alone."""
    try:
        with closing(connect(path)) as source:
            memory = in_memory(source)
    except sqlite3.OperationalError as error:
        if inspection.error_code(error) != sqlite3.SQLITE_BUSY:
            raise
        from tempfile import TemporaryDirectory  # A slow import, which a usual start does not need.

        with TemporaryDirectory() as folder:  # The lock does not follow the bytes.
            for part in path.parent.glob(f"{path.name}*"):
                shutil.copy(part, folder)
            return load(Path(folder, path.name))
    inspection.judge(memory)
    return memory
