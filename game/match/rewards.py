"""What play costs and earns, in a profile's tokens and awards."""

import os
from enum import Enum
from typing import NamedTuple

from game.rules.events import Event
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.position import Position
from game.system.data import Record


class Reward(Enum):
    WIN = "win"
    BLOCK = "block"
    BEST = "best"
    CENTRE = "centre"
    PUZZLE = "puzzle"
    MATCH = "match"
    BOUT = "bout"
    STAGE = "stage"
    TABLE = "table"
    RUN = "run"


PAY = {Reward.WIN: 5, Reward.BLOCK: 2, Reward.BEST: 1, Reward.CENTRE: 1, Reward.PUZZLE: 2}


class TokenChange(Record, frozen=True):
    key: str  # A change with a key that the store has seen before is not applied again.
    amount: int


class Earned(TokenChange, frozen=True):
    reward: Reward


class Rewarded(Earned, Event, frozen=True):
    """A move's pay, which flies from its cell."""

    cell: Cell


class Claim(NamedTuple):
    """A drop made before the best move was known. It pays later if it was a best move."""

    key: str
    position: Position
    column: int
    extra_turn: bool


class Rewards(NamedTuple):
    tokens: tuple[TokenChange, ...] = ()
    awards: tuple[str, ...] = ()
    claim: Claim | None = None


def rewarded(key: str, reward: Reward, cell: Cell) -> Rewarded:
    return Rewarded(key, PAY[reward], reward, cell)


def new_id() -> str:
    """Never from a seeded generator: two runs with one seed must not share ids."""
    return os.urandom(8).hex()
