"""A profile's round of Four Drop: it seats the sides, and saves each step with its tokens."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Protocol

from game.ai.bots.levels import Level, lowest
from game.ai.bots.perfect import playable
from game.match import payouts
from game.match.match import Match, Refused, Step
from game.match.payouts import Claim, TokenChange
from game.match.record import RoundRecord, opening
from game.match.seats import Person, Seat, classic_bot
from game.modes.quick.claims import Claims
from game.modes.quick.hints import Hints
from game.modes.quick.shop import Shop
from game.rules.commands import Rewind, ShowThreats
from game.rules.events import Event, Moved, Rewound
from game.rules.fourdrop.moves import Kind, touched_row
from game.rules.fourdrop.position import Side
from game.rules.fourdrop.round import Round
from game.rules.refusal import Illegal, RefusedError
from game.system.worker import Worker


class RoundBook(Protocol):
    """A profile's part of the save."""

    def tokens(self) -> int: ...

    def in_progress(self, preferred_id: str = "") -> RoundRecord | None: ...

    def save(
        self,
        record: RoundRecord,
        replaces: RoundRecord | None = None,
        changes: Sequence[TokenChange] = (),
        claim: Claim | None = None,
    ) -> None:
        """All or nothing. It is refused if `replaces` is not as saved, or tokens run short."""


class Table:
    def __init__(
        self, book: RoundBook, fresh: RoundRecord, worker: Worker, claims: Claims, rng: Random
    ) -> None:
        """It resumes the saved round, and with none begins the `fresh` one."""
        self._book, self._worker, self._claims, self._rng = book, worker, claims, rng
        self.listeners: list[Callable[[Event], None]] = []
        self._saved = book.in_progress()  # None while the save holds no open round of this table.
        self.has_round = self._saved is not None
        self._seat(self._saved or fresh)

    @property
    def state(self) -> Round:
        return self.match.state

    @property
    def pending(self) -> bool:
        return self.match.pending or self._claims.pending

    @property
    def undo_to(self) -> int | None:
        """How many moves Undo leaves: it goes back to a person's last turn."""
        return max((n for n in self._stops() if n < len(self.state.line.moves)), default=None)

    @property
    def redo_to(self) -> int | None:
        return min((n for n in self._stops() if n > len(self.state.line.moves)), default=None)

    def rewind(self, moves: int | None) -> None:
        if moves is not None:
            self.match.submit(self.match.player, Rewind(moves))

    def may_show_threats(self) -> bool:
        """Whether they can be ringed now. The round is saved as assisted before they are."""
        state = self.state
        if not self.record.rules.rewinds or state.outcome or not state.line.moves:
            return False
        return state.used_hints or self.match.submit(self.match.player, ShowThreats())

    def set_level(self, level: Level) -> None:
        if self._write(replace(self.record, level=level, waited=self.match.waited)):
            self._change_bot()

    def start(self, record: RoundRecord) -> RoundRecord | None:
        """Abandon the round for another. If a person had moved in the old one, it is returned."""
        for _attempt in range(2):  # The first may only catch up with another window.
            if self.shop.cancel_all():
                old, state, seats = self.record, self.state, self.match.seats
                if self._write(record):
                    self._seat_anew(record)
                    moved = any(seats[p.turn].takes_input for p in state.line.positions[:-1])
                    return old if moved and not state.outcome else None
        return None

    def update(self, dt: float, auto_hints: bool) -> None:
        self.match.update(dt)
        self.hints.update(dt, auto_hints)

    def close(self) -> None:
        if self.match.waited:
            self._write(replace(self.record, waited=self.match.waited))
        self.match.close()
        self.hints.close()

    def _yellow_seat(self) -> Seat:
        level = self.record.level
        return classic_bot(level, self._worker, self._rng) if level else Person()

    def _change_bot(self) -> None:
        """The bot that finished a round keeps its seat, unless Undo opens the round again."""
        if not self.state.outcome and self.match.seats[Side.YELLOW].level is not self.record.level:
            self.match.close()
            self.match.seats[Side.YELLOW] = self._yellow_seat()

    def _seat(self, record: RoundRecord) -> None:
        self.record = replace(record, level=record.level and playable(record.level))
        seats = {Side.RED: Person(), Side.YELLOW: self._yellow_seat()}
        self.match = Match(record.rules, opening(record.first), seats, record.log)
        self.match.keeper, self.match.waited = self._keep, record.waited
        self.hints, self.shop = Hints(self.match, self._worker), Shop(self.match, self._book.tokens)
        self.match.listeners.append(self._on_event)

    def _seat_anew(self, record: RoundRecord) -> None:
        self.match.close()
        self.hints.close()
        self._seat(record)

    def _stops(self) -> list[int]:
        """The positions at which Undo and Redo stop: each turn of a person, and the last."""
        if not self.record.rules.rewinds:
            return []
        *turns, _last = self.state.whole_line.positions
        seats = self.match.seats
        return [n for n, p in enumerate(turns) if seats[p.turn].takes_input] + [len(turns)]

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Refused) and event.error.reason is Illegal.OUT_OF_DATE:
            self._catch_up()
        elif isinstance(event, Rewound):
            self._change_bot()
        for listener in self.listeners:
            listener(event)

    def _catch_up(self) -> None:
        """Take up the round as another window has left it."""
        record = self.record
        self._saved = self._book.in_progress(record.id)
        fresh = RoundRecord(rules=record.rules, state=opening(record.first), level=record.level)
        self._seat_anew(self._saved or fresh)
        self.match.announce(Rewound())

    def _write(self, record: RoundRecord) -> bool:
        """Save a change that is not a command."""
        try:
            self._save(record)
        except RefusedError as error:
            self.match.announce(Refused(error))
            return False
        return True

    def _save(
        self, record: RoundRecord, changes: Sequence[TokenChange] = (), claim: Claim | None = None
    ) -> None:
        self._book.save(record, self._saved, changes, claim)
        self.record, self.has_round = record, True
        self._saved = None if record.state.outcome else record

    def _keep(self, step: Step[Round]) -> None:
        key, record, claim = f"{self.record.id} {len(step.log)}", self.record, None
        for moved in [event for event in step.events if isinstance(event, Moved)]:
            weakest = lowest(record.lowest_level, self.match.seat.level)
            record = replace(record, lowest_level=weakest)
            claim = self._reward(key, step, moved)
        waited = self.match.waited if step.after.countdown else 0.0
        record = replace(record, log=step.log, state=step.after, waited=waited)
        self._save(record, payouts.token_changes(key, step.events), claim)
        if claim:
            self._claims.judge_open()

    def _reward(self, key: str, step: Step[Round], moved: Moved) -> Claim | None:
        """Add the move's reward to the step's events, or claim it if that is still unknown."""
        before, move, hint = step.before, moved.move, self.hints.known
        earns = self.match.seat.takes_input and move.kind.drops and not before.used_undo
        if not earns or move.column in (before.hinted or ()):
            return None
        if reward := payouts.reward_for(before.position, move.column, hint.best if hint else ()):
            cell = (move.column, touched_row(before.position, move))
            step.events.append(payouts.rewarded(key, reward, cell))
        if reward or hint:
            return None
        return Claim(key, before.position, move.column, extra_turn=move.kind is Kind.EXTRA)
