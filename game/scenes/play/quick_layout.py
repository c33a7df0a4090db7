"""Where the quick round's parts stand: a top bar, the board between two plates, and the shop."""

import math
from dataclasses import replace
from functools import partial

from game.language.i18n import _
from game.rules.side import Side
from game.scenes.board.plates import Shape
from game.scenes.play import top_bar
from game.scenes.play.board import has_room_beside
from game.scenes.play.panel import Parts
from game.scenes.play.quick import QuickPlay
from game.text.names import column_name
from game.text.status import round_status
from game.ui.content import Icon, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Panel, Row
from game.ui.metrics import GAP, LOOSE, SMALL_BOLD, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Node, Telling

_SIDE_WIDTH = 220
_BELOW = 176  # Kept free under each plate, for the tally and the buttons.


class QuickLayout(QuickPlay):
    def arrange(self, parts: Parts, view: Viewport) -> Node:
        shop, beside, symbols = self.shop, has_room_beside(view), self.stage.settings.disc_symbols
        says = (column_name(hint.column),) if (hint := shop.hints.shown) else ()
        board = self.board.node(self._offer(parts.controls, beside), says, room=TOUCH + 6)
        status = top_bar.status_pill(round_status(self.table), view, symbols)
        buttons = [each for each in parts.chrome if isinstance(each, Button)]
        if view.short:
            side = Box(top_bar.as_column(buttons, self._short_tally() or status), width=144)
            middle = Column([board, self._flanking(shop.message(parts, view))], 2, grow=1)
            return Box(Row([side, middle, shop.column(view)], 6, align=None), (6, 6))
        middles = [self._beside(view, board, parts.controls)] if beside else [self._strip(), board]
        rows = [top_bar.as_bar(buttons, status, view), *middles, shop.bar(parts, view)]
        return Box(Column(rows, 6 if view.narrow else GAP), (GAP, 6) if view.narrow else (WIDE, 10))

    def _offer(self, next_steps: list[Button], has_sides: bool) -> Node | None:
        if seconds := math.ceil(self.table.countdown):
            countdown = Text(_("Frozen: {seconds} s").format(seconds=seconds), STRONG)
            row = Row([Icon("frost"), replace(countdown, telling=Telling.NEVER)])
            return Panel(row, (WIDE, TIGHT), fill="panel", border="accent", corner=LOOSE)
        if next_steps:
            return self.scene.result.banner(520, 58) if has_sides else Row(next_steps)
        if self._abandoned:
            back = partial(self.turn_to, self._abandoned)
            return Button(_("Bring the round back"), back, id="bring back", icon="undo")
        return None

    def _beside(self, view: Viewport, board: Node, buttons: list[Button]) -> Node:
        red = self._side(Side.RED, self.scene.result.tally())
        yellow = self._side(Side.YELLOW, Column(buttons) if buttons else None)
        middle = Box(board, width=min(view.height - 130, view.width - 2 * _SIDE_WIDTH - 70))
        return Row([red, middle, yellow], WIDE, align=None, grow=1)

    def _side(self, side: Side, under: Node | None) -> Node:
        below = Box(Column([under], justify=0), min_height=_BELOW)
        column = Column([self.players.plate(side, Shape.CARD), below], 12, justify=0.8)
        return Box(column, width=_SIDE_WIDTH)

    def _strip(self) -> Node:
        if self.scene.result.headline:
            return self._flanking(None)
        plates = [replace(self.players.plate(side, Shape.SLIM), grow=1) for side in Side]
        return Box(Row(plates), width=520, anchor=(0.5, 0))

    def _flanking(self, message: Node | None) -> Node:
        """The faces alone, with the message between them until the banner takes its place."""
        if self.scene.result.headline or not message:
            message = self.scene.result.banner(240, Shape.BADGE.value[1])
        red, yellow = (self.players.plate(side, Shape.BADGE) for side in Side)
        return Row([red, Box(message, grow=1), yellow], GAP)

    def _short_tally(self) -> Node | None:
        """In a low window it takes the place of the status, which the banner repeats."""
        gains = filter(None, self.scene.result.summary.split(" · "))
        lines = [Text(gain, SMALL_BOLD, align=0.5, shorten=True, spoken="") for gain in gains]
        return Column(lines, 0) if lines else None
