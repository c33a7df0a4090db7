"""What happens in Four Drop. A scene hands these to the store, the mixer and the board."""

from dataclasses import dataclass

from game.play.powers import Power
from game.play.rewards import Reward
from game.rules.bitboard import Cell
from game.rules.board import Position
from game.rules.moves import Move


@dataclass(frozen=True)
class Moved:
    move: Move
    before: Position
    after: Position
    by_bot: bool = False


@dataclass(frozen=True)
class Refused:
    reason: str
    column: int | None = None


@dataclass(frozen=True)
class Rewound:
    """The round has jumped to another of its positions."""


@dataclass(frozen=True)
class Hinted:
    pass


@dataclass(frozen=True)
class TokenChange:
    key: str  # A change with a key that the store has seen before is not applied again.
    amount: int


@dataclass(frozen=True)
class Bought(TokenChange):
    power: Power


@dataclass(frozen=True)
class Refunded(TokenChange):
    power: Power


@dataclass(frozen=True)
class Rewarded(TokenChange):
    reward: Reward
    cell: Cell


Event = Moved | Rewound | Refused | Hinted | Bought | Refunded | Rewarded
