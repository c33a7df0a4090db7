"""The top of a parlor screen: the way back, its name in neon, and the balance."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.input.actions import Action
from game.language.i18n import _
from game.render import fonts
from game.render.coin import draw_coin
from game.render.colour import Colour, hex_colour
from game.render.fonts import Font
from game.render.lettering import draw_neon
from game.render.typefaces import Family
from game.text import speech
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Row
from game.ui.metrics import HEADING, STRONG, TOUCH, Viewport
from game.ui.node import Brush, Node, Telling

PINK = hex_colour("#ff3d9a")


def neon_title(words: str, height: float, colour: Colour = PINK) -> Picture:
    """As large as its place allows."""

    def draw(brush: Brush, rect: Rect) -> None:
        font = Font(Family.ROUND, round(rect.height * 0.7))
        shown, font = fonts.fit(words, font, rect.width, brush.view.px(14))
        draw_neon(brush.canvas, "title", shown, font, rect.center, colour)

    return Picture(draw, (100, height), id="title", says=(words,), grow=1)


def header(
    view: Viewport,
    title: str,
    leave: Callable[[], None] | Button,
    tokens: int,
    colour: Colour = PINK,
) -> Node:
    """`leave` is what `Back` does, or a button to stand in its place."""
    button = partial(Button, id="back", action=Action.BACK, style=view.bold, pad=12)
    back = leave if isinstance(leave, Button) else button(_("Back"), leave)
    count = Text(str(tokens), STRONG if view.small else HEADING, "yellow")
    count.spoken, count.telling = speech.tokens(tokens), Telling.SCORE
    balance = Row([Picture(_draw_coin, (22, 22)), count], 6, justify=1)
    width = 66 if view.small else 120
    left = Box(Row([back], justify=0), width=width)
    right = Box(balance, width=width, min_height=TOUCH)
    return Row([left, neon_title(title, 44 if view.small else 72, colour), right], align=0)


def _draw_coin(brush: Brush, rect: Rect) -> None:
    draw_coin(brush.canvas, rect.center, rect.width / 2)
