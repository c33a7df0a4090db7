"""A first Duel's three steps. They follow the player's own moves, and hold nothing up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.input.actions import Action
from game.language.i18n import _
from game.render.board import BoardPicture
from game.render.board_marks import RingMark
from game.render.duel_marks import MINT, BarredMark, IceMark
from game.render.power_marks import LabelMark
from game.rules.events import Moved
from game.ai.exact.bitboard import cells_of
from game.rules.fourdrop.duel import DuelPosition
from game.rules.fourdrop.powers import powers_in
from game.scenes.board.view import BoardView
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Panel, Row
from game.ui.metrics import GAP, SMALL, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node

_CHIPS, _POWERS, _ICE = range(3)


def _steps() -> list[tuple[str, str]]:
    return [
        (_("Take the chips"), _("A disc that lands on a chip adds 3 to your purse.")),
        (_("Buy a power"), _("Press a power, then a column. Your opponent buys them too.")),
        (_("Mind the ice"), _("Ice shuts a column for one turn. No power may make four.")),
    ]


class Intro:
    def __init__(
        self, board: BoardView, is_over: Callable[[], bool], on_done: Callable[[], None]
    ) -> None:
        self.step: int | None = None
        self._board, self._is_over, self._on_done = board, is_over, on_done
        board.decorators.append(self._decorate)

    def begin(self) -> None:
        self.step = _CHIPS

    def advance(self) -> None:
        if self.step == _ICE:
            self.finish()
        elif self.step is not None:
            self.step += 1

    def finish(self) -> None:
        if self.step is not None:
            self.step = None
            self._on_done()

    def follow(self, moved: Moved) -> None:
        """A step is over once the player has done what it says."""
        done = {_CHIPS: moved.takes_chip, _POWERS: bool(powers_in(moved.move)), _ICE: True}
        if self.step is not None and done[self.step]:
            self.advance()

    def node(self, view: Viewport, beside: bool, instead: Text | None) -> Node | None:
        """`instead` is a message with no other place to stand, which takes that of the words."""
        if self.step is None:
            return None
        title, words = _steps()[self.step]
        count = _("{number} of 3 · {title}").format(number=self.step + 1, title=title)
        label = _("Got it") if self.step == _ICE else _("Next")
        primary = partial(Button, tone="primary", style=view.bold, pad=10)
        button = primary(label, self.advance, id="next step", action=Action.HINT)
        heading = Text(count, SMALL_BOLD if view.small else STRONG, "good", wrap=True)
        text = Text(words, SMALL if view.small else view.body, wrap=True, lines=2, drop=0)
        if instead:
            text = replace(text, text=instead.text, colour=instead.colour)
        if not beside:
            body: Node = Row([Column([heading, text], 0, grow=1), button])
        else:
            body = Column([heading, text, button], TIGHT if view.small else GAP)
        pad = (10, 6) if view.small else (WIDE, 12)
        return Panel(body, pad, fill="panel", bottom="panel_low", border="good")

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        position = self._board.animator.position
        if self._is_over() or not isinstance(position, DuelPosition):
            return
        if self.step == _CHIPS:
            holes = cells_of(position.chips)
            picture.marks += [RingMark(*hole, MINT, width=0.05) for hole in holes]
        elif self.step == _ICE and position.ice is None:
            font = brush.view.font(SMALL_BOLD)
            picture.overlays += [IceMark(6), BarredMark(0, 5)]
            picture.labels.append(LabelMark(6, 2, _("Example: ice"), font))
            picture.labels.append(LabelMark(0, 5, _("Example: no power here"), font))
