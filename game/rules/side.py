"""The two sides of either game."""

from enum import Enum


class Side(Enum):
    RED = "R"
    YELLOW = "Y"

    @property
    def other(self) -> "Side":
        return Side.YELLOW if self is Side.RED else Side.RED
