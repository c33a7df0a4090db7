"""Both sides' purses and charms, in one row of a study's panel."""

from dataclasses import dataclass

from pygame import Rect

from game.language.i18n import _
from game.render import fonts
from game.render.canvas import square
from game.render.power_marks import MINT, draw_purse
from game.rules.fourdrop.charm_acts import hand_of, rule_of
from game.rules.fourdrop.charms import Bend
from game.rules.fourdrop.position import Position
from game.rules.side import Side
from game.scenes.charms.inspect import InspectCard
from game.scenes.charms.prices import PricesCard
from game.scenes.charms.sign import draw_badge
from game.scenes.stage.scene import Scene
from game.text import charms_in_play as text
from game.text.names import side_name
from game.ui.controls import Button, icon_button
from game.ui.layout import Row
from game.ui.metrics import SMALL_BOLD, TIGHT, TOUCH, Viewport
from game.ui.node import Brush, Node, Size

_PAD = 6


@dataclass(kw_only=True)
class _HandButton(Button):
    """A side and its purse, over its badges."""

    side: Side
    purse: int
    hand: tuple[Bend, ...]

    def measure(self, view: Viewport, room: Size) -> Size:
        words = fonts.width(f"{side_name(self.side)}{self.purse}", view.font(SMALL_BOLD))
        badges = view.px(12 * len(self.hand))
        return (max(words + view.px(22), badges) + view.px(2 * _PAD), view.px(self.size[1]))

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, px, font = brush.canvas, brush.view.px, brush.view.font(SMALL_BOLD)
        body = self.paint_body(brush, rect)[0].inflate(-2 * px(_PAD), -px(_PAD))
        y = body.top + font.size * 0.62 if self.hand else body.centery
        ink, purse = brush.skin[self.side.name.lower()], str(self.purse)
        canvas.text(side_name(self.side), font, (body.left + px(2), y), ink, 0)
        canvas.text(purse, font, (body.right - px(2), y), MINT, 1)
        draw_purse(canvas, (body.right - fonts.width(purse, font) - px(11), y), px(5.5), MINT)
        tall = body.height - font.size * 1.24
        for index, bend in enumerate(self.hand):
            step = min(tall, body.width / len(self.hand))
            centre = (body.left + step * (index + 0.5), body.bottom - tall / 2)
            draw_badge(brush, bend, square(centre, step * 0.47))


def hands(scene: Scene, view: Viewport, position: Position) -> Node:
    """A rule of the table binds both sides, and so follows each one's charms."""
    names, row = {side: side_name(side) for side in Side}, list[Node]()
    rule, prices = rule_of(position.variant), scene.opens(PricesCard, position, side_name)
    for side in Side:
        hand: tuple[Bend, ...] = (*hand_of(position.variant, side), *filter(None, [rule]))
        inspect = scene.opens(InspectCard, hand[0], names[side], hand, side) if hand else prices
        button = _HandButton(
            text.shelf(names[side]),
            inspect,
            id=f"charms {side.value}",
            side=side,
            purse=position.purse(side),
            hand=hand,
            states=(text.names(hand),) if hand else (),
            size=(TOUCH, TOUCH if view.small else 58),
            grow=max(len(hand), 3),
        )
        row.append(button)
    return Row([*row, icon_button(_("Prices"), prices, id="prices", icon="help")], TIGHT)
