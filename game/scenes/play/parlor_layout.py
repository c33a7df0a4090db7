"""Where the parts of a match stand, for each shape of window."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.rules.side import Side
from game.scenes.board.plates import Plate, Shape
from game.scenes.play.scene import Parts
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, FirstFit, Row, Spacer, grid
from game.ui.metrics import GAP, SMALL_BOLD, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Node

_SIDE_WIDTH = 256
_COUNTER_HEIGHT = 92


class Arrangement(Enum):
    WIDE = auto()  # The signs hang on the wall beside the board.
    UPRIGHT = auto()
    LOW = auto()


class _Pieces(NamedTuple):
    menu: Node
    caption: str
    board: Node
    plate: Callable[[Side, Shape], Plate]
    buttons: list[Button]
    message: Text
    note: Node | None  # Something to read, on Red's side.
    speech: Node | None  # Yellow's.


def sign_id(side: Side) -> str:
    return f"sign {side.value}"


def arrangement(view: Viewport) -> Arrangement:
    if view.width < 1.25 * view.height:
        return Arrangement.UPRIGHT
    return Arrangement.LOW if view.small or view.width < 1000 else Arrangement.WIDE


def arrange(
    parts: Parts, board: Node, plate: Callable[[Side, Shape], Plate], caption: str, view: Viewport
) -> Node:
    shape = arrangement(view)
    menu = Row(parts.chrome, GAP if shape is Arrangement.WIDE else TIGHT + 2, justify=0)
    message = Text(parts.message, view.bold, parts.colour, 0.5, wrap=True, telling=parts.telling)
    note, speech = (parts.beside.get(side) for side in Side)
    build = {Arrangement.WIDE: _wide, Arrangement.UPRIGHT: _upright, Arrangement.LOW: _low}[shape]
    return build(_Pieces(menu, caption, board, plate, parts.controls, message, note, speech), view)


def _compact(buttons: list[Button]) -> list[Button]:
    return [replace(button, icon=None, style=SMALL_BOLD, pad=5, grow=1) for button in buttons]


def _hung(plate: Plate, size: float) -> Node:
    return Picture(plate.face, (size, size), sign_id(plate.side))


def _wide(parts: _Pieces, view: Viewport) -> Node:
    def side(side: Side, top: Node, above: Node | None) -> Node:
        plate = parts.plate(side, Shape.STAND)
        stand = Column([Spacer(), above, _hung(plate, min(view.height * 0.31, 250)), plate], 12)
        middle = Row([Box(stand, width=_SIDE_WIDTH)], align=None, grow=1)
        return Column([top, middle, Picture(size=(0, 26))], 0, grow=1)

    menu = Box(Box(parts.menu, anchor=(0, 0)), min_height=TOUCH)
    caption = Box(Text(parts.caption, view.bold, "muted", 1), min_height=TOUCH)
    buttons = Box(Row([replace(b, size=(140, 48)) for b in parts.buttons], 12), min_height=48)
    width = min(view.height - _COUNTER_HEIGHT, view.width - 2 * _SIDE_WIDTH - 80)
    table = [
        side(Side.RED, menu, parts.note),
        Box(parts.board, width=width),
        side(Side.YELLOW, caption, parts.speech),
    ]
    rows = [Row(table, GAP, align=None, grow=1), Column([buttons, parts.message], GAP)]
    return Box(Column(rows, WIDE), (WIDE, GAP))


def _upright(parts: _Pieces, view: Viewport) -> Node:
    red, yellow = (replace(parts.plate(side, Shape.STRIP), grow=1) for side in Side)
    compact = _compact(parts.buttons)
    buttons = FirstFit([Row(parts.buttons), Row(compact, TIGHT), grid(compact, 2, TIGHT)])
    caption = Text(parts.caption, SMALL_BOLD, "muted", 1, wrap=True)
    rows = [
        Row([parts.menu, Box(parts.speech or caption, min_height=TOUCH + GAP, grow=1)]),
        Row([yellow]),
        parts.board,
        Row([red]),
        Box(buttons, min_height=TOUCH) if parts.buttons else None,
        # It takes the buttons' room while there are none, so that the board keeps its size.
        Box(parts.note or parts.message, min_height=38 if parts.buttons else 38 + 6 + TOUCH),
    ]
    column = Box(Column(rows, 6), width=max(view.height * 0.62, 344))
    return Box(Row([column], align=None), (GAP, 6))


def _low(parts: _Pieces, view: Viewport) -> Node:
    red, yellow = (parts.plate(side, Shape.STRIP) for side in Side)
    buttons = [replace(button, grow=0) for button in _compact(parts.buttons)]
    caption = Text(parts.caption, SMALL_BOLD, "muted", 1, wrap=True)
    left = [red, Row([parts.menu], justify=0), Spacer(), *buttons]
    words = [parts.speech, Spacer(), parts.note or parts.message]
    right = [yellow, Picture(size=(0, TIGHT)), *words, Spacer(), None if parts.speech else caption]
    width = max(view.width * 0.22, 160)
    sides = [Box(Column(column, TIGHT), width=width) for column in (left, right)]
    return Box(Row([sides[0], parts.board, sides[1]], 6, align=None), (6, 6))
