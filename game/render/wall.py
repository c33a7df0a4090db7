"""The wall that a room's fixtures are placed on."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.render.canvas import Canvas, square
from game.render.colour import WHITE, Colour, light, mix

_WIDE_ENOUGH = 900  # In units. A narrower window has words where the lamps would hang.


class Wall(NamedTuple):
    """In pixels, with the counter's back edge as its `height`."""

    width: int
    height: int
    scale: float
    lamp: Colour
    lit_by: Sequence[tuple[FRect, Colour]] = ()  # The signs' light, for what hides the wall.

    @property
    def lamps(self) -> list[Vector2]:
        """Between a screen's title and its corners, or else at the very edges."""
        inset, drop = (0.21, 62) if self.is_wide else (0, 132)
        return [Vector2(self.width * x, drop * self.scale) for x in (inset, 1 - inset)]

    @property
    def is_wide(self) -> bool:
        return self.width >= _WIDE_ENOUGH * self.scale

    @property
    def hung(self) -> list[Vector2]:
        """The lamps that can be seen. A small, low window has only their light."""
        return self.lamps if self.is_wide or self.height > self.width else []

    @property
    def unit(self) -> float:
        """Of a lamp."""
        return self.scale * (1 if self.is_wide else 0.6)

    def across(self, step: float) -> list[float]:
        """Places that cover the wall, with one in its middle."""
        each_way = int(self.width / step / 2) + 1
        return [self.width / 2 + step * index for index in range(-each_way, each_way + 1)]


def draw_bulb(canvas: Canvas, centre: Vector2, radius: float, colour: Colour) -> None:
    canvas.pool(square(centre, radius * 4.5), light(colour, 0.34))
    canvas.circle(centre, radius, mix(colour, WHITE, 0.75), colour)
