"""A connection, as the server's rooms see it."""

from game.net.protocol.messages import Refusal, WireMessage, encode
from game.net.protocol.problems import Problem


class Peer:
    """It knows nothing of sockets, so a test can stand in for one."""

    def __init__(self, address: str, code: str) -> None:
        self.address, self.code = address, code  # The code is that of the URL, and may be empty.
        self.is_open = True
        self.may_be_waiting = False  # It is gone, but perhaps the server's own line is down.

    def write(self, data: bytes) -> None:
        raise NotImplementedError

    def hang_up(self) -> None:
        raise NotImplementedError

    def send(self, message: WireMessage) -> None:
        self.write(encode(message))

    def refuse(self, problem: Problem) -> None:
        if self.is_open:
            self.is_open = False
            self.send(Refusal(problem))
            self.hang_up()
