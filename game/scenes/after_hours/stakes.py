"""A stake, as a casino's chip that stands on the counter."""

from dataclasses import dataclass

from pygame import Rect

from game.render.canvas import on_circle, square
from game.render.colour import BLACK, WHITE, fade, hex_colour, light, mix
from game.render.fonts import Font
from game.render.typefaces import Family
from game.ui.controls import Control
from game.ui.metrics import Viewport
from game.ui.node import Brush, Size

_COLOURS = tuple(map(hex_colour, ("#22c8ff", "#2ee88a", "#ffb02e", "#ff3b6b", "#b07bff")))
_UNLIT, _NIGHT = hex_colour("#4a4a6e"), hex_colour("#0c0b22")
_NOTCHES = 8


@dataclass(kw_only=True)
class StakeChip(Control):
    is_steady = True

    stake: int
    side: float
    is_open: bool
    is_cleared: bool
    is_chosen: bool

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(self.side),) * 2

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, lit, side = brush.canvas, brush.highlight, brush.view.px(self.side)
        radius = side * (0.5 if self.is_chosen else 0.4 + 0.03 * lit.hover - 0.02 * lit.press)
        centre = (rect.centerx, rect.centery + side / 2 - radius)
        colour, disc = _COLOURS[self.stake - 1] if self.is_open else _UNLIT, square(centre, radius)
        pale = mix(colour, WHITE, 0.75 if self.is_open else 0.3)
        if self.is_open:
            glow = light(colour, 0.9 if self.is_chosen else 0.3)
            canvas.box(disc, radius, glow, softness=radius * 0.8)
        rim = WHITE if self.is_chosen else colour
        body = (mix(colour, BLACK, 0.15), mix(colour, BLACK, 0.55))
        canvas.box(disc, radius, *body, border=rim, border_width=radius / 18)
        for notch in range(_NOTCHES):
            ends = [
                on_circle(centre, radius * 0.8, (notch + 0.5 + d) / _NOTCHES) for d in (-0.1, 0.1)
            ]
            canvas.line(ends[0], ends[1], pale, radius * 0.17)
        canvas.circle(centre, radius * 0.62, _NIGHT)
        canvas.ring(centre, radius * 0.62, fade(pale, 0.8), radius / 20)
        if self.is_open:
            canvas.text(str(self.stake), Font(Family.ROUND, round(radius * 0.9)), centre, WHITE)
        else:
            canvas.icon("lock", radius * 0.7, centre, brush.skin["muted"])
        if self.is_cleared:
            mark = on_circle(centre, radius, -1 / 8)
            canvas.circle(mark, side * 0.17, _NIGHT)
            canvas.icon("crown", side * 0.25, mark, brush.skin["yellow"])
        self.paint_focus(brush, disc, radius / brush.view.scale)
