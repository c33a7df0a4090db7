"""Moves, powers included, and the one function that makes the next position."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from game.i18n import _
from game.rules.bitboard import COLUMNS, ROWS, bit
from game.rules.board import Position, Side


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


class IllegalMoveError(ValueError):
    """A well-formed move that the position does not allow. The message is for the player."""


def objection(position: Position, move: Move) -> str | None:
    """Why the move cannot be played, or None if it can."""
    column = move.column
    if position.result:
        reason = _("The round is already over")
    elif not 0 <= column < COLUMNS:
        reason = _("There is no column {number}")
    elif move.kind.drops and position.height(column) == ROWS:
        reason = _("Column {number} is full")
    elif not move.kind.drops and position.height(column) == 0:
        reason = _("Column {number} is empty")
    elif move.kind is Kind.STEAL and position.top(column) is position.turn:
        reason = _("The top disc of column {number} is already yours")
    else:
        return None
    return reason.format(number=column + 1)


def legal_columns(position: Position, kind: Kind) -> list[int]:
    return [column for column in range(COLUMNS) if not objection(position, Move(column, kind))]


def touched_row(position: Position, move: Move) -> int:
    """The row that the move fills, empties or recolours."""
    return position.height(move.column) - (0 if move.kind.drops else 1)


def play(position: Position, move: Move) -> Position:
    if reason := objection(position, move):
        raise IllegalMoveError(reason)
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
        play(self.end, move)
        return replace(self, moves=(*self.moves, move))

    def first(self, count: int) -> "Line":
        return replace(self, moves=self.moves[:count])
