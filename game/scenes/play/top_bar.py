"""The title, the status line and the buttons, arranged for the window's shape."""

from dataclasses import replace

from pygame import Rect

from game.language.i18n import _
from game.render.board import Disc, draw_disc
from game.rules.side import Side
from game.text.status import Status
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, FirstFit, Panel, Row, Spacer, grid
from game.ui.metrics import GAP, HEADING, LOOSE, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node, Telling

_STATUS_ROOM = 236  # The longest status fits, so that the bar keeps its shape from turn to turn.


def status_pill(status: Status, view: Viewport, symbols: bool) -> Node:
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


def _compact(buttons: list[Button]) -> list[Button]:
    return [replace(b, icon_only=bool(b.icon), style=SMALL_BOLD, pad=GAP, grow=1) for b in buttons]


def as_bar(all_buttons: list[Button], status: Node, view: Viewport) -> Node:
    """The first button is Home, which stands before the title, and the last is Reset."""
    title = Text(_("Four Drop"), view.title)
    if view.narrow:
        *wide, last = _compact(all_buttons)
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
        for row in (worded, smaller, _compact(buttons))
    ]
    return FirstFit([*one_line, *two_lines])


def as_column(buttons: list[Button], status: Node) -> Node:
    """The same parts, for a window that is wide and short."""
    *compact, reset = _compact(buttons)
    labelled = [replace(button, grow=0) for button in compact if not button.icon]
    labelled.append(replace(reset, grow=0, icon_only=False))
    icons = grid([button for button in compact if button.icon], 3, TIGHT)
    title = Text(_("Four Drop"), HEADING, align=0.5)
    return Column([title, Box(status, grow=1), *labelled, icons], TIGHT)
