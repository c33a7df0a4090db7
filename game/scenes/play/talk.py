"""An opponent's remarks, in a bubble. They come seldom, and none twice in a match."""

import math

from game.language.i18n import _
from game.modes.tour import remarks
from game.modes.tour.cast import Opponent
from game.rules.events import Event
from game.rules.fourdrop.moves import Moved
from game.rules.side import Side
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.parlor_layout import Arrangement, ParlorLayout, arrangement
from game.text.speech import quoted
from game.ui.callouts import Bubble
from game.ui.content import Text
from game.ui.metrics import GAP, WIDE, Viewport
from game.ui.node import Node

_MOVES_BETWEEN_REMARKS = 7
_TAILS = {  # Where the tails of Red's and Yellow's bubbles are.
    Arrangement.WIDE: {Side.RED: (0.5, 1), Side.YELLOW: (0.5, 1)},
    Arrangement.UPRIGHT: {Side.RED: (0.1, 0), Side.YELLOW: (0.08, 1)},
    Arrangement.LOW: {Side.RED: (0.2, 1), Side.YELLOW: (0.2, 0)},
}


def bubble(words: str, side: Side, view: Viewport) -> Node:
    text = Text(words, view.bold, "bubble_ink", 0.5, wrap=True, spoken="")
    pad = (10, 6) if view.small else (WIDE, GAP + 4)
    return Bubble(text, pad, tail=_TAILS[arrangement(view)][side])


class Talk(PlayPanel):
    def __init__(self, layout: ParlorLayout, opponent: Opponent) -> None:
        super().__init__(layout.scene)
        self._layout, self._opponent, self.words = layout, opponent, ""
        self._said: set[str] = set()
        self._seconds_left, self._quiet_moves = 0.0, 0

    def say(self, words: str, stays: bool = False) -> None:
        self.words, self._quiet_moves = words, 0
        self._seconds_left = math.inf if stays else 2.5 + len(words) / 18
        self.stage.invalidate()

    def remark(self, occasions: list[str], stays: bool = False) -> None:
        """Say a line for the first occasion that has one left."""
        if not self.stage.settings.table_talk:
            return
        for occasion in occasions:
            lines = self._opponent.lines.get(occasion, ())
            if fresh := [line for line in lines if line not in self._said]:
                self._said.add(line := self.stage.visual_rng.choice(fresh))
                self.say(_(line), stays)
                if not stays:  # At the end of a round the sign has its own cry.
                    self._layout.players.speak(Side.YELLOW)
                return

    def enter(self) -> None:
        self.say("")
        if len(self.table.match.log) == 1:
            self._said.clear()
            # Some greet with a price or a head start, which only their own bout has.
            variant = self.table.match.setup.variant
            is_plain = variant.has_purses and not variant.is_charmed
            hellos = ["hello"] if is_plain else ["hello_away", "hello"]
            self.remark(["again"] if self._layout.has_met else hellos)

    def on_event(self, event: Event) -> None:
        """The first use of its power is always pointed out, since that is how it is taught."""
        if not isinstance(event, Moved):
            return
        self._quiet_moves += 1
        occasions = remarks.after_move(event, self.table.state.line, self._opponent.teaches)
        is_untold = self._said.isdisjoint(self._opponent.lines.get("power", ()))
        if ("power" in occasions and is_untold) or self._quiet_moves >= _MOVES_BETWEEN_REMARKS:
            self.remark(occasions)

    def on_result(self) -> None:
        self.remark(remarks.after_round(self.table.match), stays=True)

    def fill(self, parts: Parts, view: Viewport) -> None:
        is_crowded = parts.beside.get(Side.RED) and arrangement(view) is Arrangement.LOW
        if self.words and (self.scene.is_over or not is_crowded):
            parts.beside[Side.YELLOW] = bubble(self.words, Side.YELLOW, view)

    def pointed_out(self) -> list[str]:
        """A small window may have no room for the bubble."""
        return [quoted(self.scene.names[Side.YELLOW], self.words)] if self.words else []

    def on_language(self) -> None:
        self.say("")

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        if self.words and self._seconds_left < 0:
            self.words = ""
            self.stage.invalidate()
