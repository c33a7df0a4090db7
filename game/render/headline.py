"""What stands large in the middle of the arena: the total, or the result."""

from pygame import FRect

from game.render.canvas import Canvas
from game.render.colour import CLEAR, WHITE, Colour, fade, light, mix
from game.render.easing import ease_out
from game.render.fonts import Font, width
from game.render.strokes import Pen
from game.render.typefaces import Family

_ARRIVAL_SECONDS = 0.3
_CAPITALS = 0.71  # Their height, as a share of the font's size.
_REFLECTION = 0.56  # Its height, as a share of the text's.


class Headline:
    """It stands on the bottom edge of `stand`, and is as large as fits."""

    def __init__(self, canvas: Canvas, text: str, tint: Colour, stand: FRect, age: float) -> None:
        tallest = Font(Family.BOLD, max(round(stand.height / _CAPITALS), 8))
        share = min(stand.width / width(text, tallest), 1)
        font = Font(Family.BOLD, max(int(tallest.size * share), 8))
        sprite = canvas.text_sprite(text, font)
        self._part, self._pen = sprite.part, Pen("headline", canvas.atlas.texture)
        self._canvas, self._tint = canvas, tint
        self._arriving = 1 - ease_out(age / _ARRIVAL_SECONDS)
        # At rest it lies on whole pixels, so that it is sharp.
        left = round(stand.centerx - sprite.width / 2)
        top = round(stand.bottom - (font.size * _CAPITALS + sprite.height) / 2)
        at_rest = FRect(left, top, sprite.width, sprite.height)
        self.rect = at_rest.scale_by(1 - 0.22 * self._arriving)

    def draw(self) -> None:
        foot = mix(self._tint, WHITE, 0.55 + 0.45 * self._arriving)
        self._draw(self.rect, WHITE, foot)

    def draw_light(self) -> None:
        glow = fade(self._tint, 0.62 + 0.38 * self._arriving)
        self._draw(self.rect, glow, glow)

    def draw_reflection(self) -> None:
        rect = self.rect
        gap = rect.height * 0.03
        below = FRect(rect.left, rect.bottom + gap, rect.width, rect.height * _REFLECTION)
        shine = light(mix(self._tint, WHITE, 0.2), 0.36)
        self._draw(below, CLEAR, shine, upright=False)

    def _draw(self, rect: FRect, top: Colour, foot: Colour, upright: bool = True) -> None:
        self._canvas.quad(self._pen, rect, self._part, top, foot, (1 if upright else -1, 0, 0, 0))
