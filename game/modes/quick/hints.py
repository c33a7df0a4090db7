"""Works out the best move on each of a person's turns, and shows it when it is wanted."""

from functools import partial

from game.ai.coach.adviser import Hint, explained
from game.match.match import Match
from game.rules.commands import ShowHint
from game.rules.events import Bought, Event, Moved, Refunded, Rewound
from game.rules.fourdrop.powers import Power
from game.rules.fourdrop.round import Round
from game.system.jobs import Ticket
from game.system.worker import Worker

AUTO_HINT_SECONDS = 10.0


class Hints:
    def __init__(self, match: Match[Round], worker: Worker) -> None:
        self._match, self._worker = match, worker
        self._ticket: Ticket[Hint] | None = None
        self._waited = 0.0
        match.listeners.append(self._on_event)

    @property
    def known(self) -> Hint | None:
        """The hint for this turn, if it has been worked out, whether or not it is wanted."""
        return self._ticket.answer if self._ticket else None

    @property
    def wanted(self) -> bool:
        return self._match.state.wants_hint or self._waited >= AUTO_HINT_SECONDS

    @property
    def shown(self) -> Hint | None:
        return self.known if self.wanted else None

    def update(self, dt: float, automatic: bool) -> None:
        match, state = self._match, self._match.state
        if state.outcome or not match.seat.takes_input:
            return
        self._waited += dt if automatic and match.awaits_input else 0.0
        if not self._ticket:
            extra_turn = Power.EXTRA_TURN in state.powers(state.turn)
            self._ticket = self._worker.submit(partial(explained, state.position, extra_turn))
        if self.shown and self.shown.column not in (state.hinted or ()):
            match.submit(state.turn, ShowHint(self.shown.column))

    def close(self) -> None:
        self._worker.cancel(self._ticket)
        self._ticket = None

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Moved | Rewound):
            self._waited = 0.0
            self.close()
        elif isinstance(event, Bought | Refunded) and event.power is Power.EXTRA_TURN:
            self.close()
