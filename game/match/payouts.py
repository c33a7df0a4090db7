"""What play costs and earns, in a profile's tokens."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.rules.events import Bought, Event, Refunded
from game.ai.exact.bitboard import Cell
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.powers import PRICES

_CENTRE_COLUMNS = (2, 3, 4)


class Reward(Enum):
    WIN = "win"
    BLOCK = "block"
    BEST = "best"
    CENTRE = "centre"
    PUZZLE = "puzzle"
    MATCH = "match"
    BOUT = "bout"
    STAGE = "stage"


PAY = {Reward.WIN: 5, Reward.BLOCK: 2, Reward.BEST: 1, Reward.CENTRE: 1, Reward.PUZZLE: 2}


@dataclass(frozen=True)
class TokenChange:
    key: str  # A change with a key that the store has seen before is not applied again.
    amount: int


@dataclass(frozen=True)
class Earned(TokenChange):
    reward: Reward


@dataclass(frozen=True)
class Rewarded(Earned, Event):
    cell: Cell


class Spoils(NamedTuple):
    """What a match has won."""

    earned: Earned | None = None
    awards: tuple[str, ...] = ()


class Claim(NamedTuple):
    """A drop made before the best move was known. It pays later if it was a best move."""

    key: str
    position: Position
    column: int
    extra_turn: bool


def rewarded(key: str, reward: Reward, cell: Cell) -> Rewarded:
    return Rewarded(key, PAY[reward], reward, cell)


def reward_for(position: Position, column: int, best: tuple[int, ...]) -> Reward | None:
    """Only the highest reward counts."""
    if column in position.winning_columns(position.turn):
        return Reward.WIN
    if column in position.winning_columns(position.turn.other):
        return Reward.BLOCK
    if column in best:
        return Reward.BEST
    return Reward.CENTRE if column in _CENTRE_COLUMNS else None


def token_changes(key: str, events: list[Event]) -> list[TokenChange]:
    """`key` names the command that led to the events, so that it is paid for once."""
    changes = []
    for index, event in enumerate(events):
        if isinstance(event, Bought | Refunded):
            sign = -1 if isinstance(event, Bought) else 1
            changes.append(TokenChange(f"{key} {index}", sign * PRICES[event.power]))
        elif isinstance(event, Rewarded):
            changes.append(event)
    return changes
