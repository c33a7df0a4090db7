"""Threats as a person sees them: the empty hole, and the winning shape that it would finish."""

from functools import lru_cache

from game.rules.fourdrop.grid import Cell, Grid
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.shapes import is_straight
from game.rules.fourdrop.variant import CLASSIC
from game.rules.side import Side
from game.system.data import Record


class Threat(Record, frozen=True):
    """Both `shape` and `hole` are sets of cells on the grid."""

    side: Side
    shape: int
    hole: int
    grid: Grid

    @property
    def cell(self) -> Cell:
        return next(self.grid.cells_of(self.hole))

    @property
    def column(self) -> int:
        return self.cell[0]

    @property
    def row(self) -> int:
        return self.cell[1]

    @property
    def cells(self) -> list[Cell]:
        return list(self.grid.cells_of(self.shape))

    @property
    def is_four(self) -> bool:
        return len(self.cells) == 4 and is_straight(self.cells)


def _finished_by(position: Position, side: Side, hole: int) -> list[Threat]:
    shapes = position.variant.shapes(side).among(position.discs(side) | hole)
    return [Threat(side, shape, hole, position.grid) for shape in shapes if shape & hole]


def threats_at(position: Position, side: Side, holes: int) -> tuple[Threat, ...]:
    """One for each of the holes that would win."""
    cells = position.grid.cells_of(holes & position.threats(side))
    return tuple(_finished_by(position, side, position.grid.bit(*cell))[0] for cell in cells)


def playable_threats(position: Position, side: Side) -> tuple[Threat, ...]:
    return threats_at(position, side, position.landings)


def waiting_threats(position: Position, side: Side) -> tuple[Threat, ...]:
    return threats_at(position, side, ~position.landings)


def every_line_of(position: Position, threat: Threat) -> list[Threat]:
    """One hole may finish several shapes."""
    return _finished_by(position, threat.side, threat.hole)


def threats_in(position: Position) -> list[Threat]:
    """Every shape that either side threatens, whether or not a drop can reach it yet."""
    found = (each for side in Side for each in threats_at(position, side, position.grid.full))
    return [line for threat in found for line in every_line_of(position, threat)]


@lru_cache(maxsize=8)
def unusual_threats(position: Position) -> list[Threat]:
    """Those of shapes that are not a plain line. A round that is over has none."""
    shapes, found = position.variant.shapes, () if position.outcome else threats_in(position)
    return [each for each in found if shapes(each.side).unusual.is_among(each.shape)]


def fours_through(hole: Cell) -> int:
    """How many lines of four pass through the hole on an empty Classic board."""
    fours = CLASSIC.shapes(Side.RED).among(CLASSIC.grid.full)
    return sum(bool(four & CLASSIC.grid.bit(*hole)) for four in fours)
