"""Connects a `RoomRegistry` to WebSockets."""

import asyncio
import json
import math
import socket
import sys
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import Any, cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed, ConnectionClosedError
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import Event

from game.net.background import SOCKET_LOG
from game.net.protocol import messages
from game.net.protocol.limits import MESSAGE_BYTES, UNSENT_BYTES, Allowance
from game.net.protocol.problems import Problem
from game.net.server.origins import host_of, is_home_name, is_own_page
from game.net.server.pages import ROOM_PATH, answer, page_for, path_of
from game.net.server.peer import Peer
from game.net.server.qr_codes import qr_code_for
from game.net.server.quotas import Tally, origin_of
from game.net.server.registry import RoomRegistry
from game.net.server.upkeep import Upkeep

PING_SECONDS = 10
BACKLOG = 1024
_CLOSE_SECONDS = 1
MOST_SOCKETS = 500 if sys.platform == "win32" else math.inf  # There `select` fails beyond 512.
_SMALL_FRAMES, _SMALL_FRAMES_A_SECOND = 60, 20
_KEEPALIVES = (Opcode.PING, Opcode.PONG)
_LARGEST_FILE_BYTES = 200_000
_NOTHING_HERE = b"This is a Neon Parlor room server. To play, open the link that the host shows.\n"


class _Metered(ServerConnection):
    """Sockets, pings and fragments never reach the registry, so they are counted here."""

    def __init__(self, sockets: Tally, most: float, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._sockets, self._most = sockets, most
        self._frames = Allowance(_SMALL_FRAMES, _SMALL_FRAMES_A_SECOND, time.monotonic())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Far past an address's limit, or past the system's, it is cut with no refusal."""
        super().connection_made(transport)
        # A room's state and its view are two small writes, and the second must not wait.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._origin = origin_of((self.remote_address or [""])[0])
        self._sockets[self._origin] += 1
        if self._sockets[self._origin] > self._most or self._sockets.total() > MOST_SOCKETS:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._sockets.drop(self._origin)
        super().connection_lost(exc)

    def process_event(self, event: Event) -> None:
        if isinstance(event, Frame) and (not event.fin or event.opcode in _KEEPALIVES):
            is_unread = self.transport.get_write_buffer_size() > UNSENT_BYTES
            if is_unread or not self._frames.take(time.monotonic()):
                self.transport.abort()
                return
        super().process_event(event)


class Server:
    def __init__(self, registry: RoomRegistry, behind_proxy: bool = False) -> None:
        self._registry, self._behind_proxy = registry, behind_proxy

    async def run(self, listener: socket.socket, stop: asyncio.Event) -> None:
        """The registry's store must be open."""
        limits, upkeep = self._registry.limits, Upkeep(self._registry)
        await upkeep.beat()  # Nobody is let in until it is known which servers live.
        most = math.inf if self._behind_proxy else 2 * limits.connections
        async with serve(
            self._attend,
            sock=listener,
            backlog=BACKLOG,
            create_connection=cast(type[_Metered], partial(_Metered, Tally(), most)),
            process_request=self._route,
            compression=None,
            server_header=None,
            open_timeout=limits.hello_seconds,
            close_timeout=_CLOSE_SECONDS,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            max_size=MESSAGE_BYTES,
            logger=SOCKET_LOG,
        ):
            await upkeep.run(stop)
            self._registry.is_stopping = True

    def _route(self, connection: ServerConnection, request: Request) -> Response | None:
        """None opens the WebSocket."""
        is_public, host = not self._registry.only, host_of(request.headers, self._behind_proxy)
        is_own_name = is_public or is_home_name(host)
        if "Upgrade" in request.headers and ROOM_PATH.fullmatch(path_of(request)):
            origins = request.headers.get_all("Origin")  # Only a browser sends one.
            if all(is_own_name and is_own_page(origin, host) for origin in origins):
                return None
            return answer(HTTPStatus.FORBIDDEN, b"Only this server's own page may connect.\n")
        if not is_own_name:
            return answer(HTTPStatus.FORBIDDEN, b"Open this game by its address, not by a name.\n")
        if request.method not in ("GET", "HEAD"):
            return answer(HTTPStatus.METHOD_NOT_ALLOWED, Allow="GET, HEAD")
        response = self._health() if path_of(request) == "/health" else page_for(request, is_public)
        response = response or qr_code_for(request, host)
        response = response or answer(HTTPStatus.NOT_FOUND, _NOTHING_HERE)
        # The socket is closed a second later, and only what the system has taken is still sent.
        line = connection.transport.get_extra_info("socket")
        with suppress(OSError):  # The caller has hung up.
            line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _LARGEST_FILE_BYTES)
        return replace(response, body=b"") if request.method == "HEAD" else response

    def _health(self) -> Response:
        is_healthy = self._registry.is_healthy
        status = "ok" if is_healthy else Problem.STORE_DOWN.value
        health = {"status": status, "protocol": messages.VERSION, **self._registry.counts}
        if self._registry.only:
            health["room"] = self._registry.only
        code = HTTPStatus.OK if is_healthy else HTTPStatus.SERVICE_UNAVAILABLE
        return answer(code, f"{json.dumps(health)}\n".encode(), "application/json")

    def _peer_for(self, connection: ServerConnection) -> Peer:
        assert connection.request
        host = (connection.remote_address or [""])[0]
        forwarded = connection.request.headers.get_all("X-Forwarded-For")
        if self._behind_proxy and forwarded:
            host = forwarded[-1].rpartition(",")[2]  # The proxy's own word comes last.
        return Peer(connection, origin_of(host), path_of(connection.request).rpartition("/")[2])

    async def _attend(self, connection: ServerConnection) -> None:
        registry, peer = self._registry, self._peer_for(connection)
        registry.connect(peer)
        deadline = asyncio.get_running_loop().time() + registry.limits.hello_seconds
        try:
            while peer.is_open and not peer.is_in_room:  # Peeking does not put the deadline off.
                async with asyncio.timeout_at(deadline):
                    data = await connection.recv(decode=False)
                await registry.receive(peer, data)
            while peer.is_open:
                await registry.receive(peer, await connection.recv(decode=False))
        except TimeoutError:
            registry.refuse(peer, Problem.TOO_SLOW)
        except ConnectionClosedError as error:
            if error.sent and error.sent.code == CloseCode.MESSAGE_TOO_BIG:
                registry.refuse(peer, Problem.MALFORMED)
        except ConnectionClosed:
            pass
        finally:
            await registry.disconnect(peer)
