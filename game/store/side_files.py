"""Tells whether a journal or a log that lies beside a save belongs to it.

SQLite applies either to whatever file has the name, even one that was copied there after a kill.
The offsets are those of https://www.sqlite.org/fileformat.html.
"""

import shutil
import sqlite3
import struct
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from game.store import files, inspection

_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")
_JOURNAL_HEADER = struct.Struct(">8xI4xIII")
_USES_LOG, _COMMITS, _MARK = slice(18, 19), slice(24, 28), slice(68, 72)
_HEADER_BYTES = 100
# Rows that play only ever adds. A server can take a friend's result back.
_FOR_GOOD = (
    "SELECT key FROM token_changes",
    "SELECT * FROM awards",
    "SELECT profile, puzzle FROM puzzles",
    "SELECT id FROM rounds WHERE ifnull(rival, '') NOT GLOB 'friend *'",
    "SELECT id FROM races WHERE rival IS NULL",
)


class _Journal(NamedTuple):
    """The file as it was before a write that has not finished."""

    page_size: int
    page_count: int
    pages: dict[int, bytes]  # Those that the write changes, numbered from 1.


def mark(connection: sqlite3.Connection) -> None:
    """Put a random number in the header, which tells this run's file from any other."""
    ((number,),) = connection.execute("SELECT random() >> 32").fetchall()
    connection.execute(f"PRAGMA application_id = {number}")


def set_strays_aside(path: Path) -> None:
    """Call before SQLite opens the file."""
    if _has_stray_journal(path):
        files.set_aside(path, "stray", ["-journal"])
    if files.has_part(path, "-wal"):
        if _has_stray_log(path):
            files.set_aside(path, "stray", ["-wal", "-shm"])
        else:  # An older copy of the same save can pass for the log's own file, so it is kept.
            with suppress(OSError), files.replacing(files.name_aside(path, "before-log")) as kept:
                shutil.copyfile(path, kept)


def load(path: Path) -> sqlite3.Connection:
    """A judged copy in memory. The files are left alone, and no lock is waited for."""
    if files.has_part(path, "-wal") and not _has_stray_log(path):
        return _judged(path, files.READ)
    if not (journal := _read_journal(path)) or _has_stray_journal(path):
        return _judged(path, files.ALONE)
    size, content = journal.page_size, bytearray(path.read_bytes())
    for number, page in journal.pages.items():
        content[(number - 1) * size : number * size] = page
    memory = files.in_memory()
    memory.deserialize(content[: journal.page_count * size] or memory.serialize())
    inspection.judge(memory)
    return memory


def _judged(path: Path, access: str) -> sqlite3.Connection:
    with closing(files.connect(path, access)) as source:
        memory = files.in_memory(source)
    inspection.judge(memory)
    return memory


def _read(path: Path, count: int = -1) -> bytes:
    with suppress(FileNotFoundError), path.open("rb") as file:
        return file.read(count)
    return b""


def _read_journal(path: Path) -> _Journal | None:
    """None if there is no journal that SQLite would apply."""
    content = _read(Path(f"{path}-journal"))
    if not content.startswith(_JOURNAL_MAGIC) or len(content) < _JOURNAL_HEADER.size:
        return None
    records, page_count, start, size = _JOURNAL_HEADER.unpack_from(content)
    starts = range(start, len(content), size + 8)[:records]
    pages = {int.from_bytes(content[at : at + 4]): content[at + 4 : at + 4 + size] for at in starts}
    return _Journal(size, page_count, pages)


def _has_stray_journal(path: Path) -> bool:
    """Its own file has the mark of the header that it holds, and is at most one commit on."""
    header = _read(path, _HEADER_BYTES)
    if not (journal := _read_journal(path)):
        return False
    before, now = journal.pages.get(1, b""), _read(path, journal.page_size)
    if now[:_HEADER_BYTES] != header or (journal.page_count and not before):
        return False  # Another window is at work, or the write is not the game's.
    if len(journal.pages) == 1 and before[28:68] == now[28:68] and before[100:] == now[100:]:
        return False  # It would take back nothing but a mark.
    commits = int.from_bytes(now[_COMMITS]) - int.from_bytes(before[_COMMITS])
    return commits not in (0, 1) or int.from_bytes(now[_MARK]) != int.from_bytes(before[_MARK])


def _has_stray_log(path: Path) -> bool:
    """Releases up to 2.0 left a log. Its own file stays sound under it, and loses nothing."""
    if _read(path, _HEADER_BYTES)[_USES_LOG] != b"\2":
        return True
    alone = _rows_for_good(path, files.ALONE)
    if alone is None:  # A kill may have cut short the moving of the log into the file.
        return False
    with_log = _rows_for_good(path, files.READ)
    return with_log is None or not alone <= with_log


def _rows_for_good(path: Path, access: str) -> set[object] | None:
    """Or None, if the save is damaged."""
    try:
        with closing(_judged(path, access)) as save:
            return {(query, row) for query in _FOR_GOOD for row in save.execute(query)}
    except inspection.FAILURES as error:
        if inspection.is_damage(error):
            return None
        raise
