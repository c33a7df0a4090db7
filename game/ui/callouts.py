"""Words that point at something: a badge on a control, and a speech bubble."""

import math
from dataclasses import dataclass

from pygame import Rect

from game.render import fonts
from game.render.canvas import Point, square
from game.render.colour import hex_colour
from game.ui.layout import Panel
from game.ui.metrics import SMALL_BOLD, TINY, WIDE
from game.ui.node import Brush

_GOLD, _INK = hex_colour("#ffd84a"), hex_colour("#2b1c00")


def draw_badge(brush: Brush, words: str, at: Point, align: float = 0.5) -> None:
    px, font = brush.view.px, brush.view.font(TINY if brush.view.small else SMALL_BOLD)
    pill = Rect(0, 0, fonts.width(words, font) + px(WIDE), font.line_height + px(2))
    pill.midleft = (round(at[0] - align * pill.width), round(at[1]))
    brush.canvas.box(pill, pill.height, _GOLD, border=_INK, border_width=px(1))
    brush.canvas.text(words, font, pill.center, _INK)


@dataclass
class Bubble(Panel):
    fill: str = "bubble"
    border: str | None = None
    tail: tuple[float, float] = (0.5, 1)  # Where on its edge, from 0 to 1 each way.

    def paint(self, brush: Brush, rect: Rect) -> None:
        x, y = self.tail
        tip = square((rect.left + rect.width * x, rect.top + rect.height * y), brush.view.px(5.5))
        brush.canvas.box(tip, brush.view.px(2), brush.skin[self.fill], angle=math.pi / 4)
        super().paint(brush, rect)
