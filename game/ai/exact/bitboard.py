"""Sets of cells as integers: bit `7 * column + row`, with row 0 at the bottom.

The seventh bit of each column stays clear, so that no line wraps into the next column.
"""

from collections.abc import Iterator

from game.rules.fourdrop.grid import Cell

COLUMNS = 7
ROWS = 6
CELLS = COLUMNS * ROWS
STRIDE = ROWS + 1
DIRECTIONS = (1, STRIDE, STRIDE - 1, STRIDE + 1)

BOTTOM_ROW = sum(1 << STRIDE * column for column in range(COLUMNS))
FULL_BOARD = BOTTOM_ROW * ((1 << ROWS) - 1)
COLUMN_CELLS = tuple(((1 << ROWS) - 1) << STRIDE * column for column in range(COLUMNS))
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)


def bit(column: int, row: int) -> int:
    return 1 << STRIDE * column + row


def cells_of(cells: int) -> Iterator[Cell]:
    """Each (column, row) in the set, left to right and then upwards."""
    while cells:
        yield divmod((cells & -cells).bit_length() - 1, STRIDE)
        cells &= cells - 1


def columns_of(cells: int) -> list[int]:
    return [column for column in range(COLUMNS) if cells & COLUMN_CELLS[column]]


def mirrored(cells: int) -> int:
    return sum(bit(COLUMNS - 1 - column, row) for column, row in cells_of(cells))


def fours(discs: int) -> Iterator[int]:
    """Every line of four among the discs; a run of five holds two."""
    for step in DIRECTIONS:
        pairs = discs & discs >> step
        for column, row in cells_of(pairs & pairs >> 2 * step):
            yield sum(bit(column, row) << step * index for index in range(4))


def has_four(discs: int) -> bool:
    for step in DIRECTIONS:
        pairs = discs & discs >> step
        if pairs & pairs >> 2 * step:
            return True
    return False


def landing_cells(taken: int) -> int:
    """The lowest empty cell of each column that has one."""
    return (taken + BOTTOM_ROW) & FULL_BOARD


def threats(discs: int, taken: int) -> int:
    """The empty cells, playable or not, that would complete a four."""
    found = discs << 1 & discs << 2 & discs << 3
    for step in DIRECTIONS[1:]:
        before, after = discs << step, discs >> step
        found |= before & before << step & (before << 2 * step | after)
        found |= after & after >> step & (after >> 2 * step | before)
    return found & FULL_BOARD & ~taken


def safe_landings(theirs: int, taken: int) -> int:
    """The landing cells after which the opponent cannot win at once."""
    return safe_from(threats(theirs, taken), taken)


def safe_from(dangers: int, taken: int) -> int:
    """The same, where the opponent's threats are already known."""
    landings = landing_cells(taken)
    forced = landings & dangers
    if forced & forced - 1:
        return 0
    return (forced or landings) & ~(dangers >> 1)
