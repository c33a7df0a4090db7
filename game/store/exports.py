"""A profile as one file: two lines of text, and then a compressed save that holds it alone."""

import os
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

import platformdirs

from game.match.rewards import new_id
from game.rules.refusal import RefusedError
from game.store import files, inspection, ownership
from game.store.database import Database
from game.store.files import BadFile
from game.store.names import GUEST, BadName, folded, shown_name
from game.system.paths import user_folder

SUFFIX = ".parlor"
MOST_BYTES = 500_000_000  # Of the save inside, which is room for about 800,000 rounds.
_KIND, _WRAPPING = b"Neon Parlor profile ", 1
_LONGEST_LINE = 400


class Export(NamedTuple):
    """A file that has passed every check."""

    name: str
    save: bytes  # In today's format.


class Found(NamedTuple):
    written: float
    name: str
    path: Path


@contextmanager
def _opened(save: bytes) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.deserialize(save)
        yield connection


def _fit(name: str) -> str:
    return shown_name(name, lambda _: True) or GUEST


def _name_in(file: BinaryIO) -> str:
    """Reads the two lines."""
    if not (first := file.readline(_LONGEST_LINE)).startswith(_KIND):
        raise RefusedError(BadFile.FOREIGN)
    if not (wrapping := first.removeprefix(_KIND).removesuffix(b"\n")).isdigit():
        raise RefusedError(BadFile.DAMAGED)
    if int(wrapping) > _WRAPPING:
        raise RefusedError(BadFile.NEWER)
    return file.readline(_LONGEST_LINE).decode(errors="replace").removesuffix("\n")


@contextmanager
def _reading(path: Path) -> Iterator[BinaryIO]:
    try:
        if not path.is_file():  # A pipe or a device might never end.
            raise RefusedError(BadFile.FOREIGN if path.exists() else BadFile.MISSING)
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise RefusedError(BadFile.UNREADABLE, why=error.strerror) from None


def _unpacked(file: BinaryIO) -> bytes:
    unpacker, save = zlib.decompressobj(), bytearray()
    while not unpacker.eof and (block := file.read(1 << 14)):
        save += unpacker.decompress(block)
        if len(save) > MOST_BYTES:
            raise RefusedError(BadFile.TOO_LARGE)
    if not save or not unpacker.eof or unpacker.unused_data or file.read(1):
        raise inspection.DamagedError
    return bytes(save)


def read(path: Path) -> Export:
    """The save inside is migrated and checked as any save is, but no bad row is forgiven."""
    try:
        with _reading(path) as file:
            name = _name_in(file)
            if os.fstat(file.fileno()).st_size > MOST_BYTES:
                raise RefusedError(BadFile.TOO_LARGE)
            with _opened(_unpacked(file)) as save:
                is_sound = inspection.judge(save)
                profiles = save.execute("SELECT id, name FROM profiles LIMIT 2").fetchall()
                if not is_sound or [_fit(each) for _, each in profiles] != [name]:
                    raise inspection.DamagedError
                ownership.keep_only(save, profiles[0][0])  # So no row can point at a player here.
                return Export(name, save.serialize())
    except inspection.NewerVersionError:
        raise RefusedError(BadFile.NEWER) from None
    except (*inspection.FAILURES, zlib.error):
        raise RefusedError(BadFile.DAMAGED) from None


def bring_in(database: Database, export: Export, name: str) -> None:
    """As a new profile, in one commit."""
    profile, name = new_id(), GUEST if folded(name) == folded(GUEST) else name

    def adopt(connection: sqlite3.Connection) -> None:
        with _opened(export.save) as source:
            ownership.adopt(connection, source, profile, name)

    if not database.write(adopt):
        is_taken = database.read("SELECT 1 FROM profiles WHERE folded_name = ?", folded(name))
        raise RefusedError(BadName.TAKEN if is_taken else BadFile.DAMAGED)


def write(database: Database, profile: str, path: Path) -> None:
    """It may take the place of an earlier export, and of no other file."""
    if os.path.lexists(path) and not _found_at(path):
        raise RefusedError(BadFile.IN_THE_WAY)
    with closing(database.copy()) as copy:
        ownership.keep_only(copy, profile)
        if not (names := copy.execute("SELECT name FROM profiles").fetchone()):
            raise RefusedError(BadName.UNKNOWN)
        copy.execute("PRAGMA temp_store = MEMORY")
        copy.execute("VACUUM")  # Or what was deleted would still be in the file's free pages.
        if len(save := copy.serialize()) > MOST_BYTES:
            raise RefusedError(BadFile.TOO_LARGE)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with files.replacing(path) as partial, partial.open("wb") as file:
            partial.chmod(0o600)  # It holds the seats of open network matches.
            file.write(_KIND + f"{_WRAPPING}\n{_fit(names[0])}\n".encode())
            file.write(zlib.compress(save, level=1))
            file.flush()
            os.fsync(file.fileno())  # The player's next step may be Delete.
    except OSError as error:
        raise RefusedError(BadFile.UNWRITABLE, why=error.strerror) from None


def folder_for(database: Database) -> Path:
    """A save that was given a folder of its own keeps its exports there too."""
    if database.folder == user_folder():
        return platformdirs.user_documents_path() / "Neon Parlor"
    return database.folder / "exports"


def free_path(folder: Path) -> Path:
    """A player's name is never a file's, so this goes by the date."""
    stem = time.strftime("profile-%Y-%m-%d")
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{SUFFIX}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _found_at(path: Path) -> Found | None:
    with suppress(RefusedError), _reading(path) as file:
        return Found(path.stat().st_mtime, _fit(_name_in(file)), path)
    return None


def look_for_exports(database: Database) -> list[Found]:
    """In the usual folders, the newest first. One that cannot be read is listed, to say why."""
    usual = (
        platformdirs.user_documents_path(),
        platformdirs.user_downloads_path(),
        platformdirs.user_desktop_path(),
    )
    found = []
    for folder in {folder_for(database), database.folder, *usual}:
        with suppress(OSError):
            for path in folder.glob(f"*{SUFFIX}"):
                with suppress(OSError):
                    found.append(_found_at(path) or Found(path.stat().st_mtime, "", path))
    return sorted(found, reverse=True)
