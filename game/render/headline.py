"""What stands large in the middle of the arena: the total, or the result."""

from pygame import FRect

from game.render.canvas import Canvas
from game.render.colour import CLEAR, WHITE, Colour, fade, light, mix
from game.render.easing import ease_out
from game.render.fonts import Family, Font, width
from game.render.strokes import Pen

_ARRIVAL_SECONDS = 0.3
_CAPITALS = 0.71  # Their height, as a share of the font's size.
_REFLECTION = 0.56  # Its height, as a share of the text's.


class Headline:
    """It stands on the bottom edge of `stand`, and is as large as fits."""

    def __init__(self, text: str, tint: Colour, stand: FRect, age: float) -> None:
        self._text, self._tint, self._stand = text, tint, stand
        self._arriving = 1 - ease_out(age / _ARRIVAL_SECONDS)
        tallest = Font(Family.BOLD, max(round(stand.height / _CAPITALS), 8))
        share = min(stand.width / width(text, tallest), 1)
        self._font = tallest._replace(size=max(int(tallest.size * share), 8))

    def rect(self, canvas: Canvas) -> FRect:
        """At rest it lies on whole pixels, so that it is sharp."""
        sprite = canvas.text_sprite(self._text, self._font)
        left = round(self._stand.centerx - sprite.width / 2)
        top = round(self._stand.bottom - (self._font.size * _CAPITALS + sprite.height) / 2)
        return FRect(left, top, sprite.width, sprite.height).scale_by(1 - 0.22 * self._arriving)

    def draw(self, canvas: Canvas) -> None:
        foot = mix(self._tint, WHITE, 0.55 + 0.45 * self._arriving)
        self._draw(canvas, self.rect(canvas), WHITE, foot)

    def draw_light(self, canvas: Canvas) -> None:
        glow = fade(self._tint, 0.62 + 0.38 * self._arriving)
        self._draw(canvas, self.rect(canvas), glow, glow)

    def draw_reflection(self, canvas: Canvas) -> None:
        rect = self.rect(canvas)
        gap = rect.height * 0.03
        below = FRect(rect.left, rect.bottom + gap, rect.width, rect.height * _REFLECTION)
        shine = light(mix(self._tint, WHITE, 0.2), 0.36)
        self._draw(canvas, below, CLEAR, shine, upright=False)

    def _draw(
        self, canvas: Canvas, rect: FRect, top: Colour, foot: Colour, upright: bool = True
    ) -> None:
        part = canvas.text_sprite(self._text, self._font).part
        pen = Pen("headline", canvas.atlas.texture)
        canvas.quad(pen, rect, part, top, foot, (1 if upright else -1, 0, 0, 0))
