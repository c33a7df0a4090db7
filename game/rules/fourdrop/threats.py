"""Threats as a person sees them: the empty hole, and the line of four that it would finish."""

from dataclasses import dataclass

from game.rules.fourdrop.bitboard import (
    FULL_BOARD,
    Cell,
    bit,
    cells_of,
    fours,
    landing_cells,
    threats,
)
from game.rules.fourdrop.position import Position, Side

_EVERY_FOUR = tuple(fours(FULL_BOARD))


@dataclass(frozen=True)
class Threat:
    """Three discs of a side, and the hole that would make them four. Both are bitboards."""

    side: Side
    four: int
    hole: int

    @property
    def cell(self) -> Cell:
        return next(cells_of(self.hole))

    @property
    def column(self) -> int:
        return self.cell[0]

    @property
    def row(self) -> int:
        return self.cell[1]

    @property
    def ends(self) -> tuple[Cell, Cell]:
        first, *_, last = cells_of(self.four)
        return first, last


def threats_at(position: Position, side: Side, holes: int) -> tuple[Threat, ...]:
    """One for each of the holes that would make four."""
    discs = position.discs(side)
    found = (bit(*cell) for cell in cells_of(holes & threats(discs, position.taken)))
    return tuple(Threat(side, next(fours(discs | hole)), hole) for hole in found)


def playable_threats(position: Position, side: Side) -> tuple[Threat, ...]:
    return threats_at(position, side, landing_cells(position.taken))


def waiting_threats(position: Position, side: Side) -> tuple[Threat, ...]:
    return threats_at(position, side, ~landing_cells(position.taken))


def every_line_of(position: Position, threat: Threat) -> list[Threat]:
    """One hole may finish several fours."""
    lines = fours(position.discs(threat.side) | threat.hole)
    return [Threat(threat.side, four, threat.hole) for four in lines if four & threat.hole]


def threats_in(position: Position) -> list[Threat]:
    """Every line that either side threatens, whether or not a drop can reach it yet."""
    found = (threat for side in Side for threat in threats_at(position, side, FULL_BOARD))
    return [line for threat in found for line in every_line_of(position, threat)]


def fours_through(hole: Cell) -> int:
    """How many lines of four pass through the hole on an empty board."""
    return sum(bool(four & bit(*hole)) for four in _EVERY_FOUR)
