"""Keeps the second half of a double click or tap from pressing what the first did not."""

import math
from typing import NamedTuple

from game.input.actions import Device, Input, Phase, Pointer, Press
from game.ui.screen import Screen

_SECONDS = 0.501  # Half a second, and a little for the rounding of its steps.
_STRAY = {Device.MOUSE: 10, Device.TOUCH: 32}  # How far apart the halves may land, in units.


class _Click(NamedTuple):
    screen: Screen
    position: tuple[int, int]
    pressed: set[str]


class DoubleClick:
    def __init__(self) -> None:
        self._first: _Click | None = None
        self._is_down = False
        self._age: float | None = None

    def forget(self) -> None:
        """The next click is meant, however soon it comes."""
        self._first = None

    def update(self, dt: float) -> None:
        """The time of the turn that brought a click had passed before it, so is left out."""
        self._age = 0.0 if self._age is None else self._age + dt
        if self._age > _SECONDS and not self._is_down:
            self.forget()  # Its screen would keep a closed scene in memory.

    def strays(self, given: Input, screen: Screen) -> bool:
        """Sees every input, and says whether it is a second half that must be dropped."""
        match given:
            case Press(repeat=False):
                self.forget()
            case Pointer(phase=Phase.UP) if self._is_down:
                self._is_down, self._age = False, None
            case Pointer(device, Phase.DOWN, position):
                click = _Click(screen, position, screen.controls_at(position))
                # One that is dropped starts no wait of its own, so clicking on gets through.
                if self._is_stray(click, screen.view.px(_STRAY[device])):
                    return True
                self._first, self._is_down, self._age = click, True, None
        return False

    def _is_stray(self, click: _Click, reach: float) -> bool:
        if not (first := self._first) or (self._age or 0) > _SECONDS:
            return False
        if click.screen is first.screen:
            if click.pressed == first.pressed:
                return False
            if click.screen.controls_at(first.position) == first.pressed:
                reach /= 2  # Nothing has moved, so a neighbour may be meant, as on the keyboard.
        return math.dist(click.position, first.position) <= reach
