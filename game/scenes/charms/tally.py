"""The strip above an example's board: both purses, and between them a price or the turns."""

from pygame import FRect, Rect, Vector2

from game.render import fonts
from game.render.board import Disc, draw_disc
from game.render.canvas import Point, centred
from game.render.colour import fade, hex_colour
from game.render.easing import clamp
from game.render.fonts import Font
from game.render.looks import Look
from game.render.power_marks import MINT, draw_purse
from game.render.typefaces import Family
from game.rules.fourdrop.variant import PowerSpec
from game.rules.side import Side
from game.scenes.board.power_pictures import icon_of
from game.text.names import power_name
from game.ui.metrics import Viewport
from game.ui.node import Brush

_SHADE = hex_colour("#0a1030")
_ROOMY = 9  # In the strip's heights, the width from which each count has its purse's picture.


def height(view: Viewport, whole: Rect) -> int:
    return round(clamp(min(whole.height * 0.17, whole.width / 9), view.px(22), view.px(34)))


def _font(strip: FRect) -> Font:
    return Font(Family.ROUND, max(round(strip.height * 0.56), 12))


def _from_end(strip: FRect, side: Side, heights: float) -> Point:
    inset = heights * strip.height
    return (strip.left + inset if side is Side.RED else strip.right - inset, _middle(strip))


def _middle(strip: FRect) -> float:
    return strip.top + 0.44 * strip.height


def _count_inset(strip: FRect) -> float:
    return 1.65 if strip.width > _ROOMY * strip.height else 1.0


def draw_count(
    brush: Brush, strip: FRect, side: Side, count: int, symbols: bool, look: Look
) -> None:
    canvas, size, inset = brush.canvas, strip.height, _count_inset(strip)
    draw_disc(
        canvas, Disc(side, 0, 0), _from_end(strip, side, 0.34), 0.3 * size, symbols, look=look
    )
    if inset > 1:
        draw_purse(canvas, _from_end(strip, side, 1.04), 0.25 * size, MINT)
    canvas.text(str(count), _font(strip), _from_end(strip, side, inset), MINT)


def under_count(strip: FRect, side: Side) -> Vector2:
    return Vector2(
        _from_end(strip, side, _count_inset(strip) - 0.3)[0], strip.bottom + 0.3 * strip.height
    )


def draw_gain(brush: Brush, strip: FRect, at: Point, amount: int) -> None:
    font, words = _font(strip), f"{amount:+}".replace("-", "−")
    tag = centred(at, fonts.width(words, font) + 0.8 * font.size, 1.45 * font.size)
    brush.canvas.box(tag, font.size, MINT if amount > 0 else brush.skin["bad"])
    brush.canvas.text(words, font, tag.center, _SHADE)


def draw_price(brush: Brush, strip: FRect, spec: PowerSpec, usual: int, price: int) -> None:
    """The power, its usual price struck out if that differs, and what it costs."""
    canvas, font, colour = brush.canvas, _font(strip), brush.skin.vivid(spec.power.value)
    size, name = font.size, power_name(spec.power)
    width = size * (3.0 + 1.1 * (usual != price))
    named = fonts.width(name, font) + 0.4 * size
    has_name = width + named < strip.width - 2 * (_count_inset(strip) + 0.35) * strip.height
    tag = centred((strip.centerx, _middle(strip)), width + named * has_name, 0.86 * strip.height)
    y, edge = tag.centery, max(size / 12, 1)
    canvas.box(tag, size, fade(_SHADE, 0.9), border=colour, border_width=edge)
    canvas.icon(icon_of(spec), size, (tag.left + size, y), colour)
    if has_name:
        canvas.text(name, font, (tag.left + 1.75 * size, y), brush.skin["ink"], align=0)
    canvas.text(str(price), font, (tag.right - 0.85 * size, y), MINT)
    if usual != price:
        x, reach = tag.right - 1.9 * size, 0.42 * size
        canvas.text(str(usual), font, (x, y), brush.skin["muted"])
        canvas.end_layer()
        canvas.line((x - reach, y + reach / 2), (x + reach, y - reach / 2), brush.skin["bad"], edge)


def draw_turns(brush: Brush, strip: FRect, played: int, count: int) -> None:
    radius = 0.17 * strip.height
    for turn in range(count):
        centre = (strip.centerx + (turn - (count - 1) / 2) * 3 * radius, _middle(strip))
        if turn < played:
            brush.canvas.circle(centre, radius, MINT)
        else:
            brush.canvas.ring(centre, 0.85 * radius, brush.skin["track"], 0.3 * radius)
