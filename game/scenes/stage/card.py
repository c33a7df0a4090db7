"""A card: an overlay with a title, shown over the blurred scene beneath it."""

from collections.abc import Sequence
from typing import ClassVar

from game.input.actions import Action, Input, Phase, Pointer
from game.language.i18n import _
from game.scenes.stage.scene import Scene, Stage
from game.ui.controls import Button, icon_button
from game.ui.layout import Box, Column, Panel, Row, grid
from game.ui.metrics import GAP, LOOSE, TOUCH, WIDE, Viewport
from game.ui.neon import Title, pane
from game.ui.node import Node
from game.ui.pager import Pager
from game.ui.skin import Skin

_SMALL_PAD = 12
# These cards look like the screen that they open on, so over a quick round they have its theme.
_BLENDING_IN = frozenset({"sign-in", "menu", "tutorial", "pause", "confirm", "keyboard"})


class Card(Scene):
    is_card = True
    closable: ClassVar[bool] = True
    tube = "cyan"  # The colour of its edge and its title, in the parlor.
    _pressed_outside = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._beneath = stage.top

    @property
    def skin(self) -> Skin:
        return self._beneath.skin if self.name in _BLENDING_IN else super().skin

    def title(self) -> str:
        raise NotImplementedError

    def content(self, view: Viewport) -> Node:
        raise NotImplementedError

    def width(self, view: Viewport) -> float:
        return 620 if view.short else 440

    def close(self) -> None:
        self.stage.pop()

    def header(self, view: Viewport) -> Node:
        title = Title(self.title(), view.title, wrap=True, grow=1, tube=self.tube)
        if not self.closable:
            title.align = 0.5
            return title
        return Row([title, *self.corner(view)])

    def corner(self, view: Viewport) -> list[Node]:
        """The controls beside the title."""
        return [self.close_button()]

    def close_button(self) -> Button:
        return icon_button(_("Close"), self.close, id="close", icon="close", action=Action.BACK)

    def build(self, view: Viewport) -> Node:
        pad = _SMALL_PAD if view.small else LOOSE
        body = Column([self.header(view), self.content(view)], GAP if view.small else WIDE)
        card = pane(body, (pad, pad), self.width(view), shadow=30, tube=self.tube)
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


class ListCard(Card):
    """A card of equal rows, in as many columns and pages as the window calls for."""

    row_height: ClassVar[float] = TOUCH

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.pager = Pager()

    def rows(self) -> Sequence[Node]:
        """Every row. A list too long to build overrides the next two methods instead."""
        return []

    def row_count(self) -> int:
        return len(self.rows())

    def page_of_rows(self, shown: range) -> Sequence[Node]:
        return self.rows()[shown.start : shown.stop]

    def footer(self, view: Viewport) -> list[Node]:
        """What stands beside the page controls."""
        return []

    def width(self, view: Viewport) -> float:
        return 420 if view.width < 620 else 720

    def content(self, view: Viewport) -> Node:
        count, footer = self.row_count(), self.footer(view)
        columns, gap = 1 if view.width < 620 else 2, 6 if view.small else GAP
        room = view.height - (96 if view.small else 140) + gap
        if footer or -(-count // columns) * (self.row_height + gap) > room:
            room -= (TOUCH + GAP) * (2 if footer and view.narrow else 1)
        lines = min(int(room // (self.row_height + gap)), -(-count // columns))
        page = self.page_of_rows(self.pager.shown(count, lines * columns))
        # Every page is as tall as the first, so that the page controls stay under the pointer.
        table = Box(grid(page, columns, gap), min_height=lines * (self.row_height + gap) - gap)
        pages = self.pager.controls()
        if view.narrow:
            return Column([table, pages, Row(footer) if footer else None])
        return Column([table, Row([*footer, pages]) if footer or pages else None])
