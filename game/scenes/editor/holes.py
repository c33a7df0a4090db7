"""The editor's board, on which each hole is a control."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.render.board import BoardGeometry
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.position import Position
from game.scenes.board.node import BoardPart
from game.text import spoken_board
from game.text.names import column_name
from game.ui.content import Picture
from game.ui.metrics import Viewport
from game.ui.node import Brush, Node, Placed, Size

_SMALLEST_BOARD = 190
_NUMBERS_HEIGHT = 20


def hole_id(cell: Cell) -> str:
    return f"hole {cell[0]} {cell[1]}"


@dataclass
class HolesNode(Node):
    """As large as fits, under the numbers of its columns."""

    draw: Callable[[Brush, Rect], None] = field(compare=False)
    press: Callable[[Cell], None] = field(compare=False)
    position: Position
    grow: float = field(default=1, kw_only=True)

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(_SMALLEST_BOARD), view.px(_SMALLEST_BOARD + _NUMBERS_HEIGHT))

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        above, below = view.px(_NUMBERS_HEIGHT), view.px(4 if view.small else 40)
        rect = Rect(rect.left, rect.top + above, rect.width, rect.height - above - below)
        yield Placed(Picture(self.draw, id="board"), rect)
        grid = self.position.grid
        board = BoardGeometry.fit(rect, False, grid)
        for column, row in grid.cells_of(grid.full):
            hole = BoardPart(
                _("Column {column}, row {row}").format(column=column + 1, row=row + 1),
                partial(self.press, (column, row)),
                id=hole_id((column, row)),
                spoken=column_name(column),
                states=(spoken_board.hole(self.position, (column, row)),),
            )
            left, top = board.left + column * board.cell, board.bottom - (row + 1) * board.cell
            yield Placed(hole, Rect(left, top, board.cell, board.cell))
