"""How well a bot plays."""

from enum import Enum

from game.i18n import _


class Level(Enum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    PERFECT = "perfect"

    @property
    def rank(self) -> int:
        return list(Level).index(self)

    @property
    def title(self) -> str:
        return (_("Easy"), _("Normal"), _("Hard"), _("Perfect"))[self.rank]
