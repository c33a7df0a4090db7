"""Judges the moves of a round. The searching functions here are jobs for the worker."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from game.ai import duel, duel_coach, solver
from game.ai.adviser import NODES, advise, estimates
from game.ai.solver import DRAW, LOSS, WIN, Bounds, Verdict
from game.rules.board import Position, Side
from game.rules.duel import DuelPosition
from game.rules.moves import Line, Move

_NODES_OUT_OF_REACH = 400_000
_DISTANCE_NODES = 1_200_000
_CLEAR_LEAD = 14  # In the estimate's points.
_LINE_PLIES = 7


class Grade(Enum):
    BEST = "best"
    FINE = "fine"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


@dataclass(frozen=True)
class Lead:
    """Who is winning, as the side to move sees it."""

    outcome: int
    proven: bool = True


@dataclass(frozen=True)
class Swing:
    """What a move did to its side's outcome with best play."""

    side: Side
    before: int
    after: int
    proven: bool

    @property
    def error(self) -> Grade | None:
        if self.after >= self.before:
            return None
        return Grade.BLUNDER if self.after == LOSS else Grade.MISTAKE


def _begin(position: Position) -> solver.Solver:
    return solver.shared_solver().begin(solver.budget_for(position, NODES, _NODES_OUT_OF_REACH))


def lead_at(position: Position) -> Lead:
    _begin(position).prove([value := Bounds(position)], solver.outcome)
    if value.outcome is not None:
        return Lead(value.outcome)
    score = max(estimates(position).values())
    guess = DRAW if abs(score) < _CLEAR_LEAD else WIN if score > 0 else LOSS
    return Lead(max(value.low, min(value.high, guess)), proven=False)


def column_verdicts(position: Position) -> dict[int, Verdict]:
    engine, columns = _begin(position), solver.column_bounds(position)
    engine.prove(columns.values(), solver.outcome)
    engine.prove(columns.values(), solver.exact, _DISTANCE_NODES)
    return {column: value.verdict for column, value in columns.items()}


def move_verdicts(position: Position) -> dict[Move, Verdict]:
    """By the solver, or in a Duel by its own engine."""
    if isinstance(position, DuelPosition):
        return duel_coach.move_verdicts(position)
    return {Move(column): verdict for column, verdict in column_verdicts(position).items()}


def best_line(position: Position) -> Line:
    """How best play goes on for a few moves."""
    if isinstance(position, DuelPosition):
        return duel.best_line(position)
    line = Line(position)
    while not line.end.result and len(line.moves) < _LINE_PLIES:
        hint = advise(line.end)
        if hint.verdict.outcome is None:
            break
        line = line.then(Move(hint.column))
    return line


def judge(line: Line, index: int, before: Lead, after: Lead) -> Swing:
    side = line.positions[index].turn
    sign = 1 if line.positions[index + 1].turn is side else -1
    return Swing(side, before.outcome, sign * after.outcome, before.proven and after.proven)


def accuracy(swings: Sequence[Swing], side: Side, with_estimates: bool = False) -> int:
    """docs/coach.md explains the formula."""
    credit = {None: 1.0, Grade.MISTAKE: 0.5, Grade.BLUNDER: 0.0}
    own = (swing for swing in swings if swing.side is side and swing.before != LOSS)
    counted = [credit[swing.error] for swing in own if swing.proven or with_estimates]
    return round(100 * sum(counted) / len(counted)) if counted else 100


def accuracy_in(line: Line, side: Side) -> int:
    leads = [lead_at(position) for position in line.positions]
    swings = [judge(line, i, leads[i], leads[i + 1]) for i in range(len(line.moves))]
    return accuracy(swings, side)
