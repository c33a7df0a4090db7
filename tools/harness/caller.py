"""A bare client of the protocol, for tests. Every wait is bounded, and it dials only loopback."""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack
from random import Random
from typing import Any

from websockets.sync.client import connect

from game.net.protocol.addresses import is_loopback, new_code
from game.net.protocol.messages import VERSION

Message = dict[str, Any]
PATIENCE_SECONDS = 30


class Caller:
    """`room` and `view` are the last of each that it has read, and `heard` is all of it."""

    def __init__(self, url: str, secret: str = "", **connection: Any) -> None:
        assert is_loopback(url), url
        self.url, self.secret = url, secret or secrets.token_hex(16)
        self.room: Message = {}
        self.view: Message = {}
        self.heard: list[Message] = []
        self._stack = ExitStack()
        self.socket = self._stack.enter_context(
            connect(url, proxy=None, close_timeout=1, max_queue=None, **connection)
        )

    def say(self, kind: str, **fields: Any) -> "Caller":
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self

    def host(self, name: str = "Ada", **options: Any) -> "Caller":
        return self.hello("host", look={"name": name}, options=options)

    def join(self, name: str = "Bo") -> "Caller":
        return self.hello("join", look={"name": name})

    def hello(self, kind: str, **fields: Any) -> "Caller":
        secret = {} if kind in ("peek", "watch") else {"secret": self.secret}
        return self.say(kind, version=VERSION, **secret, **fields)

    def accept(self) -> None:
        self.wait(lambda: self.room.get("knock"))
        self.say("answer", knock=self.room["knock"]["number"], accept=True)

    def play(self, move: str) -> "Caller":
        return self.say("play", number=self.view["number"], move=move)

    def act(self, action: str) -> "Caller":
        return self.say("act", round=self.view.get("round", 0), action=action)

    def read(self, seconds: float = PATIENCE_SECONDS) -> Message:
        message: Message = json.loads(self.socket.recv(seconds))
        self.heard.append(message)
        if message["type"] in ("room", "view"):
            setattr(self, message["type"], message)
        return message

    def hear(self, kind: str) -> Message:
        """The next message of this type."""
        count = len(self.heard)
        self.wait(lambda: len(self.heard) > count and self.heard[-1]["type"] == kind, kind)
        return self.heard[-1]

    def wait(self, condition: Callable[[], object], expected: str = "") -> None:
        """Reads until the condition holds. A refusal or a rejection must be expected."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            message = self.read(deadline - time.monotonic())
            assert message["type"] not in {"refused", "rejected"} - {expected}, message

    def catch_up(self, number: int) -> None:
        self.wait(lambda: self.view.get("number", -1) >= number)

    def close(self) -> None:
        self._stack.close()


class Pair:
    """A host and a guest in a new room, with their first round begun."""

    def __init__(self, server: str, guest_server: str = "", **options: Any) -> None:
        self.code = new_code()
        self.red = Caller(f"{server}/room/{self.code}").host(**options)
        self.red.hear("room")
        self.yellow = Caller(f"{guest_server or server}/room/{self.code}").join()
        if options.get("clock") != "3 days":
            self.red.accept()
        self.catch_up(1)

    @property
    def mover(self) -> Caller:
        return self.red if self.red.view["turn"] == "R" else self.yellow

    def catch_up(self, number: int) -> None:
        self.red.catch_up(number)
        self.yellow.catch_up(number)

    def play(self, moves: str) -> Message:
        """Such as `4 4 F3`. Both have seen each move before the next is made."""
        for move in moves.split():
            self.catch_up(self.mover.play(move).view["number"] + 1)
        return self.red.view

    def act(self, caller: Caller, action: str) -> Message:
        """For an action that changes the match."""
        self.catch_up(caller.act(action).view["number"] + 1)
        return self.red.view

    def play_round(self, rng: Random) -> Message:
        for _ in range(500):
            if self.red.view["turn"]:
                self.play(rng.choice(self.red.view["moves"]))
        return self.red.view

    def next_round(self) -> Message:
        self.act(self.red, "next")
        return self.act(self.yellow, "next")

    def come_back(self, server: str, guest_server: str = "") -> None:
        self.close()
        self.red = Caller(f"{server}/room/{self.code}", self.red.secret).hello("rejoin")
        self.yellow = Caller(f"{guest_server or server}/room/{self.code}", self.yellow.secret)
        self.yellow.hello("rejoin")
        self.catch_up(1)

    def close(self) -> None:
        self.red.close()
        self.yellow.close()
