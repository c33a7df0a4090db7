"""A game's connection to a server. It comes back by itself, and never makes a frame wait."""

import asyncio
import ssl
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosedError, WebSocketException
from websockets.frames import CloseCode

from game.net.background import SOCKET_LOG, Background, spawn
from game.net.protocol.limits import MESSAGE_BYTES
from game.net.protocol.messages import Refusal, ToGame, WireMessage, encode, read_from_server
from game.net.protocol.problems import Problem
from game.rules.refusal import RefusedError

ATTEMPTS = 1000  # Half an hour or more.
_PAUSES = (0.05, 0.2, 0.5, 1.0, 1.0, 2.0)
_OPEN_SECONDS = 4
HEAD_START_SECONDS = 0.25  # After this, a host's next address is tried beside the last.
_PING_SECONDS, _PONG_SECONDS = 3, 6
_MOST_WAITING = 2000  # Messages that the game has not read yet.


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A server does not get to send the game, and its secret, somewhere else."""
        return exc


def tls_context() -> ssl.SSLContext:
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Link:
    """A lost connection shows in the inbox as a refusal, and so does giving up."""

    def __init__(self, url: str, hello: Callable[[], WireMessage]) -> None:
        """`hello` is called on the link's thread, at each connection."""
        self.inbox: deque[ToGame] = deque()
        self.has_given_up = False
        self._url, self._hello = url, hello
        self._connection: ClientConnection | None = None
        self._hanging_up: asyncio.Task[None] | None = None
        self._failures = 0
        self._background = Background(self._run, self._break_down)

    def send(self, message: WireMessage) -> None:
        """Without a connection it is dropped. The session sends again what matters."""
        self._background.call(partial(self._write, encode(message)))

    def redial(self) -> None:
        """Connect afresh, without reporting a loss."""
        self._background.call(self._hang_up)

    def close(self) -> None:
        self._background.close()

    def _break_down(self) -> None:
        self.inbox.append(Refusal(Problem.BROKEN))
        self.has_given_up = True

    def _write(self, data: bytes) -> None:
        if self._connection:
            broadcast((self._connection,), data, text=True)

    def _hang_up(self) -> None:
        if self._connection:
            self._hanging_up = spawn(self._connection.close())

    async def _run(self, stop: asyncio.Event) -> None:
        trying = spawn(self._keep_trying())
        await stop.wait()
        connection = self._connection
        trying.cancel()
        if connection:
            await connection.close()

    async def _keep_trying(self) -> None:
        for _ in range(ATTEMPTS):
            problem = await self._attempt()
            was_asked, self._hanging_up = self._hanging_up, None
            if was_asked and problem is Problem.UNREACHABLE:
                continue
            self.inbox.append(Refusal(problem))
            if not problem.may_pass:
                break
            await asyncio.sleep(_PAUSES[min(self._failures, len(_PAUSES) - 1)])
            self._failures += 1
        self.has_given_up = True

    async def _attempt(self) -> Problem:
        """Returns what ended it."""
        tls = tls_context() if self._url.startswith("wss:") else None
        try:
            self._connection = connection = await _Connect(
                self._url,
                ssl=tls,
                happy_eyeballs_delay=HEAD_START_SECONDS,
                proxy=None,
                compression=None,
                user_agent_header=None,
                open_timeout=_OPEN_SECONDS,
                close_timeout=0.2,
                ping_interval=_PING_SECONDS,
                ping_timeout=_PONG_SECONDS,
                max_size=MESSAGE_BYTES,
                logger=SOCKET_LOG,
            )
            self._write(encode(self._hello()))
            problem = await self._listen(connection)
            with suppress(OSError):
                await connection.close()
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
            self.inbox.append(message)
        return Problem.BAD_SERVER
