"""A depth-limited minimax over a board evaluation: the Hard bot, and every unproven guess."""

from game.rules.bitboard import (
    BOTTOM_ROW,
    CENTRE_FIRST,
    COLUMN_CELLS,
    FULL_BOARD,
    fours,
    landing_cells,
    safe_landings,
    threats,
)
from game.rules.board import Position

WIN = 1000  # Less the plies that it takes, so that quick wins and slow losses score best.
DECIDED = WIN - 100

_LINES = tuple(fours(FULL_BOARD))
_ODD_ROWS = BOTTOM_ROW * 0b010101
_EVEN_ROWS = FULL_BOARD ^ _ODD_ROWS
_CENTRE = COLUMN_CELLS[3]
_MIDDLE = COLUMN_CELLS[2] | COLUMN_CELLS[3] | COLUMN_CELLS[4]
_COLUMN_ORDER = tuple(COLUMN_CELLS[column] for column in CENTRE_FIRST)


def line_building(position: Position, column: int) -> int:
    """How much a drop adds to the fours that are still open to the mover."""
    cell = landing_cells(position.taken) & COLUMN_CELLS[column]
    open_lines = (line for line in _LINES if line & cell and not line & position.theirs)
    return sum(1 + (line & position.mine).bit_count() ** 2 for line in open_lines)


def _worth(discs: int, taken: int, own_rows: int) -> int:
    waiting = threats(discs, taken)
    return (
        6 * waiting.bit_count()
        + 10 * (waiting & own_rows).bit_count()
        + 2 * (discs & _CENTRE).bit_count()
        + 2 * (discs & _MIDDLE).bit_count()
    )


def _evaluate(mine: int, theirs: int, taken: int) -> int:
    # As the board fills, whoever moves on an even disc count is left the odd rows.
    my_rows = _EVEN_ROWS if taken.bit_count() & 1 else _ODD_ROWS
    return _worth(mine, taken, my_rows) - _worth(theirs, taken, FULL_BOARD ^ my_rows)


def _negamax(mine: int, taken: int, depth: int, ply: int, alpha: int, beta: int) -> int:
    """The value for a mover who has no immediate win."""
    if taken == FULL_BOARD:
        return 0
    theirs = mine ^ taken
    moves = safe_landings(theirs, taken)
    if not moves:
        return -(WIN - ply - 2)
    if depth <= 0:
        return _evaluate(mine, theirs, taken)
    for column in _COLUMN_ORDER:
        if cell := moves & column:
            alpha = max(alpha, -_negamax(theirs, taken | cell, depth - 1, ply + 1, -beta, -alpha))
            if alpha >= beta:
                break
    return alpha


def score_columns(position: Position, depth: int) -> dict[int, int]:
    """Each open column's value for the mover, looking `depth` plies ahead."""
    wins, safe = position.winning_columns(position.turn), position.safe_columns
    scores = {}
    for column in position.open_columns:
        if column in wins:
            scores[column] = WIN - 1
        elif column not in safe:
            scores[column] = -(WIN - 2)
        else:
            taken = position.taken | landing_cells(position.taken) & COLUMN_CELLS[column]
            scores[column] = -_negamax(position.theirs, taken, depth - 1, 1, -WIN, WIN)
    return scores


def top_scoring(scores: dict[int, int], slack: int = 0) -> list[int]:
    """The best columns. Undecided scores within `slack` of the best count as equal."""
    best = max(scores.values())
    floor = best if abs(best) > DECIDED else best - slack
    return [column for column, score in scores.items() if score >= floor]
