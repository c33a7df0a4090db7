"""A depth-limited minimax over a board evaluation: the Hard bot, and every unproven guess."""

from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import CLASSIC
from game.rules.side import Side

WIN = 1000  # Less the plies that it takes, so that quick wins and slow losses score best.
DECIDED = WIN - 100

_GRID = CLASSIC.grid
_FULL, _BOTTOM, _STRIDE = _GRID.full, _GRID.bottom, _GRID.stride
_SIDEWAYS = (_STRIDE, _STRIDE - 1, _STRIDE + 1)
_LINES = tuple(CLASSIC.shapes(Side.RED).among(_FULL))
_ODD_ROWS = _BOTTOM * 0b010101
_EVEN_ROWS = _FULL ^ _ODD_ROWS
_ABOVE_BOTTOM = _FULL ^ _BOTTOM
_CENTRE = _GRID.column_cells[3]
_MIDDLE = sum(_GRID.column_cells[2:5])
_COLUMN_ORDER = tuple(_GRID.column_cells[column] for column in _GRID.centre_first)


def _threats(discs: int, taken: int) -> int:
    """As `Position.threats`, but for lines of four alone, which makes it much quicker."""
    found = discs << 1 & discs << 2 & discs << 3
    for step in _SIDEWAYS:
        before, after = discs << step, discs >> step
        found |= before & before << step & (before << 2 * step | after)
        found |= after & after >> step & (after >> 2 * step | before)
    return found & _FULL & ~taken


def _safe_landings(dangers: int, taken: int) -> int:
    landings = (taken + _BOTTOM) & _FULL
    forced = landings & dangers
    return 0 if forced & forced - 1 else (forced or landings) & ~(dangers >> 1)


def line_building(position: Position, column: int) -> int:
    """How much a drop adds to the fours that are still open to the mover."""
    cell = position.landings & _GRID.column_cells[column]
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
    room, half_built = _FULL ^ rival, 0
    for step in _SIDEWAYS:
        free, both, either = room & room >> step, discs & discs >> step, discs | discs >> step
        far = 2 * step
        starts = free & free >> far & (both | both >> far | either & either >> far)
        half_built += 5 * starts.bit_count()
        if step == _STRIDE:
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
        if taken == _FULL:
            return 0
        theirs = mine ^ taken
        dangers = _threats(theirs, taken)
        moves = _safe_landings(dangers, taken)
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
    taken = position.taken | position.landings & _GRID.column_cells[column]
    waiting = _threats(position.theirs, taken)
    return -negamax(position.theirs, taken, waiting, 1, depth, -WIN, -floor)


def score_columns(position: Position, depth: int) -> dict[int, int]:
    """Each open column's value for the mover, looking `depth` plies ahead."""
    return {c: _search(position, c, depth, keen=False) for c in position.open_columns}


def near_best(position: Position, columns: list[int], depth: int, slack: int) -> dict[int, int]:
    """The columns within `slack` of the best, with their values by the keener search."""
    scores: dict[int, int] = {}
    for column in sorted(columns, key=_GRID.centre_first.index):
        floor = max(scores.values(), default=-WIN) - slack - 1
        scores[column] = _search(position, column, depth, keen=True, floor=floor)
    return {column: scores[column] for column in top_scoring(scores, slack)}


def top_scoring(scores: dict[int, int], slack: int = 0) -> list[int]:
    """The best columns. Undecided scores within `slack` of the best count as equal."""
    best = max(scores.values())
    floor = best if abs(best) > DECIDED else best - slack
    return [column for column, score in scores.items() if score >= floor]
