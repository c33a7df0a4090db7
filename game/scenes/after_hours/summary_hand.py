"""The charms that a run has ended with, hung on its summary's wall."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.language.i18n import _
from game.modes.after_hours.run import SLOTS
from game.render.canvas import square
from game.render.charm_signs import Glow, colour_of, draw_picture
from game.render.colour import light
from game.render.easing import bump
from game.rules.fourdrop.charms import Charm
from game.scenes.after_hours.summary_reveal import (
    BETWEEN_SIGNS,
    HAND,
    Reveal,
)
from game.scenes.charms.inspect import InspectCard
from game.scenes.stage.scene import Scene
from game.text.house_rules import dotted
from game.ui.content import Picture, Text
from game.ui.controls import Control
from game.ui.layout import Column, Row, Spacer
from game.ui.metrics import (
    TOUCH,
    Viewport,
)
from game.ui.node import Brush, Node, Size, Telling


def hung_charms(scene: Scene, view: Viewport, reveal: Reveal, hand: Sequence[Charm]) -> Node | None:
    cells: list[Node] = []
    for index, charm in enumerate(hand):
        start = HAND + BETWEEN_SIGNS * index
        sign = HungCharm(
            _(charm.name),
            scene.opens(InspectCard, charm),
            id=f"charm {index}",
            charm=charm,
            side=58 if view.small else 104,
            is_lit=reveal.age >= start,
            flare=bump(reveal.since(start)),
        )
        name = Text(_(charm.name), view.bold, align=0.5, wrap=True, telling=Telling.NEVER)
        cells.append(Column([sign, None if view.small else name], 0, justify=0, grow=1))
    spare = Spacer(grow=(SLOTS - len(cells)) / 2) if len(cells) < SLOTS else None
    shelf = Row([spare, *cells, spare], 0, None)
    said = dotted(_("Your charms"), *(_(charm.name) for charm in hand))
    caption = Text(_("Your charms"), view.bold, "muted", 0.5, spoken=said)
    parts = [Picture(spoken=said) if view.short else caption, shelf]
    return Column(parts, 0, grow=view.height <= view.width) if cells else None


@dataclass(kw_only=True)
class HungCharm(Control):
    """A charm's sign on the wall, as large as its room."""

    is_steady = True

    charm: Charm
    side: float
    is_lit: bool
    flare: float

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(TOUCH), view.px(self.side))

    def paint(self, brush: Brush, rect: Rect) -> None:
        sign = square(rect.center, min(rect.size) * 0.42)
        if flare := max(self.flare, 0.4 * brush.highlight.hover):
            brush.canvas.pool(sign.scale_by(2.2), light(colour_of(self.charm), 0.8 * flare))
        draw_picture(brush.canvas, self.charm, sign, Glow.LIT if self.is_lit else Glow.UNLIT)
        self.paint_focus(brush, sign)
