"""A connection, as the server's rooms see it."""

import secrets

from websockets.asyncio.server import ServerConnection, broadcast

from game.net.background import spawn
from game.net.protocol.limits import UNSENT_BYTES
from game.net.protocol.messages import Refusal, WireMessage
from game.net.protocol.problems import Problem
from game.net.protocol.wire import encode
from game.net.server.room import Room
from game.rules.side import Side


class Peer:
    def __init__(self, connection: ServerConnection, address: str, code: str) -> None:
        """The code is that of the URL: a room's, a spectator's, or empty."""
        self._connection, self.address, self.code = connection, address, code
        self.is_open, self.link = True, secrets.randbits(48)
        self.is_in_room = self.wants_log = False
        self.side: Side | None = None  # A spectator has none.
        self.key = ""
        self.seen: Room | None = None  # As it was last shown.
        self.told: object = None  # What it was last told of the seats.

    def send(self, message: WireMessage) -> None:
        self.send_bytes(encode(message))

    def send_bytes(self, data: bytes) -> None:
        """It never waits, so a peer that does not read holds nobody up."""
        broadcast((self._connection,), data, text=True)
        if self._connection.transport.get_write_buffer_size() > UNSENT_BYTES:
            self._connection.transport.abort()

    def refuse(self, problem: Problem, detail: str = "") -> None:
        if self.is_open:
            self.is_open = False
            self.send(Refusal(problem, detail))
            self.hang_up()

    def hang_up(self) -> None:
        self._closing = spawn(self._connection.close())
