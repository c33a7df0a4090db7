"""A player with no screen, on the game's own session and save, for tests and the screen walk."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from copy import copy
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.modes.network import NEXT, RESIGN
from game.net.client.client import NetworkClient
from game.net.client.seat import SavedSeat
from game.net.client.seat_store import SeatStore
from game.net.client.session import Session
from game.net.protocol.messages import PlayerLook, RoomOptions
from game.net.protocol.referee import entry_of
from game.store.store import Store
from game.system.options import Reach

MOVES = [f"{power}{column}" for power in ("", "", "F", "E", "P", "S") for column in range(1, 10)]


def seeded_rooms() -> AbstractContextManager[object]:
    """Meanwhile, this process's rooms get the same codes and chips on every run."""
    rng = Random(1)
    return patch.multiple(
        "secrets", choice=rng.choice, token_hex=lambda size: rng.randbytes(size).hex()
    )


def choose(seat: SavedSeat, rng: Random) -> str | None:
    """What a player who moves at random, and now and then resigns, does next."""
    if seat.current.outcome:
        return None if seat.goes_on(seat.side) else NEXT
    if seat.current.match.state.turn is not seat.side:
        return None
    if rng.random() < 0.01:
        return RESIGN
    referee = copy(seat.current)
    words = rng.sample(MOVES, len(MOVES))
    return next(word for word in words if referee.attempt(entry_of(seat.side, word)))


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
        self.seats = SeatStore(self.account, race, lambda _: True)
        self.client = NetworkClient(self.seats, PlayerLook(name, "cat"), Reach())

    @property
    def session(self) -> Session:
        assert self.client.session
        return self.client.session

    @property
    def saved(self) -> SavedSeat:
        """In the match that was played last. Another process may begin a rematch meanwhile."""
        for _ in range(3):
            if (match := self.seats.latest()) and (seat := self.seats.load(match.id)):
                return seat
        raise LookupError("no network match is open")

    def close(self) -> None:
        self.client.close()
        self.store.close()


def seat(host: Friend, guest: Friend, options: RoomOptions, server: str | None = None) -> None:
    """One opens a room, the other asks, and is let in."""
    room = host.client.host(options, server)
    until(lambda: not room.awaits_answer, room.poll)
    visit = guest.client.join(room.code.lower(), room.address)
    until(lambda: room.knock, room.poll)
    room.answer(True)
    until(lambda: room.seat and visit.seat, lambda: (room.poll(), visit.poll()))


def agree(*friends: Friend) -> None:
    """Waits until both have the same log, with nothing unconfirmed."""
    until(
        lambda: len({log for each in friends for log in (each.saved.log, each.saved.shown)}) == 1,
        lambda: [friend.session.poll() for friend in friends],
    )
