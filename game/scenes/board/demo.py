"""A small board that plays the same moves over and over."""

from collections.abc import Callable
from dataclasses import replace

from game.render.board import BoardGeometry, BoardPicture, draw_board
from game.render.canvas import Canvas
from game.render.easing import clamp
from game.render.looks import TOY, Look
from game.rules.fourdrop.moves import Line, Move, Moved
from game.scenes.board.animator import BoardAnimator
from game.scenes.stage.scene import Stage
from game.scenes.stage.view import View
from game.ui.skin import Skin

_MOVE_SECONDS = 0.95
_REST_SECONDS = 2.6
# A round that is good to watch.
SHOWPIECE = Line(moves=tuple(Move(int(column) - 1) for column in "4467452455615466353"))


class Demo(View):
    def __init__(
        self,
        line: Line,
        opening: int,
        stage: Stage,
        on_sound: Callable[[str, float], None] | None = None,
    ) -> None:
        """The first `opening` moves are on the board from the start."""
        self.line = line
        self.animator = BoardAnimator(on_sound)
        self._opening = opening
        self._stage = stage
        self._rewind()
        if stage.settings.reduced_motion:  # A still picture of how it ends.
            self.played = len(line.moves)
            self.animator.show(line.end)

    @property
    def moving(self) -> bool:
        return not self._stage.settings.reduced_motion

    @property
    def has_ended(self) -> bool:
        """The last move has been shown in full, and it is about to start again."""
        return self.played == len(self.line.moves) and self._wait < _REST_SECONDS / 4

    def _rewind(self) -> None:
        self.played, self._wait = self._opening, _MOVE_SECONDS
        self.animator.show(self.line.positions[self._opening])

    def update(self, dt: float) -> None:
        if not self.moving:
            return
        self.animator.update(dt)
        self._wait -= dt
        if self._wait > 0:
            return
        moves = self.line.moves
        if self.played == len(moves):
            self._rewind()
            return
        self.animator.apply(Moved.of(self.line, self.played))
        self.played += 1
        self._wait += _REST_SECONDS if self.played == len(moves) else _MOVE_SECONDS

    def draw(
        self,
        canvas: Canvas,
        board: BoardGeometry,
        skin: Skin,
        look: Look = TOY,
        reflects: bool = False,
        decorate: Callable[[BoardPicture], object] = lambda picture: None,
    ) -> None:
        picture = self.animator.picture()
        picture.symbols, picture.look = self._stage.settings.disc_symbols, look
        # There is no room above a small board, so a disc fades in as it reaches the plate.
        picture.moving = [
            replace(d, opacity=clamp((board.grid.rows - 0.3 - d.row) * 4)) for d in picture.moving
        ]
        picture.reflects = reflects
        decorate(picture)
        draw_board(canvas, picture, board, skin["holes"], skin["shadow"], bloom="demo")
