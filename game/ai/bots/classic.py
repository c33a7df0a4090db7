"""The bots of plain Connect Four, on the board of seven columns and six rows."""

from random import Random

from game.ai.bots.levels import Level
from game.ai.coach.adviser import advise
from game.ai.exact import estimate, solver
from game.ai.exact.solver import DRAW, WIN, Solver
from game.rules.commands import Command, Pick
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.variant import Effect

HARD_DEPTH = 6  # And a ply more for each full column, which makes the search that much narrower.
_CENTRE_BONUS = (0, 1, 3, 5, 3, 1, 0)
# The weights of a bot's three best columns. A bot that always took the best could be learned.
_FALLING_WEIGHTS, _EVEN_WEIGHTS = (1.0, 0.6, 0.36), (1.0, 1.0, 1.0)
# How far below its best score Hard will go for variety, when it plays first and second.
_FIRST_SLACK, _SECOND_SLACK = 30, 40
_TRAP_NODES = 900_000


def perfect_column(position: Position, rng: Random, engine: Solver | None = None) -> int:
    """The fastest win. Failing that, the best outcome with the most wrong replies to it."""
    engine = engine or solver.shared_solver()
    hint = advise(position, engine=engine)
    outcome = hint.verdict.outcome
    if outcome in (WIN, None):
        return rng.choice(hint.best)
    # Leaving a four open would count six wrong replies, and fool nobody.
    columns = hint.best if outcome == DRAW else position.safe_columns
    if len(columns) <= 1:
        return hint.column
    after = solver.column_bounds(position)
    replies = {column: solver.column_bounds(after[column].position).values() for column in columns}
    keeps = 0 if outcome == DRAW else 1  # The score that a right reply attains.
    every_reply = [bounds for values in replies.values() for bounds in values]
    engine.prove(every_reply, solver.at_least(keeps), _TRAP_NODES)

    def promise(column: int) -> tuple[float, bool, float]:
        wrong = sum(1 if v.high < keeps else 0.5 if v.low < keeps else 0 for v in replies[column])
        return (wrong, column in hint.best, rng.random())

    return max(columns, key=promise)


def plan(state: Round, level: Level, seed: int, nodes: int = solver.UNLIMITED) -> list[Command]:
    """A bot's turn. It buys nothing."""
    popped = next((m.column for m in state.line.moves[-1:] if m.effect is Effect.REMOVE), None)
    engine = solver.shared_solver().within(nodes) if level is Level.PERFECT else None
    return [Pick(choose_column(state.position, level, seed, popped, engine))]


def choose_column(
    position: Position,
    level: Level,
    seed: int,
    popped: int | None = None,
    engine: Solver | None = None,
) -> int:
    """The bot's drop. `popped` is the column that its opponent has just popped, if any."""
    rng = Random(seed)
    if level is Level.PERFECT and not position.winning_columns(position.turn):
        return perfect_column(position, rng, engine)
    weights = column_weights(position, level, popped)
    return rng.choices(list(weights), list(weights.values()))[0]


def column_weights(position: Position, level: Level, popped: int | None = None) -> dict[int, float]:
    """The columns that a bot below Perfect may play, and how likely each is beside the others."""
    if wins := position.winning_columns(position.turn):
        return dict.fromkeys(wins, 1.0)
    columns = _without_popped(position, popped)
    if level is Level.EASY:
        return dict.fromkeys(columns, 1.0)
    if blocks := position.winning_columns(position.turn.other):
        return dict.fromkeys(blocks, 1.0)
    columns = [column for column in columns if column in position.safe_columns] or columns
    if level is Level.NORMAL:
        return _by_rank(_normal_merits(position, columns), _FALLING_WEIGHTS)
    if position.taken.bit_count() % 2:
        # A line learned by rote works best with the first move, so Hard varies more against it.
        return _by_rank(_hard_merits(position, columns, _SECOND_SLACK), _EVEN_WEIGHTS)
    return _by_rank(_hard_merits(position, columns, _FIRST_SLACK), _FALLING_WEIGHTS)


def _normal_merits(position: Position, columns: list[int]) -> dict[int, float]:
    # Two plies are enough to see a double threat coming, such as an open three.
    scores = estimate.score_columns(position, 2)
    sound = [column for column in columns if scores[column] > -estimate.DECIDED] or columns
    return {column: _shape(position, column) for column in sound}


def _hard_merits(position: Position, columns: list[int], slack: int) -> dict[int, float]:
    depth = HARD_DEPTH + position.grid.columns - len(position.open_columns)
    scores = estimate.near_best(position, columns, depth, slack)
    return {column: score + 0.7 * _shape(position, column) for column, score in scores.items()}


def _shape(position: Position, column: int) -> int:
    return estimate.line_building(position, column) + _CENTRE_BONUS[column]


def _by_rank(merits: dict[int, float], weights: tuple[float, ...]) -> dict[int, float]:
    """Columns of equal merit share a rank."""
    ranks = {c: sum(other > merit for other in merits.values()) for c, merit in merits.items()}
    return {column: weights[rank] for column, rank in ranks.items() if rank < len(weights)}


def _without_popped(position: Position, popped: int | None) -> list[int]:
    """Refilling a popped column at once would make Pop worthless, so it takes a need."""
    needed = popped in position.winning_columns(position.turn.other)
    if needed or position.safe_columns == [popped]:
        return position.open_columns
    return [column for column in position.open_columns if column != popped] or position.open_columns
