"""Verdicts on the moves of a Duel. These are jobs for the worker."""

from game.ai.engine import jobs
from game.ai.exact.solver import Verdict
from game.ai.exact.bitboard import bit
from game.rules.fourdrop.duel import DuelPosition
from game.rules.fourdrop.moves import Move, touched_row
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.powers import powers_in

# Two estimates that are this close count as one, even if a threshold lies between them.
_NOISE = 120


def move_verdicts(position: DuelPosition) -> dict[Move, Verdict]:
    """Every legal move, the best first. Of equal moves, a plain drop comes before a power."""
    ratings = jobs.rate_moves(position)
    moves = sorted(ratings, key=lambda move: (-ratings[move].score, len(powers_in(move))))
    best, verdicts = ratings[moves[0]], {}
    for move in moves:
        rating = ratings[move]
        guess = best.outcome if best.score - rating.score < _NOISE else rating.outcome
        proven = Verdict(rating.outcome, rating.plies)
        verdicts[move] = proven if rating.proven else Verdict(guess=guess)
    return verdicts


def opens_a_chip(position: Position, move: Move) -> bool:
    """Whether it is a plain drop right under a chip, which the other side can then land on."""
    if not isinstance(position, DuelPosition) or powers_in(move):
        return False
    return bool(position.chips & bit(move.column, touched_row(position, move) + 1))


def drops_among(verdicts: dict[Move, Verdict]) -> dict[int, Verdict]:
    return {move.column: verdict for move, verdict in verdicts.items() if not powers_in(move)}
