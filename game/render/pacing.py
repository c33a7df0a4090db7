"""Keeps one turn of the loop from making too many of the things that drawing keeps.

Those are signs, glows, walls, pieces of text and shaders. Each takes a few milliseconds, and a new
scene has dozens.
"""

from collections.abc import Callable

_SLICE = 0.011  # A turn that has taken this long makes nothing more for a scene that is unseen.
_BUSY = 0.005  # And one that has taken this long leaves a sign's new pose to the next.


class OutOfTimeError(Exception):
    """Ends a rehearsal. The next one goes further, since what this one made is kept."""


class Pacer:
    def __init__(self) -> None:
        # The seconds that this turn has taken. A script has no clock, and so puts nothing off.
        self.spent: Callable[[], float] = lambda: 0.0
        self.debts = 0  # What this frame has left to the next.
        self._is_rehearsal = self._has_made = self._may_put_off = False

    def begin_rehearsal(self) -> None:
        self._is_rehearsal, self._has_made, self._may_put_off = True, False, False

    def begin_frame(self) -> None:
        """Nothing is put off twice."""
        self._is_rehearsal, self._may_put_off, self.debts = False, not self.debts, 0

    def end(self) -> None:
        self._is_rehearsal = self._may_put_off = False

    def before_making(self) -> None:
        """Every rehearsal makes at least one thing."""
        if self._is_rehearsal and self._has_made and self.spent() > _SLICE:
            raise OutOfTimeError
        self._has_made = True

    def puts_off(self) -> bool:
        is_late = self._may_put_off and self.spent() > _BUSY
        self.debts += is_late
        return is_late
