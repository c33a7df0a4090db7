"""Finds a side's winning shapes among its discs, at every place on the board at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.rules.fourdrop.grid import Cell, Grid

DIRECTIONS = {"upright": (0, 1), "level": (1, 0), "falling": (1, -1), "rising": (1, 1)}


class Pattern(NamedTuple):
    """A shape covers the bits `anchor + offset`, for any anchor at which it fits the board."""

    anchors: int
    offsets: tuple[int, ...]


def _pattern(grid: Grid, cells: Sequence[Cell]) -> Pattern:
    left, low = min(cells)
    steps, board = [(x - left, y - low) for x, y in sorted(cells)], set(grid.cells_of(grid.full))
    fitting = (at for at in board if all((at[0] + x, at[1] + y) in board for x, y in steps))
    anchors = sum(grid.bit(*at) for at in fitting)
    return Pattern(anchors, tuple(grid.stride * x + y for x, y in steps))


def is_straight(cells: Sequence[Cell]) -> bool:
    """Whether the cells, in order, are an unbroken line."""
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)}
    return len(steps) == 1 and steps <= set(DIRECTIONS.values())


def drawn_cells(rows: Sequence[str]) -> list[Cell]:
    return [(x, -y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]


def wrapped_lines(grid: Grid, line: int) -> list[list[Cell]]:
    """The lines that leave by the right side and come back by the left."""
    starts = range(grid.columns - line + 1, grid.columns) if line <= grid.columns else ()
    slopes = [y for x, y in DIRECTIONS.values() if x]
    return [[((x + n) % grid.columns, y * n) for n in range(line)] for x in starts for y in slopes]


class WinningShapes:
    def __init__(self, lines: Iterable[Pattern], others: Iterable[Pattern] = ()) -> None:
        self.lines, self.others = tuple(lines), tuple(others)
        self._fitting = [pattern for pattern in self.lines + self.others if pattern.anchors]

    @cached_property
    def unusual(self) -> "WinningShapes":
        """All but the straight lines."""
        return WinningShapes((), self.others)

    def among(self, discs: int) -> Iterator[int]:
        """Every whole shape among the discs. A run of five holds two lines of four."""
        for anchors, offsets in self._fitting:
            for offset in offsets:
                anchors &= discs >> offset
            while anchors:
                yield sum((anchors & -anchors) << offset for offset in offsets)
                anchors &= anchors - 1

    # Every move that is tried in a position asks about the same discs. All rules share these two
    # caches, or each set of rules that was ever played would keep its own.
    @lru_cache(maxsize=256)  # noqa: B019
    def is_among(self, discs: int) -> bool:
        return any(self.among(discs))

    @lru_cache(maxsize=256)  # noqa: B019
    def completions(self, discs: int) -> int:
        """The cells, empty or not, in which one more disc would make a shape."""
        found = 0
        for whole, offsets in self._fitting:
            nearly = 0
            for offset in offsets:
                there = discs >> offset
                nearly, whole = nearly & there | whole, whole & there
            for offset in offsets if nearly else ():
                found |= nearly << offset
        return found & ~discs


@lru_cache(maxsize=16)  # The worker gets a fresh copy of the variant with each job.
def shapes_on(
    grid: Grid, line: int, drawings: tuple[tuple[str, ...], ...], wraps: bool
) -> WinningShapes:
    """Its lines are in the order of `DIRECTIONS`."""
    lines = [[(x * n, y * n) for n in range(line)] for x, y in DIRECTIONS.values()]
    others = [*map(drawn_cells, drawings), *(wrapped_lines(grid, line) if wraps else ())]
    return WinningShapes(*([_pattern(grid, cells) for cells in each] for each in (lines, others)))
