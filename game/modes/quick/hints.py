"""Works out the best move on each of a person's turns, and shows it when it is wanted."""

from functools import partial

from game.ai.coach.adviser import Hint, explained
from game.match.table import Table
from game.rules.commands import ShowHint
from game.rules.events import Bought, Event, Refunded, Rewound
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.round import Round
from game.rules.power import Power
from game.system.jobs import Ticket
from game.system.worker import Worker

AUTO_HINT_SECONDS = 10.0


class Hints:
    def __init__(self, table: Table[Round], worker: Worker) -> None:
        self._table, self._worker = table, worker
        self._ticket: Ticket[Hint] | None = None
        self._waited = 0.0
        table.listeners.append(self._on_event)

    @property
    def known(self) -> Hint | None:
        """The hint for this turn, if it has been worked out, whether or not it is wanted."""
        return self._ticket.answer if self._ticket else None

    @property
    def wanted(self) -> bool:
        return self._table.state.wants_hint or self._waited >= AUTO_HINT_SECONDS

    @property
    def shown(self) -> Hint | None:
        return self.known if self.wanted else None

    def update(self, dt: float, automatic: bool) -> None:
        table, state = self._table, self._table.state
        if state.outcome or not table.seat.takes_input:
            return
        self._waited += dt if automatic and table.awaits_input else 0.0
        if not self._ticket:
            extra_turn = Power.EXTRA_TURN in state.powers(state.turn)
            self._ticket = self._worker.submit(partial(explained, state.position, extra_turn))
        if self.shown and self.shown.column not in (state.hinted or ()):
            table.submit(state.turn, ShowHint(self.shown.column))

    def close(self) -> None:
        self._worker.cancel(self._ticket)
        self._ticket = None

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Moved | Rewound):
            self._waited = 0.0
            self.close()
        elif isinstance(event, Bought | Refunded) and event.power is Power.EXTRA_TURN:
            self.close()
