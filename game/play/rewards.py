"""What a human's drop earns."""

from enum import Enum

from game.i18n import _
from game.rules.board import Position

_CENTRE_COLUMNS = (2, 3, 4)


class Reward(Enum):
    WIN = "win"
    BLOCK = "block"
    BEST = "best"
    CENTRE = "centre"
    PUZZLE = "puzzle"

    @property
    def tokens(self) -> int:
        return {Reward.WIN: 5, Reward.BLOCK: 2, Reward.PUZZLE: 2}.get(self, 1)

    @property
    def title(self) -> str:
        return (_("Win"), _("Block"), _("Best move"), _("Center"), _("Solved"))[
            list(Reward).index(self)
        ]


def reward_for(position: Position, column: int, best: tuple[int, ...]) -> Reward | None:
    """Only the highest reward counts."""
    if column in position.winning_columns(position.turn):
        return Reward.WIN
    if column in position.winning_columns(position.turn.other):
        return Reward.BLOCK
    if column in best:
        return Reward.BEST
    return Reward.CENTRE if column in _CENTRE_COLUMNS else None
