"""The room server inside a game that hosts."""

import socket
from contextlib import suppress
from functools import partial

from game.net.background import Background, finish_partings
from game.net.protocol.addresses import LOOPBACK, PORT
from game.net.protocol.limits import Limits
from game.net.protocol.problems import Problem
from game.net.server.registry import RoomRegistry
from game.net.server.sockets import Server
from game.rules.refusal import RefusedError

_LIMITS = Limits(rooms=2, all_rooms=32)


class HomeServer:
    def __init__(self, code: str, lan: bool, port: int | None = None) -> None:
        """A game that rejoins needs the `port` that its guest knows. Otherwise any will do."""
        finish_partings()
        listener = _listen(lan, [port] if port else [PORT, 0])
        self.port: int = listener.getsockname()[1]
        self.address = f"ws://{LOOPBACK}:{self.port}"
        server = Server(RoomRegistry(_LIMITS, lambda *_event, **_details: None), only=code)
        self.close = Background(partial(server.run, listener)).close


def _listen(lan: bool, ports: list[int]) -> socket.socket:
    both = lan and socket.has_dualstack_ipv6()
    host, family = "" if lan else LOOPBACK, socket.AF_INET6 if both else socket.AF_INET
    for port in ports:
        with suppress(OSError):
            return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    raise RefusedError(Problem.CANNOT_LISTEN)
