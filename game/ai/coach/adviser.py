"""Finds the best columns, for a hint and for the best-move reward."""

from dataclasses import dataclass, replace

from game.ai.coach.merits import Merit, merit_of
from game.ai.exact import estimate, solver
from game.ai.exact.solver import LOSS, WIN, Bounds, Solver, Verdict
from game.rules.fourdrop.moves import Kind, Move, play
from game.rules.fourdrop.position import Position

NODES = 14_000_000
_NODES_OUT_OF_REACH = 8_000_000
_DISTANCE_NODES = 4_000_000
_TIE_NODES = 3_000_000
_ESTIMATE_DEPTH = 5


@dataclass(frozen=True)
class Hint:
    column: int
    best: tuple[int, ...]  # Every column that is as good.
    verdict: Verdict
    moves_to_win: int | None = None
    only: bool = False  # Every other column loses.
    merit: Merit | None = None  # Only `explained` looks for it.


def estimates(position: Position, extra_turn: bool = False) -> dict[int, int]:
    scores = estimate.score_columns(position, _ESTIMATE_DEPTH)
    for column in scores if extra_turn else ():
        if not (after := play(position, Move(column, Kind.EXTRA))).result:
            scores[column] = max(estimate.score_columns(after, _ESTIMATE_DEPTH - 2).values()) - 1
    return scores


def _prove_best(engine: Solver, position: Position, columns: dict[int, Bounds]) -> None:
    whole = Bounds(position)
    engine.prove([whole], solver.outcome)
    engine.prove([whole], solver.exact, _DISTANCE_NODES)
    if whole.outcome is None:
        return
    for value in columns.values():
        value.high = min(value.high, whole.high)
    # First find one column that attains the score. The others that tie get a smaller budget.
    attains = solver.at_least(whole.low)
    engine.prove(columns.values(), lambda v: None if _floor(columns) >= whole.low else attains(v))
    engine.prove(columns.values(), attains, _TIE_NODES)


def _floor(columns: dict[int, Bounds]) -> int:
    return max(value.low for value in columns.values())


def _prove_best_of_two_drops(engine: Solver, columns: dict[int, Bounds]) -> None:
    def beats_the_best(value: Bounds) -> int | None:
        return solver.exact(value) if value.high >= _floor(columns) else None

    engine.prove(
        columns.values(), lambda value: None if _floor(columns) > 0 else solver.outcome(value)
    )
    engine.prove(columns.values(), beats_the_best, _DISTANCE_NODES)


def advise(position: Position, extra_turn: bool = False, engine: Solver | None = None) -> Hint:
    if wins := position.winning_columns(position.turn):
        return Hint(wins[0], tuple(wins), Verdict(WIN, 1), moves_to_win=1)
    columns = solver.column_bounds(position, Kind.EXTRA if extra_turn else Kind.DROP)
    searched = next(iter(columns.values())).position if extra_turn else position
    budget = solver.budget_for(searched, NODES, _NODES_OUT_OF_REACH)
    engine = (engine or solver.shared_solver()).begin(budget)
    if extra_turn:
        _prove_best_of_two_drops(engine, columns)
    else:
        _prove_best(engine, position, columns)

    floor, ceiling = _floor(columns), max(value.high for value in columns.values())
    proven = floor > 0 or floor == ceiling
    # Once a draw or better is in hand, only the columns proven that good will do.
    secure = proven or floor == 0
    best = [c for c, value in columns.items() if (value.low if secure else value.high) >= floor]
    if not proven:
        scores = estimates(position, extra_turn)
        best = estimate.top_scoring({column: scores[column] for column in best})
    blocks = position.winning_columns(position.turn.other)
    column = next((column for column in best if column in blocks), best[0])
    verdict = columns[column].verdict if proven else Verdict(LOSS if ceiling < 0 else None)
    others_lose = all(value.high < 0 for other, value in columns.items() if other != column)
    plies = verdict.plies if verdict.outcome == WIN else None
    return Hint(
        column=column,
        best=tuple(best),
        verdict=verdict,
        moves_to_win=plies and (plies + 1 + extra_turn) // 2,
        only=others_lose and len(columns) > 1,
    )


def explained(position: Position, extra_turn: bool = False) -> Hint:
    """The advice, with its short reason if it has one."""
    hint = advise(position, extra_turn)
    move = Move(hint.column, Kind.EXTRA if extra_turn else Kind.DROP)
    return replace(hint, merit=merit_of(position, move))
