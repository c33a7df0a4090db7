"""The two sides of either game."""

from enum import Enum
from functools import cached_property


class Side(Enum):
    RED = "R"
    YELLOW = "Y"

    __hash__ = object.__hash__  # Enum's own is written in Python, and each frame needs many.

    @cached_property
    def other(self) -> "Side":
        return Side.YELLOW if self is Side.RED else Side.RED
