"""A card: an overlay with a title, shown over the blurred scene beneath it."""

from typing import ClassVar

from game.i18n import _
from game.input.actions import Action, Input, Phase, Pointer
from game.scenes.scene import Scene
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Panel, Row
from game.ui.metrics import GAP, HEADING, LARGE_CORNER, LOOSE, TITLE, WIDE, Viewport
from game.ui.node import Node

_SMALL_PAD = 12


class Card(Scene):
    is_card = True
    closable: ClassVar[bool] = True
    _pressed_outside = False

    def title(self) -> str:
        raise NotImplementedError

    def content(self, view: Viewport) -> Node:
        raise NotImplementedError

    def width(self, view: Viewport) -> float:
        return 620 if view.short else 440

    def close(self) -> None:
        self.stage.pop()

    def header(self, view: Viewport) -> Node:
        title = Text(self.title(), HEADING if view.small else TITLE, wrap=True, grow=1)
        if not self.closable:
            title.align = 0.5
            return title
        close = Button(_("Close"), self.close, icon="close", icon_only=True, action=Action.BACK)
        return Row([title, close])

    def build(self, view: Viewport) -> Node:
        pad = _SMALL_PAD if view.small else LOOSE
        body = Column([self.header(view), self.content(view)], GAP if view.small else WIDE)
        card = Panel(
            body,
            (pad, pad),
            self.width(view),
            anchor=(0.5, 0.5),
            fill="panel",
            bottom="panel_low",
            corner=LARGE_CORNER,
            shadow=30,
        )
        return Box(card, (GAP, GAP))

    def receive(self, given: Input) -> None:
        if self.closable and isinstance(given, Pointer) and given.phase in (Phase.DOWN, Phase.UP):
            card = next(rect for node, rect in self.screen.placed if isinstance(node, Panel))
            was_outside, outside = self._pressed_outside, not card.collidepoint(given.position)
            self._pressed_outside = outside and given.phase is Phase.DOWN
            if was_outside and outside and given.phase is Phase.UP:
                self.close()
                return
        super().receive(given)
