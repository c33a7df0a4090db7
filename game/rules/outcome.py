"""How a round ended."""

from dataclasses import dataclass
from enum import Enum

from game.rules.fourdrop.position import Position, Result, Side


class Ending(Enum):
    FOUR = "four"
    FULL_BOARD = "full"
    LAST_TILE = "last tile"
    RESIGNED = "resigned"
    LEFT = "left"


@dataclass(frozen=True)
class Outcome:
    winner: Side | None
    reason: Ending

    @property
    def result(self) -> Result:
        return Result(self.winner.value) if self.winner else Result.DRAW


def outcome_on(position: Position) -> Outcome | None:
    """What the discs alone say."""
    if not (result := position.result):
        return None
    return Outcome(result.winner, Ending.FOUR if result.winner else Ending.FULL_BOARD)
