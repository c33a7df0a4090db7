"""The Four Drop bots."""

from random import Random

from game.ai import estimate, perfect
from game.ai.levels import Level
from game.ai.solver import Solver
from game.rules.board import Position

LEVELS = tuple(Level)
HARD_DEPTH = 5
_SLACK = 2  # The evaluations are no finer than this, and variety beats memorized lines.
_CENTRE_BONUS = (0, 1, 3, 5, 3, 1, 0)


def choose_column(
    position: Position,
    level: Level,
    seed: int,
    popped: int | None = None,
    engine: Solver | None = None,
) -> int:
    """The bot's drop. `popped` is the column that its opponent has just popped, if any."""
    rng = Random(seed)
    if wins := position.winning_columns(position.turn):
        return rng.choice(wins)
    if level is Level.PERFECT:
        return perfect.choose_column(position, rng, engine)
    columns = _without_popped(position, popped)
    if level is Level.EASY:
        return rng.choice(columns)
    if blocks := position.winning_columns(position.turn.other):
        return rng.choice(blocks)
    if level is Level.NORMAL:
        columns = [column for column in columns if column in position.safe_columns] or columns
    else:
        searched = estimate.score_columns(position, HARD_DEPTH)
        columns = estimate.top_scoring({column: searched[column] for column in columns}, _SLACK)
    shapes = {c: estimate.line_building(position, c) + _CENTRE_BONUS[c] for c in columns}
    return rng.choice(estimate.top_scoring(shapes, _SLACK))


def _without_popped(position: Position, popped: int | None) -> list[int]:
    """Refilling a popped column at once would make Pop worthless, so it takes a need."""
    needed = popped in position.winning_columns(position.turn.other)
    if needed or position.safe_columns == [popped]:
        return position.open_columns
    return [column for column in position.open_columns if column != popped] or position.open_columns
