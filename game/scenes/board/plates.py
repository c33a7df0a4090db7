"""A side's plate: its disc, name, purse and rounds won, lit while it is to move."""

from dataclasses import dataclass

from pygame import Rect

from game.render import fonts
from game.render.board import DISC_COLOURS, Disc, draw_disc
from game.render.colour import fade
from game.render.duel_marks import draw_chip
from game.render.fonts import Family
from game.rules.board import Side
from game.ui.metrics import CORNER, GAP, SMALL_BOLD, TOUCH, WIDE, Type, Viewport
from game.ui.node import Brush, Node, Size

_NAME, _SMALL_NAME = Type(Family.ROUND, 22), Type(Family.ROUND, 17)
_TALL, _LEAST_WIDTH = 92, 150


@dataclass(kw_only=True)
class Plate(Node):
    side: Side
    name: str
    note: str = ""
    lit: bool = False
    purse: int | None = None
    wins: int = 0
    wins_needed: int = 0
    symbols: bool = False
    strip: bool = False  # Lower, for a small window.

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(_LEAST_WIDTH), view.px(TOUCH + GAP if self.strip else _TALL))

    def texts(self) -> list[str]:
        return [self.name, *filter(None, [self.note])]

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, skin, px = brush.canvas, brush.view, brush.skin, brush.view.px
        ink, corner = skin[self.side.name.lower()], px(CORNER + 2)
        if self.lit:
            glow = DISC_COLOURS[self.side][0]
            canvas.box(
                rect,
                corner,
                fade(glow, 0.55),
                softness=px(22),
                hidden=rect.inflate(-corner, -corner),
            )
        border, width = (ink, px(2.5)) if self.lit else (skin["line"], px(1))
        canvas.box(
            rect, corner, skin["panel"], skin["panel_low"], border=border, border_width=width
        )
        inner = rect.inflate(-2 * px(10 if self.strip else WIDE), 0)
        upper, lower = (rect.top + rect.height * share for share in (0.31, 0.71))
        radius, font = (
            px(8.5 if self.strip else 13),
            view.font(_SMALL_NAME if self.strip else _NAME),
        )
        left = inner.left + 2 * radius + px(GAP)
        draw_disc(canvas, Disc(self.side, 0, 0), (inner.left + radius, upper), radius, self.symbols)
        right = self._paint_wins(brush, inner.right, upper)
        canvas.text(
            fonts.shorten(self.name, font, right - left), font, (left, upper), skin["ink"], 0
        )
        if self.purse is not None:
            draw_chip(canvas, (inner.left + radius, lower), radius)
            canvas.text(str(self.purse), font, (left, lower), skin["good"], 0)
        at, align = ((left, lower), 0) if self.purse is None else ((inner.right, lower), 1)
        canvas.text(self.note, view.font(SMALL_BOLD), at, ink if self.lit else skin["muted"], align)

    def _paint_wins(self, brush: Brush, right: int, y: float) -> int:
        """Returns how far to the left they reach."""
        px, ink = brush.view.px, brush.skin[self.side.name.lower()]
        radius = px(5 if self.strip else 7)
        step = 2 * radius + px(6)
        for index in range(self.wins_needed):
            centre = (right - radius - step * (self.wins_needed - 1 - index), y)
            brush.canvas.ring(centre, radius, ink, px(2))
            if index < self.wins:
                brush.canvas.circle(centre, radius, ink)
        return right - step * self.wins_needed
