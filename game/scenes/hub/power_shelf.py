"""On Duel's card: the powers that are for sale."""

from functools import partial

from pygame import Rect

from game.render import fonts
from game.render.canvas import square
from game.render.colour import WHITE, light, mix
from game.rules.fourdrop.variant import variants
from game.rules.power import Power
from game.scenes.board.power_pictures import ICONS
from game.text.names import power_name
from game.ui.content import Picture
from game.ui.layout import Row
from game.ui.metrics import SMALL_BOLD
from game.ui.node import Brush, Node


def power_shelf() -> Node:
    powers = [power for power in Power if variants()["duel"].red.spec(power)]
    signs = [Picture(partial(_paint, each), (60, 66), grow=1) for each in powers]
    return Row(signs, 0)


def _paint(power: Power, brush: Brush, rect: Rect) -> None:
    canvas, px, skin = brush.canvas, brush.view.px, brush.skin
    centre, radius = (rect.centerx, rect.top + px(22)), px(21)
    colour = skin.vivid(power.value)
    core = mix(colour, WHITE, 0.7)
    canvas.pool(square(centre, radius * 1.9), light(colour, 0.5))
    canvas.ring(centre, radius, colour, px(3.5))
    canvas.ring(centre, radius, core, px(1.4))
    canvas.icon(ICONS[power], radius * 1.1, centre, core)
    name, font = fonts.fit(power_name(power), brush.view.font(SMALL_BOLD), rect.width, px(12))
    canvas.text(name, font, (rect.centerx, rect.bottom - px(8)), skin["ink"])
