"""Review's graph of who was winning."""

import math
from dataclasses import dataclass, field

from pygame import FRect, Rect
from pygame.math import lerp

from game.modes.study.review import Review
from game.render.board import DISC_COLOURS
from game.render.colour import fade
from game.render.review_marks import draw_grade
from game.rules.side import Side
from game.ui.fields import Dial
from game.ui.metrics import CORNER, GAP, TOUCH, Viewport
from game.ui.node import Brush, Size

_NARROWEST_STEP = 3


@dataclass(kw_only=True)
class ReviewGraph(Dial):
    """The graph of who was winning, which also scrubs through the round."""

    review: Review = field(compare=False)

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(120), view.px(TOUCH if view.small else 60))

    def paint(self, brush: Brush, rect: Rect) -> None:
        brush.remembered((self.review, self.review.progress), self._paint, rect)

    def _paint(self, brush: Brush, rect: Rect) -> None:
        canvas, px, review = brush.canvas, brush.view.px, self.review
        canvas.box(rect, px(CORNER), brush.skin["well"])
        left, right = self.track(brush.view, rect)
        # In a very long round several moves share a bar, and an error stands for them.
        stride = max(math.ceil(px(_NARROWEST_STEP) * self.steps / (right - left)), 1)
        step, marks_y = stride * (right - left) / max(self.steps, 1), rect.bottom - px(10)
        middle = (rect.top + px(6) + marks_y - px(GAP)) / 2
        reach, width = middle - rect.top - px(6), min(step * 0.78, px(14))
        cursor = FRect(0, rect.top, max(width + px(6), px(16)), rect.height)
        cursor.centerx = lerp(left, right, self.value / max(self.steps, 1))
        accent = brush.skin["accent"]
        band = fade(accent, 0.22 + 0.1 * brush.highlight.hover)
        canvas.box(cursor, px(5), band, border=accent, border_width=px(1))
        canvas.line((left, middle), (right, middle), brush.skin["line"], px(1))
        for first in range(0, self.steps + 1, stride):
            shared = range(first, min(first + stride, self.steps + 1))
            index = next((i for i in shared if (r := review.ruling(i)) and r.mistake), first)
            position = review.line.positions[index]
            x = lerp(left, right, first / max(self.steps, 1))
            if known := review.lead(index):
                lead = known.likely if position.turn is Side.RED else -known.likely
                height = reach * (1 if known.proven else 0.5) if lead else px(3)
                bar = FRect(x - width / 2, middle - height * (lead + 1) / 2, width, height)
                leader = Side.RED if lead > 0 else Side.YELLOW
                colour = DISC_COLOURS[leader][1] if lead else brush.skin["track"]
                canvas.box(bar, px(2), fade(colour, 1 if known.proven else 0.45))
            if (grade := review.grade(index)) and (ruling := review.ruling(index)):
                radius = min(step * 0.6, px(5.5)) if grade.is_error else min(step * 0.33, px(3.5))
                draw_grade(canvas, grade, (x, marks_y), min(radius, 7.9), ruling.proven)
        self.paint_focus(brush, rect)
