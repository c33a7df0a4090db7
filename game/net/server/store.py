"""Where a server keeps its rooms. The SQL here is understood by SQLite and by PostgreSQL.

A room is one row, and a change is one statement that names the version which it replaces. So of
two servers that change a room at once, only one succeeds.
"""

import asyncio
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import json

from game.match.log import Entry, parse_entry, write_entry
from game.match.match import Match
from game.match.setup import Setup
from game.net.background import spawn
from game.net.server.room import Room, RoomData
from game.rules.side import Side

FORMAT = 1
FORMAT_TABLE = (
    "CREATE TABLE IF NOT EXISTS format (version INTEGER NOT NULL)",
    f"INSERT INTO format SELECT {FORMAT} WHERE NOT EXISTS (SELECT 1 FROM format)",
)
_TABLES = (
    """CREATE TABLE IF NOT EXISTS rooms (
        code TEXT PRIMARY KEY, watch TEXT UNIQUE, owner TEXT NOT NULL, version BIGINT NOT NULL,
        deadline DOUBLE PRECISION, expires DOUBLE PRECISION NOT NULL,
        data TEXT NOT NULL, setup TEXT NOT NULL, log TEXT NOT NULL)""",
    "CREATE INDEX IF NOT EXISTS rooms_by_owner ON rooms (owner)",
    "CREATE TABLE IF NOT EXISTS servers (id TEXT PRIMARY KEY, seen DOUBLE PRECISION NOT NULL)",
)
_INSERT = """INSERT INTO rooms (data, deadline, expires, version, setup, log, code, watch, owner)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"""
_UPDATE = "UPDATE rooms SET data = ?, deadline = ?, expires = ?, version = ?, {} WHERE {}"
_GUARD = "code = ? AND version = ?"
_APPEND = _UPDATE.format("log = log || ?", _GUARD)
_REMATCH = _UPDATE.format("setup = ?, log = ?", _GUARD)
# A sync costs as much as several moves, so after each one a busy server collects some more.
_GATHER_SECONDS = 0.003
Row = Sequence[Any]


class StoreError(Exception):
    """The database cannot be used just now. A change may or may not have been committed."""


class DamagedRoomError(Exception):
    """Its row cannot be read. It is left as it is until it expires."""


class Change(NamedTuple):
    """A statement that changes one room, or none if the room has changed meanwhile."""

    code: str
    sql: str
    values: Row


def tables_for(version: int) -> Sequence[str]:
    """The statements that make a store of this format ready for use."""
    if version > FORMAT:
        raise StoreError("a newer release has written it")
    return _TABLES


@lru_cache(maxsize=256)
def _setup(stored: str) -> Setup:
    """Rooms with the same rules share them, and so the tables that follow from them."""
    return json.decode(stored, type=Setup)


def _lines(log: Iterable[Entry]) -> str:
    return "".join(f"{entry.side.value} {write_entry(entry)}\n" for entry in log)


def _change(before: Room | None, room: Room, expires: float) -> Change:
    code, log, deadline = room.code, room.match.log, room.deadline
    data = json.encode(room.data).decode()
    row = (data, None if deadline == math.inf else deadline, expires, room.version)
    if before and before.has_match_of(room.data):
        added = _lines(log[len(before.match.log) :])
        return Change(code, _APPEND, (*row, added, code, before.version))
    whole = (*row, json.encode(room.match.setup).decode(), _lines(log), code)
    if before:
        return Change(code, _REMATCH, (*whole, before.version))
    return Change(code, _INSERT, (*whole, room.data.watch, room.owner))


class RoomStore(ABC):
    """Every method may raise a StoreError."""

    is_shared = False  # Whether other servers may be using it too.

    def __init__(self) -> None:
        # What other servers say: a room's code and a message, or no message if it has changed.
        self.on_news: Callable[[str, str], None] = lambda _code, _message: None
        self.on_gap: Callable[[], None] = lambda: None  # Some of that may have been missed.
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    @abstractmethod
    async def open(self) -> None:
        """Make the tables if need be, and refuse a newer `FORMAT`."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def query(self, sql: str, *values: Any) -> Sequence[Row]:
        """One statement, committed by itself."""

    @abstractmethod
    async def commit(self, changes: Sequence[Change]) -> list[bool]:
        """All in one transaction, and in this order. Says for each whether it changed its room."""

    @abstractmethod
    async def tell(self, code: str, message: str) -> None:
        """Pass something on to the other servers, which is not stored."""

    async def save(self, before: Room | None, room: Room, expires: float) -> bool:
        """Says whether the store still held `before`."""
        return await self._queued(_change(before, room, expires))

    async def delete(self, code: str, version: int) -> bool:
        """Says whether the store still held that version."""
        return await self._queued(
            Change(code, f"DELETE FROM rooms WHERE {_GUARD}", (code, version))
        )

    async def load(self, code: str, known: Room | None = None) -> Room | None:
        """Only the commands that `known` lacks are replayed."""
        query = "SELECT owner, version, data, setup, log FROM rooms WHERE code = ?"
        if not (rows := await self.query(query, code)):
            return None
        owner, version, stored, setup, log = rows[0]
        try:
            data = json.decode(stored, type=RoomData)
            if known and known.has_match_of(data) and known.version <= version:
                match = known.match
            else:
                match = Match(_setup(setup), code)
            lines = log.splitlines()[len(match.log) :]
            match = match.replayed(parse_entry(Side(line[0]), line[2:], 0) for line in lines)
            if bool(match.rounds) != bool(data.yellow):
                raise ValueError("the seats do not fit the log")
        except (ValueError, LookupError) as error:
            raise DamagedRoomError(str(error)) from error
        return Room(code, owner, data, match, version)

    async def code_watched_by(self, watch: str) -> str | None:
        rows = await self.query("SELECT code FROM rooms WHERE watch = ?", watch)
        return rows[0][0] if rows else None

    async def count(self) -> int:
        return int((await self.query("SELECT count(*) FROM rooms"))[0][0])

    async def codes_of(self, owner: str) -> list[str]:
        query = "SELECT code FROM rooms WHERE owner = ? ORDER BY expires"
        return [code for (code,) in await self.query(query, owner)]

    async def out_of_time(self, now: float) -> list[str]:
        query = "SELECT code FROM rooms WHERE deadline <= ?"
        return [code for (code,) in await self.query(query, now)]

    async def expire(self, now: float, forget_servers_before: float) -> list[str]:
        """Gives the codes of the rooms that it has deleted."""
        await self.query("DELETE FROM servers WHERE seen < ?", forget_servers_before)
        old = await self.query("SELECT code FROM rooms WHERE expires <= ?", now)
        delete = "DELETE FROM rooms WHERE code = ? AND expires <= ?"
        done = await asyncio.gather(*(self._queued(Change(c, delete, (c, now))) for (c,) in old))
        return [code for (code,), is_gone in zip(old, done, strict=True) if is_gone]

    async def beat(self, server: str, now: float) -> dict[str, float]:
        """Note that this server lives, and learn when each other one last did."""
        upsert = "INSERT INTO servers VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET seen = ?"
        await self.query(upsert, server, now, now)
        return {row[0]: row[1] for row in await self.query("SELECT id, seen FROM servers")}

    def _queued(self, change: Change) -> "asyncio.Future[bool]":
        """Rooms that change at about the same time share a transaction, and so a sync."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if not self._writer or self._writer.done():
            self._writer = spawn(self._write())
        return done

    async def _write(self) -> None:
        while self._waiting:
            # Every server locks rows in the same order, so that two batches cannot deadlock.
            batch, self._waiting = sorted(self._waiting, key=lambda each: each[0].code), []
            try:
                held = await self.commit([change for change, _ in batch])
            except Exception as error:  # Whatever it is, those who wait must hear of it.
                for _, done in batch:
                    if not done.done():
                        done.set_exception(error)
            else:
                for (_, done), has_held in zip(batch, held, strict=True):
                    if not done.done():
                        done.set_result(has_held)
            await asyncio.sleep(_GATHER_SECONDS)
