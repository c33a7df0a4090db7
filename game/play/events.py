"""What happens in Four Drop. A scene hands these to the store, the mixer and the board."""

from dataclasses import dataclass

from game.rules.board import Position
from game.rules.moves import Move


@dataclass(frozen=True)
class Moved:
    move: Move
    before: Position
    after: Position


@dataclass(frozen=True)
class Refused:
    reason: str
    column: int | None = None


Event = Moved | Refused
