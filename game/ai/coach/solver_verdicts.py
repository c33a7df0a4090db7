"""The exact solver's verdicts. They assume plain drops from the position on."""

from game.ai.exact import estimate, solver
from game.ai.exact.solver import DRAW, LOSS, WIN, Bounds, Solver, Verdict
from game.rules.fourdrop.moves import Line, Move, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import PowerSpec
from game.system.data import Record

NODES = 14_000_000
_HINT_OUT_OF_REACH, _HINT_DISTANCE, _HINT_TIES = 8_000_000, 4_000_000, 3_000_000
_REVIEW_OUT_OF_REACH, _REVIEW_DISTANCE = 400_000, 1_200_000
_ESTIMATE_DEPTH = 5
_CLEAR_LEAD = 14  # In the estimate's points.


class SolverAnalyst(Record, frozen=True):
    own_solver: Solver | None = None

    def verdict(self, position: Position) -> Verdict:
        """The outcome alone, or a guess at it."""
        engine = self._begin(position, _REVIEW_OUT_OF_REACH)
        engine.prove([value := Bounds(position)], solver.outcome)
        if value.outcome is not None:
            return Verdict(value.outcome)
        score = max(estimates(position).values())
        guess = DRAW if abs(score) < _CLEAR_LEAD else WIN if score > 0 else LOSS
        return Verdict(guess=max(value.low, min(value.high, guess)))

    def move_verdicts(self, position: Position) -> dict[Move, Verdict]:
        engine = self._begin(position, _REVIEW_OUT_OF_REACH)
        columns = solver.column_bounds(position)
        engine.prove(columns.values(), solver.outcome)
        engine.prove(columns.values(), solver.exact, _REVIEW_DISTANCE)
        return {Move(column): value.verdict for column, value in columns.items()}

    def best_columns(
        self, position: Position, specs: tuple[PowerSpec, ...] = ()
    ) -> tuple[list[int], Verdict, list[int]]:
        """The best columns for a drop with these powers, their verdict, and the ones that lose."""
        if wins := position.winning_columns(position.turn):
            return wins, Verdict(WIN, 1), []
        columns = solver.column_bounds(position, specs)
        searched = next(iter(columns.values())).position if specs else position
        engine = self._begin(searched, _HINT_OUT_OF_REACH)
        if specs:
            _prove_best_of_two_drops(engine, columns)
        else:
            _prove_best(engine, position, columns)
        floor, ceiling = _floor(columns), max(value.high for value in columns.values())
        proven = floor > 0 or floor == ceiling
        # Once a draw or better is in hand, only the columns proven that good will do.
        secure = proven or floor == 0
        best = [c for c, value in columns.items() if (value.low if secure else value.high) >= floor]
        losing = [column for column, value in columns.items() if value.high < 0]
        if proven:
            return best, columns[blocking_first(position, best)].verdict, losing
        scores = estimates(position, specs)
        best = estimate.top_scoring({column: scores[column] for column in best})
        return best, Verdict(LOSS if ceiling < 0 else None), losing

    def best_line(self, position: Position, moves: int) -> Line:
        """How best play goes on, as far as it is proven."""
        line = Line(position)
        while not line.end.result and len(line.moves) < moves:
            best, verdict, _losing = self.best_columns(line.end)
            if verdict.outcome is None:
                break
            line = line.then(Move(blocking_first(line.end, best)))
        return line

    def _begin(self, position: Position, out_of_reach: int) -> Solver:
        budget = solver.budget_for(position, NODES, out_of_reach)
        return (self.own_solver or solver.shared_solver()).begin(budget)


def blocking_first(position: Position, best: list[int]) -> int:
    """Of equal columns, a block is the one that a person would play. A win needs none."""
    needless = position.winning_columns(position.turn)
    blocks = [] if needless else position.winning_columns(position.turn.other)
    return max(best, key=blocks.__contains__)


def estimates(position: Position, specs: tuple[PowerSpec, ...] = ()) -> dict[int, int]:
    scores = estimate.score_columns(position, _ESTIMATE_DEPTH)
    for column in scores if specs else ():
        if not (after := play(position, Move(column, specs))).result:
            scores[column] = max(estimate.score_columns(after, _ESTIMATE_DEPTH - 2).values()) - 1
    return scores


def _prove_best(engine: Solver, position: Position, columns: dict[int, Bounds]) -> None:
    whole = Bounds(position)
    engine.prove([whole], solver.outcome)
    engine.prove([whole], solver.exact, _HINT_DISTANCE)
    if whole.outcome is None:
        return
    for value in columns.values():
        value.high = min(value.high, whole.high)
    # First find one column that attains the score. The others that tie get a smaller budget.
    attains = solver.at_least(whole.low)
    engine.prove(columns.values(), lambda v: None if _floor(columns) >= whole.low else attains(v))
    engine.prove(columns.values(), attains, _HINT_TIES)


def _floor(columns: dict[int, Bounds]) -> int:
    return max(value.low for value in columns.values())


def _prove_best_of_two_drops(engine: Solver, columns: dict[int, Bounds]) -> None:
    def beats_the_best(value: Bounds) -> int | None:
        return solver.exact(value) if value.high >= _floor(columns) else None

    engine.prove(
        columns.values(), lambda value: None if _floor(columns) > 0 else solver.outcome(value)
    )
    engine.prove(columns.values(), beats_the_best, _HINT_DISTANCE)
