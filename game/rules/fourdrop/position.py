"""A Four Drop position."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Self

from game.rules.fourdrop import bitboard
from game.rules.fourdrop.bitboard import COLUMN_CELLS, COLUMNS, FULL_BOARD, ROWS, Cell, bit


class Side(Enum):
    RED = "R"
    YELLOW = "Y"

    @property
    def other(self) -> "Side":
        return Side.YELLOW if self is Side.RED else Side.RED


class Result(Enum):
    RED = "R"
    YELLOW = "Y"
    DRAW = "draw"

    @property
    def winner(self) -> Side | None:
        return None if self is Result.DRAW else Side(self.value)


@dataclass(frozen=True, slots=True)
class Position:
    """The discs and the side to move, which powers keep from following the disc count."""

    red: int = 0
    yellow: int = 0
    turn: Side = Side.RED

    def discs(self, side: Side) -> int:
        return self.red if side is Side.RED else self.yellow

    @property
    def mine(self) -> int:
        return self.discs(self.turn)

    @property
    def theirs(self) -> int:
        return self.discs(self.turn.other)

    @property
    def taken(self) -> int:
        return self.red | self.yellow

    def at(self, column: int, row: int) -> Side | None:
        cell = bit(column, row)
        return Side.RED if self.red & cell else Side.YELLOW if self.yellow & cell else None

    def height(self, column: int) -> int:
        return (self.taken & COLUMN_CELLS[column]).bit_count()

    def top(self, column: int) -> Side | None:
        height = self.height(column)
        return self.at(column, height - 1) if height else None

    @property
    def open_columns(self) -> list[int]:
        return bitboard.columns_of(bitboard.landing_cells(self.taken))

    def winning_columns(self, side: Side) -> list[int]:
        """The columns in which a drop by `side` would make four."""
        wins = bitboard.threats(self.discs(side), self.taken)
        return bitboard.columns_of(wins & bitboard.landing_cells(self.taken))

    @property
    def safe_columns(self) -> list[int]:
        """The drops that leave the opponent no immediate win."""
        return bitboard.columns_of(bitboard.safe_landings(self.theirs, self.taken))

    @property
    def result(self) -> Result | None:
        if bitboard.has_four(self.red):
            return Result.RED
        if bitboard.has_four(self.yellow):
            return Result.YELLOW
        return Result.DRAW if self.taken == FULL_BOARD else None

    @property
    def winning_cells(self) -> list[Cell]:
        """The cells of every completed line."""
        cells = 0
        for line in (*bitboard.fours(self.red), *bitboard.fours(self.yellow)):
            cells |= line
        return list(bitboard.cells_of(cells))

    @property
    def cells(self) -> str:
        """The 42 cells as `.`, `R` and `Y`, top row first."""
        sides = (self.at(column, row) for row in reversed(range(ROWS)) for column in range(COLUMNS))
        return "".join(side.value if side else "." for side in sides)

    def mirror_image(self) -> Self:
        return replace(self, red=bitboard.mirrored(self.red), yellow=bitboard.mirrored(self.yellow))

    def __str__(self) -> str:
        return f"{self.cells} {self.turn.value}"
