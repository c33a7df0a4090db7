"""The Perfect bot."""

from random import Random

from game.ai.coach.adviser import advise
from game.ai.exact import solver
from game.ai.exact.solver import DRAW, WIN, Solver
from game.rules.fourdrop.position import Position

_TRAP_NODES = 900_000


def choose_column(position: Position, rng: Random, engine: Solver | None = None) -> int:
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
