"""Pop Out by hand: a disc is dragged down out of the bottom row."""

from game.input.actions import Phase, Pointer
from game.match.shop import Shop
from game.render.board import BoardPicture
from game.rules.fourdrop.variant import Effect
from game.scenes.board.power_pictures import sink_column
from game.scenes.board.view import BoardView
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.ui.node import Brush

_LEAST_PULL, _MOST_PULL = 0.3, 0.7  # In cells.


class PopDrag(View):
    """It counts only below the board, where letting go can never be a click on the column."""

    def __init__(self, scene: Scene, board: BoardView) -> None:
        self._board, self._animator = board, board.animator
        self._grip: tuple[int, int] | None = None  # The column, and the height of the press.
        scene.views.append(self)
        board.decorators.append(self._decorate)

    def on_pointer(self, pointer: Pointer) -> None:
        board, (x, y) = self._board.geometry, pointer.position
        if pointer.phase is Phase.DOWN and self._board.accepts():
            poppable = board.grid.columns_of(self._animator.position.poppable)
            under = (c for c in poppable if board.column(c).collidepoint(x, y))
            self._grip = next(((c, y) for c in under if y > board.bottom - board.cell), None)
        if not self._grip:
            return
        column, pressed_at = self._grip
        is_below = y >= board.bottom and abs(x - board.centre(column, 0)[0]) < board.cell
        pulled = (y - pressed_at) / board.cell
        counts = is_below and pulled >= _LEAST_PULL
        self._animator.pulled = min(pulled, _MOST_PULL) if counts else 0.0
        if pointer.phase is Phase.UP and self._animator.pulled and self._board.accepts():
            self._pop(column)
        if pointer.phase in (Phase.UP, Phase.CANCEL):
            self._grip, self._animator.pulled = None, 0.0

    def _pop(self, column: int) -> None:
        assert self._board.table
        shop = Shop(self._board.table)
        spec = next(spec for spec in shop.for_sale if spec.effect is Effect.PULL)
        if spec.power not in shop.armed:
            shop.press(spec)
        if spec.power in shop.armed:
            self._board.press(column)

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        if self._grip and self._animator.pulled and self._board.accepts():
            sink_column(picture, self._grip[0], self._animator.pulled)
