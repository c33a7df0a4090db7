"""A speech bubble, whose tail points at the speaker."""

import math
from dataclasses import dataclass

from pygame import Rect

from game.render.canvas import square
from game.ui.layout import Panel
from game.ui.node import Brush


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
