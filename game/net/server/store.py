"""Where a server keeps its rooms. The SQL here is understood by SQLite and by PostgreSQL."""

import asyncio
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import json

from game.match.log import parse_entry, write_entry
from game.match.match import Match
from game.match.setup import Setup
from game.net.background import spawn
from game.net.server.room import Room, RoomData
from game.rules.side import Side

FORMAT = 1
TABLES = (
    "CREATE TABLE IF NOT EXISTS format (version INTEGER NOT NULL)",
    """CREATE TABLE IF NOT EXISTS rooms (
        code TEXT PRIMARY KEY, watch TEXT UNIQUE, owner TEXT NOT NULL, version INTEGER NOT NULL,
        data TEXT NOT NULL, setup TEXT NOT NULL, deadline DOUBLE PRECISION,
        expires DOUBLE PRECISION NOT NULL)""",
    "CREATE INDEX IF NOT EXISTS rooms_by_owner ON rooms (owner)",
    """CREATE TABLE IF NOT EXISTS commands (
        room TEXT REFERENCES rooms ON DELETE CASCADE, number INTEGER, side TEXT NOT NULL,
        command TEXT NOT NULL, time DOUBLE PRECISION NOT NULL, PRIMARY KEY (room, number))""",
    "CREATE TABLE IF NOT EXISTS servers (id TEXT PRIMARY KEY, seen DOUBLE PRECISION NOT NULL)",
)
Row = Sequence[Any]
Statement = tuple[str, Row]


class StoreError(Exception):
    """The database cannot be used just now. A change may or may not have been committed."""


class Change(NamedTuple):
    """The statements `then` run only if the `guard` has changed a row."""

    code: str
    guard: Statement
    then: list[Statement]


def _change(before: Room | None, room: Room, expires: float) -> Change:
    data, deadline = json.encode(room.data).decode(), room.deadline
    row = (data, None if deadline == math.inf else deadline, expires, room.version, room.code)
    then: list[Statement] = []
    is_same = before and before.data.matches == room.data.matches
    held = len(before.match.log) if before and is_same else 0
    if before:
        update = "UPDATE rooms SET data = ?, deadline = ?, expires = ?, version = ?"
        guard = (f"{update} WHERE code = ? AND version = ?", (*row, before.version))
    else:
        insert = """INSERT INTO rooms (data, deadline, expires, version, code, watch, owner, setup)
            VALUES (?, ?, ?, ?, ?, ?, ?, '') ON CONFLICT DO NOTHING"""
        guard = (insert, (*row, room.data.watch, room.owner))
    if not is_same:
        setup = json.encode(room.match.setup).decode()
        then.append(("UPDATE rooms SET setup = ? WHERE code = ?", (setup, room.code)))
        then.append(("DELETE FROM commands WHERE room = ?", (room.code,)))
    for number, entry in enumerate(room.match.log[held:], held):
        command = (room.code, number, entry.side.value, write_entry(entry), entry.time)
        then.append(("INSERT INTO commands VALUES (?, ?, ?, ?, ?)", command))
    return Change(room.code, guard, then)


class RoomStore(ABC):
    """Every method may raise a StoreError."""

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
        """All in one transaction. Says for each whether its guard held."""

    @abstractmethod
    async def tell(self, code: str, message: str) -> None:
        """Pass something on to the other servers, which is not stored."""

    def save(self, before: Room | None, room: Room, expires: float) -> "asyncio.Future[bool]":
        """Says whether the store still held `before`. Rooms that change together share a sync."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((_change(before, room, expires), done))
        if not self._writer or self._writer.done():
            self._writer = spawn(self._write())
        return done

    async def load(self, code: str) -> Room | None:
        """One statement reads it all, so that no other server's commit can come between."""
        query = """SELECT owner, version, data, setup, side, command, time
            FROM rooms LEFT JOIN commands ON room = code WHERE code = ? ORDER BY number"""
        if not (rows := await self.query(query, code)):
            return None
        owner, version, data, setup, *_ = rows[0]
        log = (parse_entry(Side(side), text, at) for *_, side, text, at in rows if side)
        match = Match[Any](json.decode(setup, type=Setup), code).replayed(log)
        return Room(code, owner, json.decode(data, type=RoomData), match, version)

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

    async def delete(self, code: str) -> None:
        await self.query("DELETE FROM rooms WHERE code = ?", code)
        await self.tell(code, "")

    async def expire(self, now: float, forget_servers_before: float) -> list[str]:
        await self.query("DELETE FROM servers WHERE seen < ?", forget_servers_before)
        query = "DELETE FROM rooms WHERE expires <= ? RETURNING code"
        return [code for (code,) in await self.query(query, now)]

    async def beat(self, server: str, now: float) -> dict[str, float]:
        """Note that this server lives, and learn when each other one last did."""
        upsert = "INSERT INTO servers VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET seen = ?"
        await self.query(upsert, server, now, now)
        return {row[0]: row[1] for row in await self.query("SELECT id, seen FROM servers")}

    async def _write(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                held = await self.commit([change for change, _ in batch])
            except StoreError as error:
                for _, done in batch:
                    if not done.done():
                        done.set_exception(error)
            else:
                for (_, done), has_held in zip(batch, held, strict=True):
                    if not done.done():
                        done.set_result(has_held)
