"""Rooms in PostgreSQL, which any number of servers share."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import psycopg
from psycopg import AsyncConnection
from psycopg.conninfo import conninfo_to_dict

from game.net.background import spawn
from game.net.server.store import FORMAT_TABLE, Change, RoomStore, Row, StoreError, tables_for

_CHANNEL = "neon_parlor"
_RETRY_SECONDS = 0.5
# A database that falls silent is given up after about five seconds. The address may say otherwise.
_PATIENCE = {
    "connect_timeout": 5,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
}
_SESSION = "SET statement_timeout = '5s'; SET idle_in_transaction_session_timeout = '5s'"

# Its warnings only repeat the error that it then raises, and would break the log's lines of JSON.
logging.getLogger("psycopg").setLevel(logging.ERROR)


def _settings(address: str) -> dict[str, Any]:
    """libpq quotes what it cannot read, and takes a password with `@` or `/` in part for a host."""
    with suppress(psycopg.Error, UnicodeError):
        settings = conninfo_to_dict(address)
        is_clear = "@" not in address or re.fullmatch(r"\w+://[^@/]*@[^@]*", address)
        if is_clear and re.fullmatch(r"[\d,]*", str(settings.get("port", ""))):
            return _PATIENCE | settings
    raise StoreError(
        "the address is not postgresql://USER:PASSWORD@HOST:PORT/DATABASE"
        " (in a password, write @ as %40, / as %2F and % as %25)"
    )


class PostgresStore(RoomStore):
    """One connection does the work, and another listens. Each is made again when it breaks."""

    is_shared = True

    def __init__(self, address: str) -> None:
        super().__init__()
        self._settings, self._lock = _settings(address), asyncio.Lock()
        self._worker: AsyncConnection | None = None

    async def open(self) -> None:
        async with self._working() as worker, worker.transaction():
            # Servers that start together would otherwise make the same table twice.
            await worker.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", (_CHANNEL,))
            await worker.execute(";".join(FORMAT_TABLE))
            ((version,),) = await (await worker.execute("SELECT version FROM format")).fetchall()
            await worker.execute(";".join(tables_for(version)))
        self._listener = spawn(self._listen())

    async def close(self) -> None:
        self._listener.cancel()
        async with self._lock:
            if self._worker:
                await self._worker.close()

    async def query(self, sql: str, *values: Any) -> Sequence[Row]:
        async with self._working() as worker:
            cursor = await worker.execute(sql.replace("?", "%s"), values)
            return await cursor.fetchall() if cursor.rownumber is not None else []

    async def commit(self, changes: Sequence[Change]) -> list[bool]:
        """A pipeline is one transaction and one round trip. The news goes out with its commit."""
        news = f" RETURNING pg_notify('{_CHANNEL}', code)"
        async with self._working() as worker, worker.pipeline():
            cursors = [
                await worker.execute(each.sql.replace("?", "%s") + news, each.values)
                for each in changes
            ]
        return [cursor.rowcount == 1 for cursor in cursors]

    async def tell(self, code: str, message: str) -> None:
        await self.query("SELECT pg_notify(?, ?)", _CHANNEL, f"{code} {message}")

    async def _connect(self) -> AsyncConnection:
        return await AsyncConnection.connect(autocommit=True, **self._settings)

    @asynccontextmanager
    async def _working(self) -> AsyncIterator[AsyncConnection]:
        """After any error it connects afresh, which also finds a database that has taken over."""
        async with self._lock:
            try:
                if not self._worker:
                    self._worker = await self._connect()
                    await self._worker.execute(_SESSION)
                yield self._worker
            except psycopg.Error as error:
                if broken := self._worker:
                    self._worker = None
                    await broken.close()
                raise StoreError(str(error).partition("\n")[0]) from None

    async def _listen(self) -> None:
        while True:
            with suppress(psycopg.Error):
                async with await self._connect() as listener:
                    await listener.execute(f"LISTEN {_CHANNEL}")
                    self.on_gap()
                    async for news in listener.notifies():
                        self._hear(news)
            await asyncio.sleep(_RETRY_SECONDS)

    def _hear(self, news: psycopg.Notify) -> None:
        """What a broken connection of its own still committed is news to this server too."""
        worker = self._worker
        if not worker or worker.closed or news.pid != worker.info.backend_pid:
            code, _, message = news.payload.partition(" ")
            self.on_news(code, message)
