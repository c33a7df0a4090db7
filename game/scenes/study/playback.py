"""Plays a line out on a board, disc by disc, up to its four."""

from game.match.pace import FAST_GRAVITY
from game.rules.fourdrop.moves import Line, Moved
from game.scenes.board.animator import BoardAnimator
from game.scenes.stage.view import View

_PAUSE = 0.3  # After each disc has landed.


class Playback(View):
    def __init__(self, animator: BoardAnimator) -> None:
        self.line: Line | None = None
        self._animator, self._played = animator, 0

    @property
    def pending(self) -> bool:
        return self.line is not None and self._played < len(self.line.moves)

    @property
    def shown(self) -> Line | None:
        return self.line and self.line.first(self._played)

    def start(self, line: Line) -> None:
        self.line, self._played = line, 0
        self._animator.show(line.start)

    def update(self, dt: float) -> None:
        if self.line and self.pending and self._animator.since_landing > _PAUSE:
            self._animator.apply(Moved.of(self.line, self._played), FAST_GRAVITY)
            self._played += 1
