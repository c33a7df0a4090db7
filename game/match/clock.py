"""Clocks: how much time each side has for a round."""

from typing import Annotated

from msgspec import Meta

from game.rules.fourdrop.grid import Value


class TimeControl(Value, frozen=True):
    minutes: Annotated[int, Meta(ge=1, le=60)]
    increment: Annotated[int, Meta(ge=0, le=60)]  # The seconds that each turn adds.

    def __str__(self) -> str:
        return f"{self.minutes}+{self.increment}"


CLOCKS = (TimeControl(1, 1), TimeControl(3, 2), TimeControl(10, 5))
