"""The player's rating, as a large figure and a glowing line of how it got there."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from math import ceil

from pygame import FRect, Rect
from pygame.math import lerp

from game.language.i18n import _, ngettext
from game.render import fonts
from game.render.canvas import Point, square
from game.render.colour import CLEAR, WHITE, fade, light, mix
from game.render.lettering import draw_neon
from game.render.typefaces import Family
from game.text.formats import day_text
from game.ui.metrics import CORNER, GAP, SMALL_BOLD, TIGHT, TINY, WIDE, Type, Viewport
from game.ui.node import Brush, Node, Size

_FIGURE, _SMALL_FIGURE = Type(Family.ROUND, 54), Type(Family.ROUND, 32)
_MOST_DOTS = 12
_ROUND = 50
_STRIP = 3  # The width of a piece of the glow under the line, in units.


def levels(ratings: Sequence[int]) -> tuple[int, int, int]:
    """Three round figures, evenly spaced, that hold every rating between them."""
    low = (min(ratings) - 1) // _ROUND * _ROUND
    step = ((max(ratings) - low) // (2 * _ROUND) + 1) * _ROUND
    return (low, low + step, low + 2 * step)


@dataclass(kw_only=True)
class RatingPlot(Node):
    is_steady = True

    ratings: tuple[int, ...]  # From the first to the present one, and few enough to draw.
    tries: int
    is_provisional: bool
    since: date | None  # The day of the first try, if that is not today.

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(230), view.px(78 if view.small else 132))

    def texts(self) -> list[str]:
        rating = _("Rating {rating}").format(rating=self.ratings[-1])
        return [rating, self._count(), *self._caveat()]

    def words(self) -> list[str]:
        first, now = self.ratings[0], self.ratings[-1]
        if not self.tries:
            return [_("Your rating starts at {rating}.").format(rating=now)]
        sentence = ngettext(
            "Your rating has gone from {first} to {rating} in {count} puzzle.",
            "Your rating has gone from {first} to {rating} in {count} puzzles.",
            self.tries,
        )
        return [sentence.format(first=first, rating=now, count=self.tries), *self._caveat()]

    def _caveat(self) -> list[str]:
        return [_("Provisional")] if self.tries and self.is_provisional else []

    def ends(self) -> list[str]:
        """What stands under the line, from its left."""
        start = day_text(self.since) if self.since else _("First puzzle")
        return [start, _("Now")] if self.tries else [_("Now")]

    def _count(self) -> str:
        words = ngettext("{count} puzzle", "{count} puzzles", self.tries).format(count=self.tries)
        return words if self.tries else _("To start with")

    def paint(self, brush: Brush, rect: Rect) -> None:
        view, px, skin = brush.view, brush.view.px, brush.skin
        top, bottom = fade(skin["panel"], 0.9), fade(skin["panel_low"], 0.9)
        brush.canvas.box(rect, px(CORNER), top, bottom, border=skin["line"], border_width=px(1))
        inner = rect.inflate(-2 * px(GAP if view.small else WIDE), -2 * px(GAP))
        width = px(92 if view.small else 136)
        self._paint_figure(brush, Rect(inner.topleft, (width, inner.height)))
        inner.width -= width + px(TIGHT if view.small else WIDE)
        inner.left += width + px(TIGHT if view.small else WIDE)
        self._paint_line(brush, self._paint_axes(brush, inner))

    def _paint_figure(self, brush: Brush, room: Rect) -> None:
        canvas, view, least = brush.canvas, brush.view, brush.view.px(12)
        style = _SMALL_FIGURE if view.small else _FIGURE
        figure = fonts.fit(str(self.ratings[-1]), view.font(style), room.width, least)
        draw_neon(canvas, "rating", *figure, room.center, brush.skin["cyan"])
        reach = view.px(25 if view.small else 40)
        name = next(iter(self._caveat()), _("Rating"))
        for words, side, ink in ((name, -1, "accent"), (self._count(), 1, "muted")):
            shown, font = fonts.fit(words, view.font(SMALL_BOLD), room.width, least)
            if shown == words:  # None is cut short.
                canvas.text(
                    words, font, (room.centerx, room.centery + side * reach), brush.skin[ink]
                )

    def _paint_axes(self, brush: Brush, room: Rect) -> FRect:
        """Gives the room that is left for the line."""
        canvas, px, skin = brush.canvas, brush.view.px, brush.skin
        font, marks = fonts.Font(TINY.family, px(TINY.size)), levels(self.ratings)
        left = room.left + max(fonts.width(str(mark), font) for mark in marks) + px(12)
        top, right = room.top + px(TIGHT if brush.view.small else 12), room.right - px(TIGHT)
        area = FRect(left, top, right - left, room.bottom - px(20) - top)
        for index, mark in enumerate(marks):
            y = lerp(area.bottom, area.top, index / 2)
            canvas.line((area.left, y), (area.right, y), skin["line"], px(1))
            if index != 1 or area.height > px(48):
                canvas.text(str(mark), font, (area.left - px(12), y), skin["muted"], align=1)
        ends = self.ends()
        if fonts.width("  ".join(ends), font) > area.width:
            ends.pop()
        for side, words in enumerate(ends):
            at = (lerp(area.left, area.right, side), room.bottom - px(6))
            canvas.text(words, font, at, skin["muted"], align=side)
        return area

    def _paint_line(self, brush: Brush, area: FRect) -> None:
        canvas, scale, (low, _middle, high) = brush.canvas, brush.view.scale, levels(self.ratings)
        steps = max(len(self.ratings) - 1, 1)
        points = [
            (
                lerp(area.left + TIGHT * scale, area.right - TIGHT * scale, index / steps),
                lerp(area.bottom, area.top, (rating - low) / (high - low)),
            )
            for index, rating in enumerate(self.ratings)
        ]
        tube, core = brush.skin["cyan"], mix(brush.skin["cyan"], WHITE, 0.8)
        if len(points) == 1:  # The line that is still to come is dotted.
            for x in range(round(points[0][0]), round(area.right), round(10 * scale)):
                canvas.circle((x, points[0][1]), 1.5 * scale, fade(tube, 0.7))
        _paint_glow(brush, points, area.bottom)
        for width, ink in ((10, light(tube, 0.07)), (3.2, tube), (1.2, core)):
            canvas.lines(pairwise(points), ink, width * scale)
        for point in points if len(points) <= _MOST_DOTS else ():
            canvas.circle(point, 3 * scale, core)
        canvas.pool(square(points[-1], 18 * scale), light(tube, 0.9))
        canvas.circle(points[-1], 4.5 * scale, WHITE)


def _paint_glow(brush: Brush, points: Sequence[Point], foot: float) -> None:
    """The light under the line, in upright strips that meet on whole pixels."""
    glow, width = light(brush.skin["cyan"], 0.26), brush.view.px(_STRIP)
    for (left, start), (right, end) in pairwise(points):
        for x in range(ceil(left / width) * width, ceil(right), width):
            top = lerp(start, end, min((x + width / 2 - left) / (right - left), 1))
            brush.canvas.box(FRect(x, top, width, foot - top), 0, glow, CLEAR, softness=0.01)
