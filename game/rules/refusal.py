"""Why something was refused. `game.text.refusals` has the sentences."""

from enum import Enum, auto
from typing import Any


class RefusedError(ValueError):
    """Nothing has changed. `details` fill the gaps in the reason's sentence."""

    def __init__(self, reason: Enum, **details: Any) -> None:
        super().__init__(reason, details)
        self.reason, self.details = reason, details


class Illegal(Enum):
    """A command that the rules do not allow."""

    ROUND_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOT_IN_THESE_RULES = auto()
    OUT_OF_DATE = auto()
    NO_SIGNAL = auto()
    NO_SUCH_COLUMN = auto()
    COLUMN_FULL = auto()
    COLUMN_EMPTY = auto()
    OWN_DISC = auto()
    THEIR_DISC = auto()
    TOO_HIGH = auto()
    TILE_BROKEN = auto()
    STEP_ECHOED = auto()
    STEP_SPENT = auto()
    NOT_SOLD = auto()
    SHOP_SHUT = auto()
    SHOP_NOT_YET = auto()
    SHOP_SHUT_FOR_GOOD = auto()
    ALREADY_ARMED = auto()
    NOT_ARMED = auto()
    FREEZE_WAITING = auto()
    HINT_SHOWING = auto()
    CANCEL_FIRST = auto()
    NOTHING_TO_POP = auto()
    NOTHING_TO_STEAL = auto()
    NOTHING_TO_PULL = auto()
    MUST_POP = auto()
    NO_COLUMN_LEFT = auto()
    ALL_GLUED = auto()
    TOO_FEW_TOKENS = auto()
    TOKENS_SPENT = auto()
    ICED = auto()
    GLUED = auto()
    A_STONE = auto()
    POWER_MAKES_FOUR = auto()
    POWER_HELPS_THEM = auto()
    ONE_POWER = auto()
    TOO_FEW_CHIPS = auto()
    ONLY_STEALS_MAKE_FOUR = auto()
