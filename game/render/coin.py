"""The gold token."""

import math

from pygame import Rect

from game.render.canvas import Canvas, Point, on_circle, remembered, square
from game.render.colour import fade, hex_colour, light

_EDGE, _LIT, _GOLD, _DEEP, _INK = map(
    hex_colour, ("#a96a00", "#fff0a0", "#ffcf33", "#eb9f0a", "#8f5700")
)
_UNWON = hex_colour("#7482b4")
_DOTS = 14


@remembered
def draw_coin(canvas: Canvas, centre: Point, radius: float) -> None:
    x, y = centre
    canvas.circle((x, y + radius * 0.13), radius, _EDGE)
    canvas.box(
        square(centre, radius), radius, _LIT, _DEEP, border=_EDGE, border_width=radius * 0.07
    )
    canvas.circle(centre, radius * 0.8, _GOLD, _DEEP)
    for dot in range(_DOTS):
        canvas.circle(on_circle(centre, radius * 0.66, dot / _DOTS), max(radius * 0.06, 0.8), _INK)
    for offset, colour in ((radius * 0.07, fade(_INK, 0.7)), (0.0, _LIT)):
        emblem = square((x, y + offset), radius * 0.28)
        canvas.box(emblem, radius * 0.08, colour, angle=math.pi / 4)


def draw_medal(canvas: Canvas, rect: Rect) -> None:
    radius = rect.width * 0.42
    centre = (rect.centerx, rect.bottom - radius)
    for side, colour in ((-1, "#2f86ff"), (1, "#e0283c")):
        top = (rect.centerx + side * radius * 0.6, rect.top + radius * 0.3)
        canvas.line(top, centre, hex_colour(colour), radius * 0.65)
    canvas.box(square(centre, radius), radius, _LIT, _DEEP, border=_EDGE, border_width=radius * 0.1)
    canvas.icon("star", radius * 1.25, centre, _INK)


def draw_star(canvas: Canvas, centre: Point, radius: float, won: bool = True) -> None:
    """One that is not won yet is hollow."""
    if won:
        canvas.pool(square(centre, radius * 1.7), light(_GOLD, 0.3))
    canvas.icon("solid star" if won else "star", radius * 2.4, centre, _GOLD if won else _UNWON)
