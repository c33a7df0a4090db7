"""The room server inside a game that hosts. Each room has a file in the game's own folder."""

import asyncio
import socket
import time
from contextlib import suppress
from pathlib import Path

from game.net.background import Background, finish_partings
from game.net.protocol.addresses import LOOPBACK, PORT
from game.net.protocol.limits import DAY, Limits
from game.net.protocol.problems import Problem
from game.net.server.registry import RoomRegistry
from game.net.server.sockets import Server
from game.net.server.sqlite_store import SqliteStore
from game.net.server.store import StoreError
from game.rules.refusal import RefusedError

_LIMITS = Limits(keep_seconds=3650 * DAY)  # A room is kept for as long as its host has the seat.
_LAST_WORD_SECONDS = 0.1  # So that the guest hears of it when the host leaves.


class HomeServer:
    def __init__(self, folder: Path, code: str, lan: bool, port: int | None = None) -> None:
        """A game that rejoins needs the `port` that its guest knows. Otherwise any will do."""
        finish_partings()
        self._listener = _listen(lan, [port] if port else [PORT, 0])
        self.port: int = self._listener.getsockname()[1]
        self.address, self.has_failed = f"ws://{LOOPBACK}:{self.port}", False
        self._store = SqliteStore(folder / f"{code}.db")
        self._registry = RoomRegistry(self._store, _LIMITS, lambda *_, **__: None, only=code)
        self.close = Background(self._run).close

    async def _run(self, stop: asyncio.Event) -> None:
        async def linger() -> None:
            await stop.wait()
            await asyncio.sleep(_LAST_WORD_SECONDS)
            stopped.set()

        stopped, lingering = asyncio.Event(), asyncio.create_task(linger())
        with self._listener:
            try:
                await self._store.open()
                await Server(self._registry).run(self._listener, stopped)
                await self._store.close()
            except StoreError:
                self.has_failed = True
        await lingering


def clear_old_rooms(folder: Path, kept: list[str]) -> None:
    """A new file may be that of another window, whose guest has not come yet."""
    with suppress(OSError):
        for path in folder.glob("*.db*"):
            if path.stem not in kept and path.stat().st_mtime < time.time() - DAY:
                path.unlink()


def _listen(lan: bool, ports: list[int]) -> socket.socket:
    both = lan and socket.has_dualstack_ipv6()
    host, family = "" if lan else LOOPBACK, socket.AF_INET6 if both else socket.AF_INET
    for port in ports:
        with suppress(OSError):
            return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    raise RefusedError(Problem.CANNOT_LISTEN)
