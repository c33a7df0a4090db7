"""Finds the best columns, for a hint and for the best-move reward."""

from dataclasses import dataclass, replace

from game.ai.coach.analyst import analyst_for
from game.ai.coach.good_moves import GoodMove, good_move_of
from game.ai.coach.solver_verdicts import blocking_first
from game.ai.exact.solver import WIN, Solver, Verdict
from game.rules.fourdrop.moves import Move, legal_columns, move_with
from game.rules.fourdrop.position import Position
from game.rules.power import Power


@dataclass(frozen=True)
class Hint:
    column: int
    best: tuple[int, ...]  # Every column that is as good.
    verdict: Verdict
    moves_to_win: int | None = None
    only: bool = False  # Every other column loses.
    good_move: GoodMove | None = None  # Only `explained` looks for it.


def _drop(position: Position, column: int, extra_turn: bool) -> Move:
    return move_with(position, [Power.EXTRA_TURN] * extra_turn, column)


def advise(position: Position, extra_turn: bool = False, engine: Solver | None = None) -> Hint:
    specs = _drop(position, 0, extra_turn).specs
    best, verdict, losing = analyst_for(position.variant, engine).best_columns(position, specs)
    column = blocking_first(position, best)
    others = {*legal_columns(position, specs)} - {column}
    plies = verdict.plies if verdict.outcome == WIN else None
    moves_to_win = plies and plies // 2 + 1
    return Hint(column, tuple(best), verdict, moves_to_win, bool(others) and others <= {*losing})


def explained(position: Position, extra_turn: bool = False) -> Hint:
    """The advice, with its short reason if it has one."""
    hint = advise(position, extra_turn)
    return replace(hint, good_move=good_move_of(position, _drop(position, hint.column, extra_turn)))
