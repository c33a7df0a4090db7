"""The parlor's glass and tubes, as nodes. In a theme's skin they are plain."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect, Rect

from game.render import fonts
from game.render.canvas import Point
from game.render.colour import CLEAR, WHITE, Colour, light, mix
from game.render.fonts import Font
from game.render.lettering import draw_neon
from game.ui.content import Text
from game.ui.layout import Panel
from game.ui.metrics import LARGE_CORNER
from game.ui.node import Brush


def draw_glass(brush: Brush, rect: Rect, corner: float, colour: Colour) -> None:
    """A dark pane in a tube, which has a coloured body, a white-hot core and a glow."""
    canvas, skin, scale = brush.canvas, brush.skin, brush.view.scale
    inside = rect.inflate(-corner - 8 * scale, -corner - 8 * scale)
    for softness, strength in ((70, 0.36), (18, 0.8)):
        canvas.box(rect, corner, light(colour, strength), softness=softness * scale, hidden=inside)
    canvas.box(rect, corner, mix(skin["panel"], colour, 0.06), skin["panel_low"])
    for width, ink in (
        (9, light(colour, 0.07)),
        (6, light(colour, 0.14)),
        (3.6, colour),
        (1.4, mix(colour, WHITE, 0.8)),
    ):
        reach = width * scale
        edge = FRect(rect).inflate(reach, reach)
        canvas.box(edge, corner + reach / 2, CLEAR, border=ink, border_width=reach, hidden=inside)


@dataclass
class Glass(Panel):
    """A pane of dark glass, with a lit tube around it."""

    tube: str = "cyan"

    def paint(self, brush: Brush, rect: Rect) -> None:
        if brush.skin.is_neon:
            draw_glass(brush, rect, brush.view.px(self.corner), brush.skin[self.tube])
        else:
            super().paint(brush, rect)


@dataclass
class Title(Text):
    """A screen's name, as a sign. There is room for one on a screen."""

    tube: str = "cyan"

    def paint_line(self, brush: Brush, index: int, line: str, font: Font, at: Point) -> None:
        if not brush.skin.is_neon:
            super().paint_line(brush, index, line, font, at)
            return
        centre = (at[0] + (0.5 - self.align) * fonts.width(line, font), at[1])
        draw_neon(brush.canvas, f"heading {index}", line, font, centre, brush.skin[self.tube])


pane = partial(Glass, anchor=(0.5, 0.5), fill="panel", bottom="panel_low", corner=LARGE_CORNER)
