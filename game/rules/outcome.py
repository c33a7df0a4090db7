"""How a round ended."""

from enum import Enum

from game.rules.side import Side
from game.system.data import Record


class Result(Enum):
    RED = "R"
    YELLOW = "Y"
    DRAW = "draw"

    @property
    def winner(self) -> Side | None:
        return None if self is Result.DRAW else Side(self.value)


class Ending(Enum):
    SHAPE = "four"
    FULL_BOARD = "full"
    TURN_LIMIT = "turn limit"
    REPETITION = "repetition"
    LAST_TILE = "last tile"
    AGREED = "agreed"
    RESIGNED = "resigned"
    LEFT = "left"
    TIME = "time"

    @property
    def is_conceded(self) -> bool:
        """Whether the round ended with its moves unfinished."""
        return self in (Ending.RESIGNED, Ending.LEFT, Ending.TIME)


class Outcome(Record, frozen=True):
    winner: Side | None
    reason: Ending

    @property
    def result(self) -> Result:
        return Result(self.winner.value) if self.winner else Result.DRAW
