"""Clocks: how much time each side has for a round."""

import math
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.rules.fourdrop.grid import Value
from game.rules.side import Side


class TimeControl(Value, frozen=True):
    minutes: Annotated[int, Meta(ge=0, le=60)]
    increment: Annotated[int, Meta(ge=0, le=60)]  # The seconds that each turn adds.
    days: Annotated[int, Meta(ge=0, le=14)] = 0  # For each turn, in place of the other two.

    @property
    def milliseconds(self) -> int:
        return 60_000 * (self.minutes + 1440 * self.days)

    def __str__(self) -> str:
        return f"{self.days} days" if self.days else f"{self.minutes}+{self.increment}"


CLOCKS = (TimeControl(1, 1), TimeControl(3, 2), TimeControl(10, 5))
SLOW = TimeControl(0, 0, days=3)


class Clocks(NamedTuple):
    """Both sides' milliseconds in one round. They change only by what they are told."""

    control: TimeControl
    red: int
    yellow: int
    running: Side | None = None
    turns: int = 0  # How many have been finished.

    @classmethod
    def full(cls, control: TimeControl) -> "Clocks":
        return cls(control, control.milliseconds, control.milliseconds)

    @property
    def has_run_out(self) -> bool:
        return bool(self.running and not self.left(self.running))

    def left(self, side: Side) -> int:
        return self.red if side is Side.RED else self.yellow

    def seconds(self, side: Side) -> int:
        """As they are shown and spoken: 0 only once the time has run out."""
        return math.ceil(self.left(side) / 1000)

    def after(self, milliseconds: int) -> "Clocks":
        side = self.running
        return self._with(side, max(self.left(side) - milliseconds, 0)) if side else self

    def passed_to(self, side: Side) -> "Clocks":
        """The other side's turn is over. Each side's first is not timed, and adds nothing."""
        added = 1000 * self.control.increment if self.running else 0
        left = self.control.milliseconds if self.control.days else self.left(side.other) + added
        clocks = self._with(side.other, left)
        return clocks._replace(running=side if self.turns else None, turns=self.turns + 1)

    def stopped(self) -> "Clocks":
        return self._replace(running=None)

    def _with(self, side: Side, left: int) -> "Clocks":
        return self._replace(red=left) if side is Side.RED else self._replace(yellow=left)
