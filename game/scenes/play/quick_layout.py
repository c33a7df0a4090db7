"""Where the quick round's parts stand: a top bar, the board between two plates, and the shop."""

import math
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.render.board import Disc, draw_disc
from game.rules.side import Side
from game.scenes.board.plates import PlateShape
from game.scenes.play.board import has_room_beside
from game.scenes.play.panel import Parts
from game.scenes.play.quick import QuickPlay
from game.text.names import column_name
from game.text.results import Status, round_status
from game.ui.content import Icon, Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, FirstFit, Panel, Row, Spacer, grid
from game.ui.metrics import GAP, HEADING, LOOSE, SMALL_BOLD, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Node, Telling

_SIDE_WIDTH = 220
_BELOW = 176  # Kept free under each plate, for the tally and the buttons.
_STATUS_ROOM = 236  # The longest status fits, so that the bar keeps its shape from turn to turn.


class QuickLayout(QuickPlay):
    def arrange(self, parts: Parts, view: Viewport) -> Node:
        shop, beside, symbols = self.shop, has_room_beside(view), self.stage.settings.disc_symbols
        says = (column_name(hint.column),) if (hint := shop.hints.shown) else ()
        board = self.board.node(self._offer(parts.controls, beside), says, room=TOUCH + 6)
        status = _status_pill(round_status(self.table), view, symbols)
        buttons = [each for each in parts.chrome if isinstance(each, Button)]
        if view.short:
            side = Box(_as_column(buttons, self._short_tally() or status), width=144)
            middle = Column([board, self._flanking(shop.message(parts, view))], 2, grow=1)
            return Box(Row([side, middle, shop.column(view)], 6, align=None), (6, 6))
        middles = [self._beside(view, board, parts.controls)] if beside else [self._strip(), board]
        rows = [_as_bar(buttons, status, view), *middles, shop.bar(parts, view)]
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
        column = Column([self.players.plate(side, PlateShape.CARD), below], 12, justify=0.8)
        return Box(column, width=_SIDE_WIDTH)

    def _strip(self) -> Node:
        if self.scene.result.headline:
            return self._flanking(None)
        plates = [replace(self.players.plate(side, PlateShape.SLIM), grow=1) for side in Side]
        return Box(Row(plates), width=520, anchor=(0.5, 0))

    def _flanking(self, message: Node | None) -> Node:
        """The faces alone, with the message between them until the banner takes its place."""
        if self.scene.result.headline or not message:
            message = self.scene.result.banner(240, PlateShape.BADGE.value[1])
        red, yellow = (self.players.plate(side, PlateShape.BADGE) for side in Side)
        return Row([red, Box(message, grow=1), yellow], GAP)

    def _short_tally(self) -> Node | None:
        """In a low window it takes the place of the status, which the banner repeats."""
        gains = filter(None, self.scene.result.summary.split(" · "))
        lines = [Text(gain, SMALL_BOLD, align=0.5, shorten=True, spoken="") for gain in gains]
        return Column(lines, 0) if lines else None


def _status_pill(status: Status, view: Viewport, symbols: bool) -> Node:
    def draw(brush: Brush, rect: Rect) -> None:
        if status.side:
            draw_disc(brush.canvas, Disc(status.side, 0, 0), rect.center, rect.width / 2, symbols)

    small, has_disc = view.small, status.side and not view.short  # The side bar has no room.
    colour = {Side.RED: "red", Side.YELLOW: "yellow", None: "ink"}[status.side]
    disc = Picture(draw, (16, 16) if small else (22, 22)) if has_disc else None
    words = Text(status.text, SMALL_BOLD if small else STRONG, colour, 0.5, wrap=True, grow=1)
    words.telling = Telling.NEVER
    pad = (GAP, TIGHT) if small else (WIDE, 7)
    return Panel(Row([disc, words], TIGHT + 2), pad, fill="panel", corner=LOOSE, anchor=(0.5, 0.5))


def _as_icons(buttons: list[Button]) -> list[Button]:
    return [replace(b, icon_only=bool(b.icon), style=SMALL_BOLD, pad=GAP, grow=1) for b in buttons]


def _as_bar(all_buttons: list[Button], status: Node, view: Viewport) -> Node:
    """The first button is Home, which stands before the title, and the last is Reset."""
    title = Text(_("Four Drop"), view.title)
    if view.narrow:
        *wide, last = _as_icons(all_buttons)
        icons = [button for button in wide if button.icon]
        labelled = [button for button in wide if not button.icon]
        rows = [Row(icons, TIGHT), Row([*labelled, replace(last, icon_only=False)], TIGHT)]
        return Column([Row([title, Box(Box(status), anchor=(1, 0.5), grow=1)]), *rows], TIGHT)
    home, *buttons = all_buttons
    worded = [replace(button, icon=None, pad=12) for button in buttons]
    smaller = [replace(button, style=SMALL_BOLD, pad=10) for button in worded]
    status = Box(status, width=_STATUS_ROOM * view.text_scale)
    heading = Row([home, title, Spacer(), status])
    one_line = [
        Row([home, Box(title, (TIGHT, 0)), replace(status, grow=1), *row], 6)
        for row in (worded, smaller)
    ]
    two_lines = [
        Column([heading, Row([replace(button, grow=1) for button in row], 6)], 6)
        for row in (worded, smaller, _as_icons(buttons))
    ]
    return FirstFit([*one_line, *two_lines])


def _as_column(buttons: list[Button], status: Node) -> Node:
    """The same parts, for a window that is wide and short."""
    *compact, reset = _as_icons(buttons)
    labelled = [replace(button, grow=0) for button in compact if not button.icon]
    labelled.append(replace(reset, grow=0, icon_only=False))
    icons = grid([button for button in compact if button.icon], 3, TIGHT)
    title = Text(_("Four Drop"), HEADING, align=0.5)
    return Column([title, Box(status, grow=1), *labelled, icons], TIGHT)
