"""A game's connection to a server. It comes back by itself, and never makes a frame wait."""

import asyncio
import socket
import ssl
from asyncio.staggered import staggered_race
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosedError, WebSocketException
from websockets.frames import CloseCode
from websockets.uri import parse_uri

from game.net.background import SOCKET_LOG, Background, spawn
from game.net.protocol.addresses import is_private
from game.net.protocol.limits import SERVER_MESSAGE_BYTES
from game.net.protocol.messages import Refusal, ToClient, WireMessage
from game.net.protocol.problems import Problem
from game.net.protocol.wire import encode, read_from_server
from game.rules.refusal import RefusedError
from game.system import bell

ATTEMPTS = 1000  # Half an hour or more.
HEAD_START_SECONDS = 0.25  # After this, a host's next address is tried beside the last.
OPEN_SECONDS = 4
_PAUSES = (0.05, 0.2, 0.5, 1.0, 1.0, 2.0)
_PING_SECONDS, _PONG_SECONDS = 3, 6
_MOST_WAITING = 2000  # Messages that the game has not read yet.


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A server does not get to send the game, and its secret, somewhere else."""
        return exc


def tls_context() -> ssl.SSLContext:
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


async def _open(url: str, **way: Any) -> ClientConnection:
    return await _Connect(
        url,
        proxy=None,
        compression=None,
        user_agent_header=None,
        open_timeout=OPEN_SECONDS,
        close_timeout=0.2,
        ping_interval=_PING_SECONDS,
        ping_timeout=_PONG_SECONDS,
        max_size=SERVER_MESSAGE_BYTES,
        logger=SOCKET_LOG,
        **way,
    )


async def dial(url: str, tls: ssl.SSLContext | None = None) -> ClientConnection:
    """Without TLS, a name is looked up once, and only its private addresses are called."""
    uri = parse_uri(url)
    if uri.secure:
        return await _open(url, ssl=tls, happy_eyeballs_delay=HEAD_START_SECONDS)
    look_up = asyncio.get_running_loop().getaddrinfo(uri.host, uri.port, type=socket.SOCK_STREAM)
    found = (str(each[4][0]) for each in await asyncio.wait_for(look_up, OPEN_SECONDS))
    if not (calls := [partial(_open, url, host=host) for host in found if is_private(host)]):
        raise RefusedError(Problem.NOT_ENCRYPTED)
    connection, _, errors = await staggered_race(calls, HEAD_START_SECONDS)
    if not isinstance(connection, ClientConnection):
        raise next(filter(None, errors))
    return connection


class Link:
    """A lost connection shows in the inbox as a refusal, and so does giving up."""

    def __init__(
        self, url: str, hello: Callable[[], WireMessage], attempts: int = ATTEMPTS
    ) -> None:
        """`hello` is called on the link's thread, at each connection."""
        self.inbox: deque[ToClient] = deque()
        self.has_given_up = False
        self._url, self._hello, self._attempts = url, hello, attempts
        self._connection: ClientConnection | None = None
        self._failures = 0
        self._background = Background(self._run, self._break_down)

    def send(self, message: WireMessage) -> None:
        """Without a connection it is dropped."""
        self._background.call(partial(self._write, encode(message)))

    def close(self) -> None:
        self._background.close()

    def _deliver(self, message: ToClient) -> None:
        self.inbox.append(message)
        bell.ring()

    def _break_down(self) -> None:
        self._deliver(Refusal(Problem.BROKEN))
        self.has_given_up = True

    def _write(self, data: bytes) -> None:
        if self._connection:
            broadcast((self._connection,), data, text=True)

    async def _run(self, stop: asyncio.Event) -> None:
        trying = spawn(self._keep_trying())
        await stop.wait()
        connection = self._connection
        trying.cancel()
        if connection:
            await connection.close()

    async def _keep_trying(self) -> None:
        for _ in range(self._attempts):
            self._deliver(Refusal(problem := await self._attempt()))
            if not problem.may_pass:
                break
            # Asking for a room that is not there counts as a failed join, of which few are allowed.
            pause = _PAUSES[min(self._failures, len(_PAUSES) - 1)]
            await asyncio.sleep(15 if problem is Problem.NO_SUCH_ROOM else pause)
            self._failures += 1
        self.has_given_up = True

    async def _attempt(self) -> Problem:
        """Returns what ended it."""
        tls = tls_context() if self._url.startswith("wss:") else None
        try:
            self._connection = connection = await dial(self._url, tls)
            self._write(encode(self._hello()))
            problem = await self._listen(connection)
            with suppress(OSError):
                await connection.close()
        except RefusedError as error:
            return Problem(error.reason)
        except ssl.SSLCertVerificationError:
            return Problem.CERTIFICATE
        except ConnectionClosedError as error:
            too_big = error.sent and error.sent.code == CloseCode.MESSAGE_TOO_BIG
            return Problem.BAD_SERVER if too_big else Problem.UNREACHABLE
        except (OSError, EOFError, UnicodeError, WebSocketException):
            return Problem.UNREACHABLE
        finally:
            self._connection = None
        return problem

    async def _listen(self, connection: ClientConnection) -> Problem:
        while len(self.inbox) < _MOST_WAITING:
            try:
                message = read_from_server(await connection.recv(decode=False))
            except RefusedError:
                break
            if isinstance(message, Refusal):
                return message.problem
            self._failures = 0
            self._deliver(message)
        return Problem.BAD_SERVER
