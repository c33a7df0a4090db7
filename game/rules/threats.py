"""Threats as a person sees them: the empty hole, and the line of four that it would finish."""

from dataclasses import dataclass

from game.rules import bitboard
from game.rules.bitboard import FULL_BOARD, Cell, bit, cells_of
from game.rules.board import Position, Side

_EVERY_FOUR = tuple(bitboard.fours(FULL_BOARD))


@dataclass(frozen=True)
class Threat:
    side: Side
    hole: Cell
    ends: tuple[Cell, Cell]  # Of the line.


def threats_in(position: Position) -> list[Threat]:
    """Both sides' threats, whether or not a drop can reach them yet."""
    found = []
    for side in Side:
        discs = position.discs(side)
        for hole in cells_of(bitboard.threats(discs, position.taken)):
            for four in bitboard.fours(discs | bit(*hole)):
                if hole in (cells := list(cells_of(four))):
                    found.append(Threat(side, hole, (cells[0], cells[-1])))
    return found


def fours_through(hole: Cell) -> int:
    """How many lines of four pass through the hole on an empty board."""
    return sum(bool(four & bit(*hole)) for four in _EVERY_FOUR)
