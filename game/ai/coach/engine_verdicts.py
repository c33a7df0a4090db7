"""The engine's verdicts, for every variant that the solver does not know."""

from game.ai.engine import jobs
from game.ai.exact.solver import DRAW, LOSS, WIN, Verdict
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import PowerSpec

# Two estimates that are this close count as one, even if a threshold lies between them.
_NOISE = 120


class EngineAnalyst:
    def verdict(self, position: Position) -> Verdict:
        return final_verdict(position) or best_of(self.move_verdicts(position))

    def move_verdicts(self, position: Position) -> dict[Move, Verdict]:
        """Every legal move, the best first. Of equal moves, a plain drop comes before a power."""
        ratings = jobs.rate_moves(position)
        moves = sorted(ratings, key=lambda move: (-ratings[move].score, len(move.specs)))
        best, verdicts = ratings[moves[0]], {}
        for move in moves:
            verdict = ratings[move].verdict
            is_as_good = not verdict.proven and best.score - ratings[move].score < _NOISE
            verdicts[move] = Verdict(guess=best.verdict.likely) if is_as_good else verdict
        return verdicts

    def best_columns(
        self, position: Position, specs: tuple[PowerSpec, ...] = ()
    ) -> tuple[list[int], Verdict, list[int]]:
        rated = self.move_verdicts(position)
        columns = {m.column: v for m, v in rated.items() if m.specs == specs} or drops_among(rated)
        (first, verdict), overall = next(iter(columns.items())), best_of(rated)
        best = [c for c, each in columns.items() if each == verdict and each.exact] or [first]
        # That the best drop draws or loses says nothing while another move might do better.
        verdict = verdict if verdict.outcome in (WIN, overall.outcome) else Verdict()
        return best, verdict, [c for c, each in columns.items() if each.outcome == LOSS]

    def best_line(self, position: Position, moves: int) -> Line:
        return jobs.best_line(position, moves)


def final_verdict(position: Position) -> Verdict | None:
    if not (result := position.result):
        return None
    return Verdict(WIN if result.winner is position.turn else LOSS if result.winner else DRAW, 0)


def best_of(verdicts: dict[Move, Verdict]) -> Verdict:
    """Anything short of a win is proven only if no other move might be better."""
    first, *others = verdicts.values()
    stands = first.outcome == WIN or all(verdict.proven for verdict in others)
    return first if stands else Verdict(guess=first.likely)


def opens_a_chip(position: Position, move: Move) -> bool:
    """Whether it is a plain drop right under a chip, which the other side can then land on."""
    above = position.grid.bit(move.column, position.height(move.column) + 1)
    return not move.specs and bool(position.chips & above)


def drops_among(verdicts: dict[Move, Verdict]) -> dict[int, Verdict]:
    return {move.column: verdict for move, verdict in verdicts.items() if not move.specs}
