"""Keeps one turn of the loop from making too many of the things that drawing keeps.

Those are signs, glows, walls, pieces of text and shaders. Each takes a few milliseconds, and a new
scene has dozens.
"""

from collections.abc import Callable

_SLICE = 0.008  # For so long a turn goes on making things for a scene that is still unseen.
_BUSY = 0.005  # A turn that has taken this long leaves a sign's new pose to the next.


class OutOfTimeError(Exception):
    """Ends a rehearsal. The next one goes further, since what this one made is kept."""


class Pacer:
    def __init__(self) -> None:
        # The seconds that this turn has taken. A script has no clock, and so puts nothing off.
        self.spent: Callable[[], float] = lambda: 0.0
        self.debts = 0  # What this frame has left to the next.
        self._is_rehearsal = self._is_frame = self._must_pay = False
        self._making_since: float | None = None

    def begin_rehearsal(self) -> None:
        self._is_rehearsal, self._making_since = True, None

    def begin_frame(self) -> None:
        self._is_frame, self._must_pay, self.debts = True, bool(self.debts), 0

    def end(self) -> None:
        self._is_rehearsal = self._is_frame = False

    def before_making(self) -> None:
        """Every rehearsal makes at least one thing."""
        if self._making_since is None:
            self._making_since = self.spent()
        elif self._is_rehearsal and self.spent() - self._making_since > _SLICE:
            raise OutOfTimeError

    def puts_off(self) -> bool:
        """However slow the machine, a frame does one of the things that the last one left."""
        is_late = self._is_frame and not self._must_pay and self.spent() > _BUSY
        self._must_pay = False
        self.debts += is_late
        return is_late
