"""The board's place in a screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from game.render.board import BoardGeometry
from game.rules.fourdrop.grid import Grid
from game.scenes.stage.spoken_game import COLUMN_IDS
from game.text.names import column_name
from game.ui.content import Picture
from game.ui.controls import Area, Role
from game.ui.metrics import Viewport
from game.ui.node import Brush, Node, Placed, Size

_SMALLEST_BOARD = 190


@dataclass(kw_only=True)
class BoardPart(Area):
    """A column or a hole, which may be smaller than other controls."""

    role = Role.COLUMN
    silent: bool = True
    size: tuple[float, float] = (0, 0)


@dataclass
class BoardNode(Node):
    """The board, as large as fits, with its columns as controls and an offer above it."""

    draw: Callable[[Brush, BoardGeometry], None] = field(compare=False)
    pick: Callable[[int], None] = field(compare=False)
    grid: Grid
    enabled: bool
    offer: Node | None
    says: tuple[str, ...]
    headroom: float
    grow: float = field(default=1, kw_only=True)

    def measure(self, view: Viewport, room: Size) -> Size:
        offered = self.offer.measure(view, room)[0] if self.offer else 0
        width = max(view.px(_SMALLEST_BOARD), offered)
        return (width, view.px(_SMALLEST_BOARD + self.headroom))

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        room_above = BoardGeometry.fit(rect, grid=self.grid).plate.top - rect.top
        short_by = view.px(self.headroom) - room_above
        if short_by > 0:
            rect = Rect(rect.left, rect.top + short_by, rect.width, rect.height - short_by)
        yield Placed(Picture(self._paint, id="board", says=self.says, spoken=self.spoken), rect)
        board = BoardGeometry.fit(rect, grid=self.grid)
        if self.offer:
            offer = Rect((0, 0), self.offer.measure(view, rect.size))
            spare = board.plate.top - board.column(0, True).top - offer.height
            lift = max(spare / 2, view.px(6))
            offer.midbottom = (round(board.plate.centerx), round(board.plate.top - lift))
            yield from self.offer.place(view, offer)
        for column, id_ in enumerate(COLUMN_IDS[: self.grid.columns]):
            pick = partial(self.pick, column)
            control = BoardPart(column_name(column), pick, id=id_, enabled=self.enabled)
            yield Placed(control, Rect(board.column(column, headroom=not self.offer)))

    def _paint(self, brush: Brush, rect: Rect) -> None:
        self.draw(brush, BoardGeometry.fit(rect, grid=self.grid))
