"""Positions as people share them: a drawn grid, or a flat list of cells."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.fourdrop.asked_rules import AskedRules
from game.rules.fourdrop.board_lines import (
    EMPTIES,
    PAIRS,
    SIDES,
    BoardLine,
    Kind,
    board_line,
    plain_board,
)
from game.rules.fourdrop.grid import MOST_COLUMNS, Grid
from game.rules.fourdrop.house_rules import house_variant
from game.rules.fourdrop.notation import marked_holes
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.set_up import refuse_floating, side_by_counts, wrong_fixed_discs
from game.rules.fourdrop.unreadable import Unreadable
from game.rules.refusal import RefusedError
from game.rules.side import Side

_LABEL_RUNS = ("0123456789", "123456789", "ABCDEFGHI")
FEWEST_LISTED = 2 * MOST_COLUMNS + 2  # So many cells on one line are a whole board, and no row.


def rows_of(lines: Sequence[BoardLine], asked: AskedRules) -> dict[int, str]:
    """The cells of each row, by its place among the lines. Dashes may be a row or a border."""
    rows = {index: line.marks for index, line in enumerate(lines) if line.kind is Kind.ROW}
    lines_only = [i for i, row in rows.items() if set(row) in ({"-"}, {"_"})]
    others = [row for index, row in rows.items() if index not in lines_only]
    empties = set("".join(row[1:-1] for row in others)) & set(EMPTIES)
    widths = {len(row) for row in others} or {grid.columns for grid in asked.grids}
    for index in lines_only:
        if len(rows[index]) not in widths or (empties and rows[index][0] not in empties):
            del rows[index]
    height = height_of(list(rows.values()), asked)
    for end in (max, min):
        if height and 0 < len(rows) - height <= 2 and end(rows) in lines_only:
            del rows[end(rows)]
    return rows


def height_of(rows: Sequence[str], asked: AskedRules) -> int | None:
    """Of the board that these rows begin, if their width tells."""
    for grid in asked.grids:
        first = _without_labels(rows[: grid.rows])
        if len(first) == grid.rows and {len(row) for row in first} == {grid.columns}:
            return grid.rows
    return None


def _without_labels(rows: Sequence[str]) -> list[str]:
    def is_run(labels: str) -> bool:
        runs = (run[: len(rows)] for run in _LABEL_RUNS)
        return len(rows) > 3 and any(labels in (run, run[::-1]) for run in runs)

    start = int(is_run("".join(row[0] for row in rows)))
    end = -1 if is_run("".join(row[-1] for row in rows)) else None
    return [row[start:end] for row in rows]


def _grid_of(rows: Sequence[str], asked: AskedRules) -> Grid:
    grids, widths = asked.grids, [len(row) for row in rows]
    if len(rows) == 1:
        if grid := next((grid for grid in grids if grid.size == widths[0]), None):
            return grid
        sizes = ", ".join(str(size) for size in sorted(grid.size for grid in grids))
        raise RefusedError(Unreadable.CELL_COUNT, count=widths[0], sizes=sizes)
    width = max(widths, key=widths.count)
    for number, count in enumerate(widths, 1):
        if count != width:
            raise RefusedError(Unreadable.RAGGED, number=number, count=count, width=width)
    if grid := next((g for g in grids if (g.columns, g.rows) == (width, len(rows))), None):
        return grid
    sizes = ", ".join(f"{grid.columns}×{grid.rows}" for grid in grids)
    raise RefusedError(Unreadable.GRID_SIZE, size=f"{width}×{len(rows)}", sizes=sizes)


def _cells_of(marks: str) -> str:
    """As `.`, `R` and `Y`."""
    used = set(marks)
    if used & set("RY") and not used & set(EMPTIES + "X"):
        marks, used = marks.replace("O", "."), used - {"O"}  # It stands for a hole.
    if stray := next((mark for mark in marks if mark not in SIDES and mark not in EMPTIES), None):
        raise RefusedError(Unreadable.NOT_A_CELL, text=stray)
    discs, empties = used - set(EMPTIES), used & set(EMPTIES)
    # One of two kinds of hole may well be meant as a disc: a `0` for an `O`, or a black circle.
    is_doubtful = len(empties) > 1 and ("0" in empties or not discs)
    if is_doubtful or not any(discs <= set(pair) for pair in PAIRS):
        raise RefusedError(Unreadable.MIXED_MARKS, marks=" ".join(sorted(used)))
    return "".join(SIDES[mark].value if mark in SIDES else "." for mark in marks)


def _position_of(cells: str, grid: Grid, asked: AskedRules) -> Position:
    """With no rules asked for, a board is Five in a Row's if it has that game's outer columns."""
    red, yellow = (marked_holes(cells, side.value, grid) for side in Side)
    five = Position(red, yellow, variant=house_variant("five"))
    if not asked.rule_set and grid == five.grid and not wrong_fixed_discs(five):
        return five
    return replace(five, variant=asked.variant(grid))


def _is_sound(position: Position) -> bool:
    return not (position.grid.floating(position.taken) or wrong_fixed_discs(position))


def _side_given(lines: Sequence[BoardLine]) -> Side | None:
    sides = {line.side for line in lines if line.side}
    if len(sides) > 1:
        raise RefusedError(Unreadable.TWO_SIDES)
    return next(iter(sides), None)


def _refuse_others(lines: Sequence[BoardLine], width: int) -> None:
    """A caption is passed over, unless it may name the side to move or be a mistyped row."""
    for line in lines:
        if line.kind is not Kind.OTHER:
            continue
        strays = [mark for mark in line.marks if mark not in SIDES and mark not in EMPTIES]
        if len(line.marks) == width and 0 < len(strays) < width / 2:
            raise RefusedError(Unreadable.NOT_A_CELL, text=strays[0])
        if re.search("RED|YELLOW", line.marks):
            raise RefusedError(Unreadable.UNCLEAR_SIDE)


def read_board(text: str, asked: AskedRules) -> Position | None:
    """None if the text is not drawn or listed as a board is."""
    lines = [board_line(line) for line in plain_board(text).splitlines()]
    rows = _without_labels(list(rows_of(lines, asked).values()))
    if len(rows) < 2 and len("".join(rows)) < FEWEST_LISTED:
        return None
    if len(rows) > 1 and len(rows[0]) >= FEWEST_LISTED > len(rows[-1]):
        rows = ["".join(rows)]  # A long list has been wrapped.
    _refuse_others(lines, len(rows[0]))
    cells, grid = _cells_of("".join(rows)), _grid_of(rows, asked)
    if not _is_sound(position := _position_of(cells, grid, asked)):
        starts = reversed(range(0, grid.size, grid.columns))
        flipped = "".join(cells[start : start + grid.columns] for start in starts)
        if _is_sound(_position_of(flipped, grid, asked)):
            raise RefusedError(Unreadable.UPSIDE_DOWN)
        refuse_floating(position)
        raise RefusedError(Unreadable.FIXED_DISCS)
    return replace(position, turn=_side_given(lines) or side_by_counts(position))
