"""What a hint says, which is also what the best-move reward goes by."""

from dataclasses import dataclass

from game.ai import estimate
from game.i18n import _
from game.rules.bitboard import CENTRE_FIRST
from game.rules.board import Position
from game.rules.moves import Kind, Move, play

_DEPTH = 7


@dataclass(frozen=True)
class Advice:
    column: int
    best: tuple[int, ...]  # Every column that is as good.
    reason: str


def advise(position: Position, extra_turn: bool = False) -> Advice:
    scores = estimate.score_columns(position, _DEPTH)
    for column in scores if extra_turn else ():
        after = play(position, Move(column, Kind.EXTRA))
        if not after.result:
            scores[column] = max(estimate.score_columns(after, _DEPTH - 2).values()) - 1
    best = tuple(estimate.top_scoring(scores))
    column = min(best, key=CENTRE_FIRST.index)
    if column in position.winning_columns(position.turn):
        reason = _("Wins now")
    elif column in position.winning_columns(position.turn.other):
        reason = _("Blocks {side}").format(side=position.turn.other.title)
    else:
        reason = _("Looks strongest")
    return Advice(column, best, reason)
