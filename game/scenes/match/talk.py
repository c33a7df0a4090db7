"""An opponent's remarks, in a bubble. They come seldom, and none twice in a match."""

import math

from game.language.i18n import _
from game.modes.tour import remarks
from game.modes.tour.cast import Opponent
from game.rules.events import Moved
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Side
from game.scenes.board.players import Players
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.ui.bubble import Bubble
from game.ui.content import Text
from game.ui.metrics import GAP, WIDE, Viewport
from game.ui.node import Node

_MOVES_BETWEEN_REMARKS = 7


def bubble(words: str, view: Viewport, tail: tuple[float, float]) -> Node:
    text = Text(words, view.bold, "bubble_ink", 0.5, wrap=True, spoken="")
    return Bubble(text, (10, 6) if view.small else (WIDE, GAP + 4), tail=tail)


class Talk(View):
    def __init__(self, scene: Scene, players: Players, opponent: Opponent | None) -> None:
        self.words = ""
        self._stage, self._players, self._opponent = scene.stage, players, opponent
        self._said: set[str] = set()
        self._seconds_left, self._quiet_moves = 0.0, 0
        scene.views.append(self)

    def say(self, words: str, stays: bool = False) -> None:
        self.words, self._quiet_moves = words, 0
        self._seconds_left = math.inf if stays else 2.5 + len(words) / 18
        self._stage.invalidate()

    def remark(self, occasions: list[str], stays: bool = False) -> None:
        """Say a line for the first occasion that has one left."""
        if not self._opponent or not self._stage.settings.table_talk:
            return
        for occasion in occasions:
            lines = self._opponent.lines.get(occasion, ())
            if fresh := [line for line in lines if line not in self._said]:
                self._said.add(line := self._stage.visual_rng.choice(fresh))
                self.say(_(line), stays)
                if not stays:  # At the end of a round the sign has its own cry.
                    self._players.speak(Side.YELLOW)
                return

    def remark_on_move(self, moved: Moved, line: Line) -> None:
        """The first use of its power is always pointed out, since that is how it is taught."""
        if not self._opponent:
            return
        self._quiet_moves += 1
        occasions = remarks.after_move(moved, line, self._opponent.teaches)
        is_untold = self._said.isdisjoint(self._opponent.lines.get("power", ()))
        if ("power" in occasions and is_untold) or self._quiet_moves >= _MOVES_BETWEEN_REMARKS:
            self.remark(occasions)

    def begin_match(self, has_met: bool) -> None:
        self._said.clear()
        self.remark(["again" if has_met else "hello"])

    def on_language(self) -> None:
        self.say("")

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        if self.words and self._seconds_left < 0:
            self.words = ""
            self._stage.invalidate()
