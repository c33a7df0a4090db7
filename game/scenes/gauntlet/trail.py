"""The Gauntlet's map: a neon tube that winds from stage to stage."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from pygame import FRect, Rect

from game.render.arena_marks import ICONS, INKS
from game.render.bloom import add_bloom
from game.render.canvas import Canvas, Point
from game.render.coin import draw_star
from game.render.colour import WHITE, Colour, hex_colour, light, mix
from game.render.fonts import Font
from game.render.typefaces import Family
from game.rules.race.course import Twist
from game.ui.controls import Control
from game.ui.metrics import TOUCH, Viewport
from game.ui.node import Brush, Node, Placed, Size

TUBE = hex_colour("#2f9bff")
_GLASS, _UNLIT_INK, _NIGHT = map(hex_colour, ("#323b63", "#8e9bc4", "#0a0f2a"))
_LARGEST_STOP = 84
_RAGGED_WORTH = 0.8  # A grid with a short last row counts for this share of its room.
_PIECES = 12  # Of the tube between two stops.


@dataclass(kw_only=True)
class Stop(Control):
    """A stage on the map."""

    is_steady = True

    number: int
    twist: Twist
    stars: int | None  # None until it is won.
    is_open: bool
    selected: bool

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, px, lift = brush.canvas, brush.view.px, brush.highlight
        side, ink = rect.width, INKS[self.twist]
        body = FRect(rect).scale_by(0.8).move(0, px(2) * (lift.press - lift.hover) - side * 0.08)
        corner, line = side * 0.18, max(side * 0.035, 1.5)
        if self.is_open:
            glow = 0.45 + 0.5 * max(self.selected, lift.hover)
            canvas.box(body, corner, light(ink, glow), softness=side * 0.42)
        top = mix(_NIGHT, ink, 0.5 if self.selected else 0.26) if self.is_open else _NIGHT
        rim = ink if self.is_open else mix(_GLASS, ink, 0.4 * lift.hover)
        border, width = (WHITE, line * 1.6) if self.selected else (rim, line)
        canvas.box(body, corner, top, _NIGHT, border=border, border_width=width)
        self.paint_focus(brush, body, corner / brush.view.scale)
        font = Font(Family.ROUND, max(round(side * 0.3), 13))
        at = (body.centerx, body.top + body.height * 0.3)
        canvas.text(str(self.number), font, at, WHITE if self.is_open else _UNLIT_INK)
        icon = ICONS[self.twist] if self.is_open else "lock"
        at = (body.centerx, body.top + body.height * 0.7)
        canvas.icon(icon, side * 0.3, at, ink if self.is_open else mix(_GLASS, _UNLIT_INK, 0.5))
        for index in range(3) if self.stars is not None else ():
            centre = (body.centerx + (index - 1) * side * 0.25, body.bottom + side * 0.12)
            draw_star(canvas, centre, side * 0.11, index < (self.stars or 0))


@dataclass
class Trail(Node):
    """Lays its stops out in rows that run to and fro. The tube is lit as far as they are open."""

    is_steady = True

    stops: Sequence[Stop]
    id: str = field(default="trail", init=False)

    def measure(self, view: Viewport, room: Size) -> Size:
        columns, rows = self._grid(room)
        cell = view.px(TOUCH + 3)
        return (columns * cell, rows * cell)

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        yield Placed(self, rect)
        side, centres = self._arrange(view, rect)
        for stop, (x, y) in zip(self.stops, centres, strict=True):
            yield Placed(stop, Rect(x - side / 2, y - side / 2, side, side))

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, (side, centres) = brush.canvas, self._arrange(brush.view, rect)
        ends = [(x, y - side * 0.08) for x, y in centres]
        legs = [_leg(start, end, side, rect.centerx) for start, end in pairwise(ends)]
        lit = [leg for leg, stop in zip(legs, self.stops[1:], strict=True) if stop.is_open]
        width = max(side * 0.07, 3)
        _draw_tube(canvas, legs[len(lit) :], _GLASS, width)
        emit = partial(_draw_tube, canvas, lit, TUBE, width * 1.6)
        area = rect.inflate(side, side)
        add_bloom(canvas, "trail", area, side / 22, emit, 0.9, (len(lit), *area), smooth=True)
        _draw_tube(canvas, lit, mix(TUBE, WHITE, 0.6), width * 0.8)

    def _grid(self, size: Size) -> tuple[int, int]:
        """The columns and rows that leave each stop the most room."""
        count = len(self.stops)

        def room(grid: tuple[int, int]) -> float:
            cell = min(size[0] / grid[0], size[1] / grid[1])
            return cell * _RAGGED_WORTH if count % grid[0] else cell

        return max(((columns, math.ceil(count / columns)) for columns in range(3, 9)), key=room)

    def _arrange(self, view: Viewport, rect: Rect) -> tuple[int, list[Point]]:
        columns, rows = self._grid(rect.size)
        across, down = rect.width / columns, rect.height / rows
        side = max(int(min(across * 0.72, down * 0.86, view.px(_LARGEST_STOP))), view.px(TOUCH))
        sway = min((down - side) / 2 - 1, side * 0.2)
        centres: list[Point] = []
        for index in range(len(self.stops)):
            row, along = divmod(index, columns)
            column = columns - 1 - along if row % 2 else along
            y = rect.top + down * (row + 0.5) + sway * math.sin(column * 1.9 + 0.6)
            centres.append((rect.left + across * (column + 0.5), y))
        return side, centres


def _leg(start: Point, end: Point, side: float, middle: float) -> list[Point]:
    """An S between two stops of a row, or a bend outwards from one row to the next."""
    shares = [piece / _PIECES for piece in range(_PIECES + 1)]
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    bulge = 0 if abs(across) > 1 else math.copysign(side * 0.66, x - middle)
    return [
        (x + across * t + bulge * math.sin(math.pi * t), y + down * (1 - math.cos(math.pi * t)) / 2)
        for t in shares
    ]


def _draw_tube(canvas: Canvas, legs: list[list[Point]], colour: Colour, width: float) -> None:
    for leg in legs:
        for start, end in pairwise(leg):
            canvas.line(start, end, colour, width)
