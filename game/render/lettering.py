"""Words as a neon sign."""

from functools import partial

from game.render import fonts
from game.render.bloom import add_bloom
from game.render.canvas import Canvas, Point, centred, remembered
from game.render.colour import WHITE, Colour, fade, mix
from game.render.fonts import Font


@remembered
def draw_neon(
    canvas: Canvas,
    slot: str,
    text: str,
    font: Font,
    centre: Point,
    colour: Colour,
    power: float = 1,
) -> None:
    """The glow is kept under the name `slot`, so each sign in a frame needs its own."""
    area = centred(centre, fonts.width(text, font) + font.size * 1.6, font.size * 2.6)
    emit = partial(canvas.text, text, font, centre, colour)
    # A bright colour's glow would swallow its own letters.
    strength = power * (0.95 - 0.55 * colour[1])
    content = (text, font, fonts.typefaces(), colour, power, *area.size)
    add_bloom(canvas, f"neon {slot}", area, font.size / 26, emit, strength, content, smooth=True)
    canvas.text(text, font, centre, fade(mix(colour, WHITE, 0.84), power))
