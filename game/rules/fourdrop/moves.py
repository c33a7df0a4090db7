"""Moves, powers included, and the one function that makes the next position."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property, singledispatch

from game.rules.fourdrop.bitboard import COLUMNS, ROWS, bit
from game.rules.fourdrop.position import Position, Side
from game.rules.refusal import Illegal, RefusedError


class Kind(Enum):
    DROP = ""
    EXTRA = "E"  # A drop that keeps the turn.
    POP = "P"
    STEAL = "S"

    @property
    def drops(self) -> bool:
        return self in (Kind.DROP, Kind.EXTRA)


@dataclass(frozen=True, slots=True)
class Move:
    column: int
    kind: Kind = Kind.DROP
    freezes: bool = False

    def __str__(self) -> str:
        return f"{'F' if self.freezes else ''}{self.kind.value}{self.column + 1}"


@singledispatch
def objection(position: Position, move: Move) -> Illegal | None:
    """Why the move cannot be played, or None if it can. A Duel position has its own answer."""
    column = move.column
    if position.result:
        return Illegal.ROUND_OVER
    if not 0 <= column < COLUMNS:
        return Illegal.NO_SUCH_COLUMN
    if move.kind.drops:
        return Illegal.COLUMN_FULL if position.height(column) == ROWS else None
    if position.height(column) == 0:
        return Illegal.COLUMN_EMPTY
    steals_own = move.kind is Kind.STEAL and position.top(column) is position.turn
    return Illegal.OWN_DISC if steals_own else None


def legal_columns(position: Position, kind: Kind) -> list[int]:
    return [column for column in range(COLUMNS) if not objection(position, Move(column, kind))]


def touched_row(position: Position, move: Move) -> int:
    """The row that the move fills, empties or recolours."""
    return position.height(move.column) - (0 if move.kind.drops else 1)


@singledispatch
def play(position: Position, move: Move) -> Position:
    if reason := objection(position, move):
        raise RefusedError(reason, number=move.column + 1)
    cell = bit(move.column, touched_row(position, move))
    mine = position.mine & ~cell if move.kind is Kind.POP else position.mine | cell
    theirs = position.theirs & ~cell
    red, yellow = (mine, theirs) if position.turn is Side.RED else (theirs, mine)
    return Position(red, yellow, position.turn if move.kind is Kind.EXTRA else position.turn.other)


@dataclass(frozen=True)
class Line:
    """A start and the legal moves played from it."""

    start: Position = Position()  # noqa: RUF009 - a Position is frozen
    moves: tuple[Move, ...] = ()

    def __reduce__(self) -> tuple[object, ...]:
        """It goes to the worker without its positions, which are most of its size."""
        return (Line, (self.start, self.moves))

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """The position before each move, and then the last one."""
        positions = [self.start]
        for move in self.moves:
            positions.append(play(positions[-1], move))
        return tuple(positions)

    @property
    def end(self) -> Position:
        return self.positions[-1]

    def then(self, move: Move) -> "Line":
        longer = Line(self.start, (*self.moves, move))
        # Filling the cache spares each new move a replay of all the earlier ones.
        vars(longer)["positions"] = (*self.positions, play(self.end, move))
        return longer

    def first(self, count: int) -> "Line":
        return replace(self, moves=self.moves[:count])
