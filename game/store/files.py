"""Save files on disk: opening, setting aside and copying."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

from game.store import inspection, schema

SAVE_NAME = "saves.db"
LOCK_SECONDS = 3.0
# Ways to open a file. The last takes no lock, and ignores any journal or log.
CREATE, WRITE, READ, ALONE = "mode=rwc", "mode=rw", "mode=ro", "immutable=1"
_PARTS = ("-wal", "-shm", "-journal", "")


class BadFile(Enum):
    """Why a profile was not exported or imported."""

    MISSING = auto()
    UNREADABLE = auto()
    FOREIGN = auto()
    NEWER = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()
    IN_THE_WAY = auto()
    UNWRITABLE = auto()


def is_writable(path: Path) -> bool:
    return os.access(path.parent, os.W_OK) and (os.access(path, os.W_OK) or not path.exists())


def without_host(uri: str) -> str:
    """SQLite refuses a host, and takes a Windows share as a path that begins with two slashes."""
    rest = uri.removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def has_part(path: Path, suffix: str = "") -> bool:
    """Whether the file, or the side file with that suffix, has anything in it."""
    with suppress(FileNotFoundError):
        return Path(f"{path}{suffix}").stat().st_size > 0
    return False


def connect(path: Path, access: str = WRITE, patience: float = 0) -> sqlite3.Connection:
    if access != CREATE and not has_part(path):
        raise inspection.DamagedError
    address = f"{without_host(path.absolute().as_uri())}?{access}"
    return sqlite3.connect(
        address, timeout=patience, isolation_level=None, uri=True, check_same_thread=False
    )


def name_aside(path: Path, why: str = "damaged") -> Path:
    """A name that is not yet taken."""
    aside = path.with_name(f"{path.stem}.{why}-{time.strftime('%Y%m%d-%H%M%S')}.db")
    while any(Path(f"{aside}{suffix}").exists() for suffix in _PARTS):
        aside = aside.with_stem(f"{aside.stem}+")
    return aside


def set_aside(path: Path, why: str = "damaged", parts: Iterable[str] = _PARTS) -> Path:
    """Rename a file with its side files, or only some of those parts."""
    aside = name_aside(path, why)
    for suffix in parts:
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


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    if source:
        _copy(source, memory)
    else:
        schema.migrate(memory)
    return memory
