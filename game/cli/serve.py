"""`neon-parlor serve`: a room server with no game around it."""

import asyncio
import gc
import json
import signal
import socket
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from game.net.background import new_loop
from game.net.protocol.limits import Limits
from game.net.server.registry import RoomRegistry
from game.net.server.sockets import BACKLOG, Server
from game.net.server.sqlite_store import SqliteStore
from game.net.server.store import RoomStore
from game.system.streams import StreamError, complain, say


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


async def _run(server: Server, listener: socket.socket, store: RoomStore) -> None:
    await store.open()
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    host, port, *_ = listener.getsockname()
    note("listening", url=f"ws://[{host}]:{port}" if ":" in host else f"ws://{host}:{port}")
    await server.run(listener, stop)
    await store.close()


def serve(host: str, port: int, limits: Limits, behind_proxy: bool, place: str) -> int:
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
    with asyncio.Runner(loop_factory=new_loop) as runner:
        store = SqliteStore(Path(place))
        runner.run(_run(Server(RoomRegistry(store, limits, note), behind_proxy), listener, store))
    note("stopped")
    return 0
