"""The powers that the game has words, pictures and sounds for. A variant says what each does."""

from enum import Enum
from functools import cached_property


class Power(Enum):
    HINT = "hint"
    FREEZE = "freeze"
    EXTRA_TURN = "extra_turn"
    POP = "pop"
    STEAL = "steal"
    ANVIL = "anvil"
    TRAPDOOR = "trapdoor"
    STONE = "stone"

    @cached_property
    def letter(self) -> str:
        """It stands before the column in a round's code."""
        return "N" if self is Power.STONE else self.name[0]  # It is nobody's, and Steal has the S.


# The powers that a move can use, by their letters.
POWER_LETTERS = {power.letter: power for power in Power if power is not Power.HINT}
