"""A stage's rule as a list: each twist's picture beside its sentence."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.render.arena_marks import ICONS, INKS
from game.render.canvas import Canvas, Point, remembered, square
from game.render.coin import draw_star
from game.render.colour import light
from game.rules.race.course import Course, Twist
from game.text.gauntlet import twist_sentence
from game.text.race import broken_tiles
from game.text.speech import stars
from game.ui.content import Picture, Text
from game.ui.layout import Column, Row
from game.ui.metrics import SMALL_BOLD, STRONG, Type, Viewport
from game.ui.node import Brush, Node, Telling


@remembered
def _draw_twist(canvas: Canvas, twist: Twist, centre: Point, side: int, flash: float) -> None:
    canvas.pool(square(centre, side * (1 + 0.4 * flash)), light(INKS[twist], 0.22 + 0.3 * flash))
    canvas.icon(ICONS[twist], side, centre, INKS[twist])


def rule_list(
    course: Course,
    view: Viewport,
    flash: Callable[[Twist], float] = lambda twist: 0.0,
    style: Type = STRONG,
) -> Node:
    """`flash` says how brightly a twist's picture is lit just now, from 0 to 1."""
    side, style = (18, SMALL_BOLD) if view.small else (style.size * 1.7, style)

    def draw(twist: Twist, brush: Brush, rect: Rect) -> None:
        _draw_twist(brush.canvas, twist, rect.center, rect.width, flash(twist))

    def line(twist: Twist) -> Node:
        words = Text(twist_sentence(course, twist), style, wrap=True, grow=1)
        if twist is Twist.BROKEN:
            words.spoken = " ".join([words.text, *broken_tiles(course)])
        return Row([Picture(partial(draw, twist), (side, side)), words], side * 0.4)

    return Column([line(twist) for twist in course.twists], 2 if view.small else 12)


def star_row(count: int, radius: float) -> Node:
    """Three stars, of which `count` are lit."""

    def draw(brush: Brush, rect: Rect) -> None:
        size = brush.view.px(radius)
        for index in range(3):
            centre = (rect.centerx + (index - 1) * size * 2.5, rect.centery)
            draw_star(brush.canvas, centre, size, index < count)

    size, spoken = (radius * 7.5, radius * 2.4), stars(count)
    return Picture(draw, size, id=f"stars {count}", spoken=spoken, telling=Telling.NEVER)
