"""`neon-parlor serve`: a room server with no game around it."""

import asyncio
import gc
import json
import re
import signal
import socket
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from game.net.background import new_loop
from game.net.protocol.addresses import url_of
from game.net.protocol.limits import Limits
from game.net.server.registry import RoomRegistry
from game.net.server.sockets import BACKLOG, Server
from game.net.server.sqlite_store import SqliteStore
from game.net.server.store import RoomStore, StoreError
from game.system.paths import user_folder
from game.system.streams import StreamError, complain, say

_POSTGRES = ("postgresql://", "postgres://")
# A collection holds up every room. Young ones are kept short, and full ones, which take a good
# part of a second, are made rare.
_COLLECT_AFTER = (500, 2, 1000)


def note(event: str, **details: object) -> None:
    """One line of JSON. Whatever a name holds, it stays inside its string."""
    time = datetime.now(UTC).isoformat(timespec="milliseconds")
    with suppress(OSError, StreamError):  # The rooms outlive their log.
        say(json.dumps({"time": time, "event": event, **details}))


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def _store_at(place: str | None) -> RoomStore:
    """No error repeats the place, since it may hold a password."""
    if place is None:
        return SqliteStore(user_folder() / "server.db")
    if place.startswith(_POSTGRES):
        try:
            from game.net.server.postgres_store import PostgresStore
        except ImportError:
            raise StoreError("PostgreSQL needs the package psycopg (see docs/server.md)") from None
        return PostgresStore(place)
    if not place or re.search(r"^\w\w+:|password=|://", place):
        raise StoreError("it is neither a file's path nor a postgresql:// address")
    return SqliteStore(Path(place).expanduser())


async def _run(server: Server, listener: socket.socket, store: RoomStore) -> None:
    await store.open()
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    host, port, *_ = listener.getsockname()
    note("listening", url=url_of(host, port))
    try:
        await server.run(listener, stop)
    finally:
        await store.close()


def serve(host: str, port: int, limits: Limits, behind_proxy: bool, place: str | None) -> int:
    if sys.platform != "win32":  # It outlives its terminal, and has nothing to reload.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except (OSError, TypeError, UnicodeError) as error:
        complain(f"cannot listen on {host!r}, port {port}: {getattr(error, 'strerror', error)}")
        return 1
    allow_many_sockets()
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
    try:
        with listener, asyncio.Runner(loop_factory=new_loop) as runner:
            store = _store_at(place)
            server = Server(RoomRegistry(store, limits, note), behind_proxy)
            runner.run(_run(server, listener, store))
    except StoreError as error:
        complain(f"cannot use the store: {error}")
        return 1
    note("stopped")
    return 0
