"""A connection, as the server's rooms see it."""

from websockets.asyncio.server import ServerConnection, broadcast

from game.net.background import spawn
from game.net.protocol.limits import UNSENT_BYTES
from game.net.protocol.messages import Refusal, WireMessage, encode
from game.net.protocol.problems import Problem


class Peer:
    def __init__(self, connection: ServerConnection, address: str, code: str) -> None:
        """The code is that of the URL, and may be empty."""
        self._connection, self.address, self.code = connection, address, code
        self.is_open = True
        self.may_be_waiting = False  # It is gone, but perhaps the server's own line is down.

    def send(self, message: WireMessage) -> None:
        """It never waits, so a peer that does not read holds nobody up."""
        broadcast((self._connection,), encode(message), text=True)
        if self._connection.transport.get_write_buffer_size() > UNSENT_BYTES:
            self._connection.transport.abort()

    def refuse(self, problem: Problem) -> None:
        if self.is_open:
            self.is_open = False
            self.send(Refusal(problem))
            self.hang_up()

    def hang_up(self) -> None:
        self._closing = spawn(self._connection.close())
