"""A depth-limited minimax over a board evaluation: the Hard bot, and every unproven guess."""

from game.ai.exact.bitboard import (
    BOTTOM_ROW,
    CENTRE_FIRST,
    COLUMN_CELLS,
    DIRECTIONS,
    FULL_BOARD,
    STRIDE,
    fours,
    landing_cells,
    safe_from,
    threats,
)
from game.rules.fourdrop.position import Position

WIN = 1000  # Less the plies that it takes, so that quick wins and slow losses score best.
DECIDED = WIN - 100

_LINES = tuple(fours(FULL_BOARD))
_ODD_ROWS = BOTTOM_ROW * 0b010101
_EVEN_ROWS = FULL_BOARD ^ _ODD_ROWS
_ABOVE_BOTTOM = FULL_BOARD ^ BOTTOM_ROW
_CENTRE = COLUMN_CELLS[3]
_MIDDLE = COLUMN_CELLS[2] | COLUMN_CELLS[3] | COLUMN_CELLS[4]
_COLUMN_ORDER = tuple(COLUMN_CELLS[column] for column in CENTRE_FIRST)


def line_building(position: Position, column: int) -> int:
    """How much a drop adds to the fours that are still open to the mover."""
    cell = landing_cells(position.taken) & COLUMN_CELLS[column]
    open_lines = (line for line in _LINES if line & cell and not line & position.theirs)
    return sum(1 + (line & position.mine).bit_count() ** 2 for line in open_lines)


def _plain_worth(discs: int, rival: int, waiting: int, own_rows: int) -> int:
    """Rates one side from its discs, its threats, and the rows that will be left to it."""
    return (
        6 * waiting.bit_count()
        + 10 * (waiting & own_rows).bit_count()
        + 2 * (discs & _CENTRE).bit_count()
        + 2 * (discs & _MIDDLE).bit_count()
    )


def _keen_worth(discs: int, rival: int, waiting: int, own_rows: int) -> int:
    """Also counts the half-built fours, and makes more of a threat that will come due."""
    room, half_built = FULL_BOARD ^ rival, 0
    for step in DIRECTIONS[1:]:
        free, both, either = room & room >> step, discs & discs >> step, discs | discs >> step
        far = 2 * step
        starts = free & free >> far & (both | both >> far | either & either >> far)
        half_built += 5 * starts.bit_count()
        if step == STRIDE:
            # A four along a row of its own is likely to end in a threat that comes due.
            half_built += 18 * (starts & own_rows & _ABOVE_BOTTOM).bit_count()
    return (
        3 * waiting.bit_count()
        + 36 * (waiting & own_rows).bit_count()
        + half_built
        + 9 * (discs & _CENTRE).bit_count()
    )


def _search(position: Position, column: int, depth: int, keen: bool, floor: int = -WIN) -> int:
    """The drop's value for the mover. One that is no better than `floor` is not worked out."""
    worth = _keen_worth if keen else _plain_worth

    def negamax(
        mine: int, taken: int, waiting: int, ply: int, horizon: int, alpha: int, beta: int
    ) -> int:
        """The value for a mover who has no immediate win, and whose threats are `waiting`."""
        if taken == FULL_BOARD:
            return 0
        theirs = mine ^ taken
        dangers = threats(theirs, taken)
        moves = safe_from(dangers, taken)
        if not moves:
            return -(WIN - ply - 2)
        if keen and moves & dangers:
            # A forced block is free, or a run of threats would push a trap out of sight.
            horizon += 1
        if ply >= horizon:
            # As the board fills, whoever moves on an even disc count is left the odd rows.
            rows = _EVEN_ROWS if taken.bit_count() & 1 else _ODD_ROWS
            return worth(mine, theirs, waiting, rows) - worth(theirs, mine, dangers, ~rows)
        for cells in _COLUMN_ORDER:
            if cell := moves & cells:
                left = dangers & ~cell
                value = -negamax(theirs, taken | cell, left, ply + 1, horizon, -beta, -alpha)
                if value >= beta:
                    return value
                if value > alpha:
                    alpha = value
        return alpha

    if column in position.winning_columns(position.turn):
        return WIN - 1
    if column not in position.safe_columns:
        return -(WIN - 2)
    taken = position.taken | landing_cells(position.taken) & COLUMN_CELLS[column]
    return -negamax(position.theirs, taken, threats(position.theirs, taken), 1, depth, -WIN, -floor)


def score_columns(position: Position, depth: int) -> dict[int, int]:
    """Each open column's value for the mover, looking `depth` plies ahead."""
    return {c: _search(position, c, depth, keen=False) for c in position.open_columns}


def near_best(position: Position, columns: list[int], depth: int, slack: int) -> dict[int, int]:
    """The columns within `slack` of the best, with their values by the keener search."""
    scores: dict[int, int] = {}
    for column in sorted(columns, key=CENTRE_FIRST.index):
        floor = max(scores.values(), default=-WIN) - slack - 1
        scores[column] = _search(position, column, depth, keen=True, floor=floor)
    return {column: scores[column] for column in top_scoring(scores, slack)}


def top_scoring(scores: dict[int, int], slack: int = 0) -> list[int]:
    """The best columns. Undecided scores within `slack` of the best count as equal."""
    best = max(scores.values())
    floor = best if abs(best) > DECIDED else best - slack
    return [column for column, score in scores.items() if score >= floor]
