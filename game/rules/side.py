"""The two sides of either game."""

from enum import Enum
from functools import cached_property


class Side(Enum):
    RED = "R"
    YELLOW = "Y"

    @cached_property
    def other(self) -> "Side":
        return Side.YELLOW if self is Side.RED else Side.RED
