"""A side's clock, as its plate shows it."""

from typing import NamedTuple

from pygame import FRect, Rect

from game.language.i18n import _
from game.render import fonts
from game.render.colour import Colour, fade
from game.render.fonts import Font
from game.render.sign import draw_night
from game.render.typefaces import Family
from game.rules.side import Side
from game.ui.node import Brush

LAST_SECONDS = 10
HOUR = 3600


class ClockFace(NamedTuple):
    seconds: int
    is_running: bool

    @classmethod
    def of(cls, seconds: int, is_running: bool) -> "ClockFace":
        """A slow clock counts whole hours until its last one."""
        return cls(seconds if seconds < HOUR else round(seconds / HOUR) * HOUR, is_running)

    def __str__(self) -> str:
        days, hours = divmod(self.seconds // HOUR, 24)
        if days or hours:
            # Translators: days and hours on a clock, in as few letters as there can be.
            parts = ((_("{count} d"), days), (_("{count} h"), hours))
            return " ".join(words.format(count=count) for words, count in parts if count)
        return f"{self.seconds // 60}:{self.seconds % 60:02}"

    @property
    def is_low(self) -> bool:
        return self.seconds <= LAST_SECONDS


def draw_clock(face: ClockFace, side: Side, corner: float, brush: Brush, rect: Rect) -> None:
    """Nothing in it moves. In the last seconds it is lit from behind, and has a mark for each."""
    canvas, skin, px = brush.canvas, brush.skin, brush.view.px
    if face.is_low and (face.is_running or not face.seconds):
        ink = skin["panel_low"]
        canvas.box(rect, corner, skin["gold"], skin["orange"])
    else:
        ink = skin["orange" if face.is_low else "ink" if face.is_running else "muted"]
        edge = skin[side.name.lower() if face.is_running else "line"]
        draw_night(canvas, rect, corner, fade(edge, 0.3 * face.is_running))
        canvas.outline(rect, corner, edge, px(2 if face.is_running else 1))
    size = round(min(rect.height * 0.72, rect.width * 0.25))
    has_marks = face.is_low and face.seconds > 0
    y = rect.centery - has_marks * rect.height * 0.1
    if face.seconds < HOUR:
        _draw_digits(brush, str(face), Font(Family.ROUND, size), rect.centerx, y, ink)
    else:
        shown, font = fonts.fit(str(face), Font(Family.ROUND, size), rect.width - px(8), px(12))
        canvas.text(shown, font, rect.center, ink)
    if has_marks:
        step, height = min(rect.width * 0.08, size * 0.5), max(rect.height * 0.075, px(2))
        for mark in range(LAST_SECONDS):
            x = rect.centerx + step * (mark - LAST_SECONDS / 2 + 0.14)
            bar = FRect(x, rect.top + rect.height * 0.85 - height / 2, step * 0.72, height)
            canvas.box(bar, height / 2, fade(ink, 1 if mark < face.seconds else 0.22))


def _draw_digits(brush: Brush, text: str, font: Font, x: float, y: float, ink: Colour) -> None:
    """All digits get the same width, so that they stand still."""
    digit = max(fonts.width(str(each), font) for each in range(10))
    widths = [digit if each.isdigit() else digit // 2 for each in text]
    left = round(x - sum(widths) / 2)
    for index, each in enumerate(text):
        brush.canvas.text(each, font, (left + sum(widths[:index]) + widths[index] / 2, y), ink)
