"""A player with no screen, on the game's own session and save, for tests and the screen walk."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.net.client.book import Book
from game.net.client.client import Desk
from game.net.client.seat import Place
from game.net.client.session import Session
from game.net.protocol.messages import NEXT, RESIGN, Look, Options
from game.net.protocol.referee import entry_of
from game.store.store import Store
from game.system.options import Reach

MOVES = [f"{power}{column}" for power in ("", "", "F", "E", "P", "S") for column in range(1, 8)]


def seeded_rooms() -> AbstractContextManager[object]:
    """Meanwhile, this process's rooms get the same codes and chips on every run."""
    rng = Random(1)
    return patch.multiple(
        "secrets", choice=rng.choice, token_hex=lambda size: rng.randbytes(size).hex()
    )


def choose(place: Place, rng: Random) -> str | None:
    """What a player who moves at random, and now and then resigns, does next."""
    if place.current.outcome:
        return None if place.goes_on(place.side) else NEXT
    if place.current.match.state.turn is not place.side:
        return None
    if rng.random() < 0.01:
        return RESIGN
    referee = place.current.fork()
    words = rng.sample(MOVES, len(MOVES))
    return next(word for word in words if referee.attempt(entry_of(place.side, word)))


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
    def __init__(self, folder: Path, name: str = "Bo", race: bool = False) -> None:
        self.store = Store(folder)
        self.account = self.store.account(self.store.profiles.named(name))
        self.book = Book(self.account.rooms, race, lambda _: True)
        self.desk = Desk(self.book, Look(name, "cat"), Reach())

    @property
    def session(self) -> Session:
        assert self.desk.session
        return self.desk.session

    @property
    def saved(self) -> Place:
        place = self.book.load()
        assert place
        return place

    def close(self) -> None:
        self.desk.close()
        self.store.close()


def seat(host: Friend, guest: Friend, options: Options, server: str | None = None) -> None:
    """One opens a room, the other asks, and is let in."""
    room = host.desk.host(options, server)
    until(lambda: not room.awaits_answer, room.poll)
    visit = guest.desk.join(room.target.code.lower(), room.target.address)
    until(lambda: room.knock, room.poll)
    room.answer(True)
    until(lambda: room.place and visit.place, lambda: (room.poll(), visit.poll()))


def agree(*friends: Friend) -> None:
    """Waits until both have the same log, with nothing unconfirmed."""
    until(
        lambda: len({log for each in friends for log in (each.saved.log, each.saved.shown)}) == 1,
        lambda: [friend.session.poll() for friend in friends],
    )
