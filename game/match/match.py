"""One round between two seats. It needs no display, so a test runs what the game runs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from game.match import pace
from game.match.log import Entry, Log, Rules, S, replay
from game.match.seats import Seat
from game.rules.commands import Command, Rewind, TimeUp
from game.rules.events import Event
from game.rules.fourdrop.position import Side
from game.rules.refusal import Illegal, RefusedError


@dataclass(frozen=True)
class Refused(Event):
    error: RefusedError


@dataclass(frozen=True)
class Step(Generic[S]):
    """A command that the rules have accepted, before it takes effect."""

    log: Log  # With the command as its last entry.
    before: S
    after: S
    events: list[Event]


class Match(Generic[S]):
    def __init__(self, rules: Rules[S], start: S, seats: dict[Side, Seat], log: Log = ()) -> None:
        self.rules, self.seats, self.log = rules, seats, log
        self.state = replay(rules, start, log)
        self.listeners: list[Callable[[Event], None]] = []
        # Saves a step before anyone sees it. It may refuse the step, or add events to it.
        self.keeper: Callable[[Step[S]], None] = lambda step: None
        self.gravity = pace.GRAVITY
        self.waited = 0.0  # How many seconds of the countdown have passed.
        self._playing_out = 0.0

    @property
    def seat(self) -> Seat:
        """The seat of the side to move."""
        return self.seats[self.state.turn]

    @property
    def player(self) -> Side:
        """The side that this device's input speaks for just now."""
        return self.state.turn if self.seat.takes_input else self.state.turn.other

    @property
    def playing_out(self) -> bool:
        """Whether the last command is still being shown. The seats wait for that."""
        return self._playing_out > 0

    def spare(self, dt: float) -> float:
        """How much of the next `dt` seconds comes after the last command has been shown."""
        return max(dt - self._playing_out, 0.0)

    @property
    def countdown(self) -> float:
        """The seconds left of a countdown that is running, or 0."""
        return 0.0 if self.playing_out else self.state.countdown - self.waited

    @property
    def awaits_input(self) -> bool:
        return not self.state.outcome and not self.pending

    @property
    def pending(self) -> bool:
        """Whether the match goes on without any input."""
        waits = bool(self.state.countdown) or not self.seat.takes_input
        return self.playing_out or (waits and not self.state.outcome)

    def may_use(self, pad: int | None, pair: list[int]) -> bool:
        """Whether a pad may act. Two people with a `pair` of pads have one each, Red's first."""
        pads = self._own_pads(pair)
        return not pads or bool(self.state.outcome) or pad == pads[self.state.turn]

    def side_of(self, pad: int | None, pair: list[int]) -> Side:
        """The side that a pad speaks for, whoever is to move."""
        return next((side for side, own in self._own_pads(pair).items() if own == pad), self.player)

    def play(self, command: Command) -> None:
        """A person's move. While the match is not waiting for one, it is dropped."""
        if self.awaits_input:
            self.submit(self.state.turn, command)

    def submit(self, side: Side, command: Command, number: int | None = None) -> bool:
        """Says whether the command took effect. `number` is the place that it claims in the log."""
        try:
            if number not in (None, len(self.log)):
                raise RefusedError(Illegal.OUT_OF_DATE)
            after, events = self.rules.apply(self.state, side, command)
            self.keeper(step := Step((*self.log, Entry(side, command)), self.state, after, events))
        except RefusedError as error:
            self.announce(Refused(error))
            return False
        self.state, self.log = after, step.log
        if isinstance(command, Rewind) or after.outcome:
            self.close()
        if isinstance(command, Rewind):
            self._playing_out = 0.0
        if not after.countdown:
            self.waited = 0.0
        self._playing_out += sum(pace.seconds_for(event, self.gravity) for event in events)
        for event in events:
            self.announce(event)
        return True

    def hurry(self) -> None:
        """What has been played so far is not going to be shown move by move."""
        self._playing_out = 0.0

    def announce(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)

    def update(self, dt: float) -> None:
        state, was_playing_out = self.state, self.playing_out
        self._playing_out = max(self._playing_out - dt, 0.0)
        if state.outcome:
            return
        self.seat.prepare(state)
        if was_playing_out:
            return
        if state.countdown:
            self.waited += dt
            if self.waited >= state.countdown:
                self.submit(state.turn, TimeUp())
        elif command := self.seat.command(state, dt):
            self.submit(state.turn, command)

    def close(self) -> None:
        for seat in self.seats.values():
            seat.forget()

    def _own_pads(self, pair: list[int]) -> dict[Side, int]:
        shared = all(seat.takes_input for seat in self.seats.values())
        return dict(zip(Side, pair, strict=True)) if pair and shared else {}
