"""A player with no screen, on the game's own session and save, for tests and the screen walk."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from game.match.match import Match
from game.net.client.client import NetworkClient
from game.net.client.session import Contact, Session
from game.net.protocol.options import RoomOptions
from game.net.protocol.problems import Problem
from game.rules.fourdrop.moves import legal_moves
from game.rules.refusal import RefusedError
from game.store.store import Store
from game.system.options import Reach


def seeded_rooms() -> AbstractContextManager[object]:
    """Meanwhile, this process's rooms get the same codes and chips on every run."""
    rng = Random(1)
    return patch.multiple(
        "secrets", choice=rng.choice, token_hex=lambda size: rng.randbytes(size).hex()
    )


def until(
    condition: Callable[[], object],
    step: Callable[[], object],
    seconds: float = 30,
    pause: float = 0.002,
) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"nothing came of {seconds} seconds")
        step()
        time.sleep(pause)


class Friend:
    def __init__(self, folder: Path, name: str = "Bo") -> None:
        self.store = Store(folder)
        self.account = self.store.account(self.store.profiles.named(name))
        self.client = NetworkClient(self.account, "cat", lambda _: True, Reach())

    @property
    def session(self) -> Session:
        assert self.client.session
        return self.client.session

    @property
    def match(self) -> Match[Any]:
        assert self.session.match
        return self.session.match

    def settle(self) -> Session:
        """Waits for the answer to what it has asked."""
        until(lambda: not self.session.awaits_answer, self.session.poll)
        return self.session

    def host(self, options: RoomOptions, server: str | None = None) -> Session:
        self.client.host(options, server)
        return self.settle()

    def join(self, typed: str, server: str | None = None) -> Session:
        peek = self.client.peek(typed, server)
        until(lambda: not peek.awaits_answer, peek.poll)
        if not peek.invitation:
            raise RefusedError(peek.problem or Problem.UNREACHABLE)
        self.client.join(peek.address, peek.invitation, peek.is_on_server)
        return self.settle()

    def rejoin(self, seat_id: str = "") -> Session:
        self.client.rejoin(seat_id or self.account.seats.most_urgent() or "")
        return self.settle()

    def say(self, word: str) -> None:
        """A move, or an action such as `resign`."""
        if word[-1].isdigit():
            self.session.play(word)
        else:
            self.session.act(word)  # type: ignore[arg-type]

    def choose(self, rng: Random) -> str | None:
        """What a player who moves at random, and now and then resigns, does next."""
        session = self.session
        if session.contact is not Contact.IN_ROOM or session.awaits_answer:
            return None
        match, state = self.match, self.match.state
        if not match.is_live:
            return None if match.is_ready(session.side) else "next"
        if state.turn is not session.side:
            return None
        moves = state.legal_steps if match.setup.is_race else legal_moves(state.position)
        return "resign" if rng.random() < 0.01 else str(rng.choice(list(moves)))

    def close(self) -> None:
        self.client.close()
        self.store.close()


def seat(host: Friend, guest: Friend, options: RoomOptions, server: str | None = None) -> None:
    """One opens a room, the other asks, and is let in."""
    room = host.host(options, server)
    guest.join(room.code.lower(), room.seat.address)
    if not options.is_slow:
        until(lambda: room.knock, room.poll)
        room.answer(True)
    agree(host, guest)


def agree(*friends: Friend) -> None:
    """Waits until each has its answer, and all have the same log."""
    sessions = [friend.session for friend in friends]

    def is_agreed() -> bool:
        is_told = all(each.match and not each.awaits_answer for each in sessions)
        return is_told and len({friend.match.log for friend in friends}) == 1

    until(is_agreed, lambda: [each.poll() for each in sessions])


def play(host: Friend, guest: Friend, words: str) -> None:
    """They take turns, the host first."""
    for index, word in enumerate(words.split()):
        (guest if index % 2 else host).say(word)
        agree(host, guest)
