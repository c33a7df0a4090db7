"""Rooms in one file, for one server."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.net.server.store import FORMAT_TABLE, Change, RoomStore, Row, StoreError, tables_for

_BUSY_SECONDS = 1  # The whole server stands still while it waits for another program's lock.


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(getattr(error, "strerror", None) or str(error)) from error


class SqliteStore(RoomStore):
    """It works on the server's own thread. What arrives during one sync shares the next."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    async def open(self) -> None:
        with _guarded():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(0o600)
            self._database = sqlite3.connect(self._path, _BUSY_SECONDS, isolation_level=None)
        try:
            self._prepare()
        except StoreError:
            await self.close()
            raise

    async def close(self) -> None:
        self._database.close()

    async def query(self, sql: str, *values: Any) -> Sequence[Row]:
        with _guarded():
            return self._database.execute(sql, values).fetchall()

    async def commit(self, changes: Sequence[Change]) -> list[bool]:
        with _guarded(), self._database as database:
            database.execute("BEGIN IMMEDIATE")
            return [database.execute(each.sql, each.values).rowcount == 1 for each in changes]

    async def tell(self, code: str, message: str) -> None:
        """There is nobody to tell."""

    def _prepare(self) -> None:
        with _guarded():
            run = self._database.execute
            tables = {name for (name,) in run("SELECT name FROM sqlite_master")}
            if tables and "format" not in tables:  # Such as a player's save.
                raise StoreError("it is a database of something else")
            for statement in FORMAT_TABLE:
                run(statement)
            for statement in tables_for(run("SELECT version FROM format").fetchone()[0]):
                run(statement)
            run("PRAGMA journal_mode = WAL")
            run("PRAGMA synchronous = FULL")
