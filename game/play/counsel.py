"""The adviser's view of a human's turn, and whether the human gets to see it."""

from functools import partial

from game.ai.adviser import Advice, advise
from game.ai.jobs import Thinker, Ticket
from game.rules.board import Position

AUTO_HINT_SECONDS = 10.0


class Counsel:
    def __init__(self, thinker: Thinker, wanted: bool = False) -> None:
        self.wanted = wanted
        self.waited = 0.0
        self.shown_columns: set[int] = set()  # Arming Extra Turn can change the hint mid-turn.
        self.ticket: Ticket[Advice] | None = None
        self._thinker = thinker
        self._question: tuple[Position, bool] | None = None

    @property
    def advice(self) -> Advice | None:
        return self.ticket.answer if self.ticket else None

    @property
    def hint(self) -> Advice | None:
        return self.advice if self.wanted else None

    def consider(self, position: Position, extra_turn: bool) -> None:
        if self._question != (position, extra_turn):
            self.stop()
            self._question = (position, extra_turn)
            self.ticket = self._thinker.submit(partial(advise, position, extra_turn))

    def reveal(self) -> bool:
        """Says whether a hint has just come into view."""
        if not self.hint or self.hint.column in self.shown_columns:
            return False
        self.shown_columns.add(self.hint.column)
        return True

    def stop(self) -> None:
        self._thinker.cancel(self.ticket)
        self.ticket = self._question = None
