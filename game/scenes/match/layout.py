"""Where the parts of a match stand, for each shape of window."""

from dataclasses import dataclass, replace

from game.rules.board import Side
from game.scenes.board.plates import Plate
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, FirstFit, Row, Spacer, grid
from game.ui.metrics import GAP, LOOSE, SMALL_BOLD, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Node

_SIDE_WIDTH = 256


@dataclass(kw_only=True)
class Parts:
    menu: Button
    caption: str
    board: Node
    plates: dict[Side, Plate]
    buttons: list[Button]  # The powers, or what may follow a round.
    message: Text
    note: Node | None  # Something to read beside the board.


def is_upright(view: Viewport) -> bool:
    return view.width < 1.25 * view.height


def arrange(parts: Parts, view: Viewport) -> Node:
    if is_upright(view):
        return _upright(parts, view)
    return _low(parts, view) if view.small or view.width < 1000 else _wide(parts, view)


def _compact(buttons: list[Button]) -> list[Button]:
    return [replace(button, icon=None, style=SMALL_BOLD, pad=5, grow=1) for button in buttons]


def _wide(parts: Parts, view: Viewport) -> Node:
    def side(top: Node, above: Node | None, plate: Plate) -> Node:
        column = Column([above, Spacer(), plate], WIDE)
        stand = Box(column, (0, 0), width=_SIDE_WIDTH, grow=0)
        return Column([top, Row([stand], align=None, grow=1)], GAP, grow=1)

    menu = Box(Box(parts.menu, anchor=(0, 0)), min_height=TOUCH)
    caption = Box(Text(parts.caption, view.bold, "muted", 1), min_height=TOUCH)
    red = side(menu, parts.note, parts.plates[Side.RED])
    yellow = side(caption, None, parts.plates[Side.YELLOW])
    buttons = Box(Row([replace(b, size=(140, 48)) for b in parts.buttons], 12), min_height=48)
    board = Box(parts.board, width=min(view.height - 130, view.width - 2 * _SIDE_WIDTH - 80))
    table = Row([red, board, yellow], GAP, align=None, grow=1)
    return Box(Column([table, Column([buttons, parts.message], TIGHT)], LOOSE), (WIDE, 10))


def _upright(parts: Parts, view: Viewport) -> Node:
    red, yellow = (replace(parts.plates[side], strip=True, grow=1) for side in Side)
    compact = _compact(parts.buttons)
    buttons = FirstFit([Row(parts.buttons), Row(compact, TIGHT), grid(compact, 2, TIGHT)])
    rows = [
        Row([parts.menu, Text(parts.caption, SMALL_BOLD, "muted", 1, grow=1)]),
        Row([yellow]),
        parts.board,
        Row([red]),
        Box(buttons, min_height=TOUCH),
        parts.note or parts.message,
    ]
    return Box(Column(rows, 6), (GAP, 6))


def _low(parts: Parts, view: Viewport) -> Node:
    red, yellow = (replace(parts.plates[side], strip=True) for side in Side)
    buttons = [replace(button, grow=0) for button in _compact(parts.buttons)]
    left = [Row([parts.menu], justify=0), Spacer(), parts.note or parts.message, red]
    right = [Text(parts.caption, SMALL_BOLD, "muted", 1, wrap=True), Spacer(), *buttons, yellow]
    width = max(view.width * 0.2, 150)
    sides = [Box(Column(column, TIGHT), width=width) for column in (left, right)]
    return Box(Row([sides[0], parts.board, sides[1]], 6, align=None), (6, 6))
