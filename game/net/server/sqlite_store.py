"""Rooms in one file, for one server."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.net.server.store import FORMAT, TABLES, Change, RoomStore, Row, StoreError


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error


class SqliteStore(RoomStore):
    """It works on the server's own thread. What arrives during one sync shares the next."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    async def open(self) -> None:
        with _guarded():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(0o600)
            self._database = sqlite3.connect(self._path, isolation_level=None)
            for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                self._database.execute(f"PRAGMA {setting}")
            for statement in TABLES:
                self._database.execute(statement)
        if not (rows := await self.query("SELECT version FROM format")):
            await self.query("INSERT INTO format VALUES (?)", FORMAT)
        elif rows[0][0] > FORMAT:
            raise StoreError("a newer release has written it")

    async def close(self) -> None:
        self._database.close()

    async def query(self, sql: str, *values: Any) -> Sequence[Row]:
        with _guarded():
            return self._database.execute(sql, values).fetchall()

    async def commit(self, changes: Sequence[Change]) -> list[bool]:
        held = []
        with _guarded(), self._database as database:
            database.execute("BEGIN IMMEDIATE")
            for change in changes:
                held.append(database.execute(*change.guard).rowcount == 1)
                for statement in change.then if held[-1] else ():
                    database.execute(*statement)
        return held

    async def tell(self, code: str, message: str) -> None:
        """There is nobody to tell."""
