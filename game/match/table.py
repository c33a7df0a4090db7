"""Runs one match: its seats, its pace, and saving each step before anyone sees it.

It needs no display, so a test runs what the game runs.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Generic

from game.match import pace
from game.match.clock import Clocks
from game.match.log import Begin, Entry, MatchCommand, SeatBot, Waited
from game.match.match import Match, S, Step, opening_state
from game.match.mode import MatchStore, Mode
from game.match.rewards import Rewards, new_id
from game.match.seats import Seat, Seating
from game.match.setup import Setup
from game.match.timekeeper import Timekeeper
from game.rules.commands import Cancel, Command, Concede, Rewind, TimeUp
from game.rules.events import Event, Rewound
from game.rules.fourdrop.round import Round
from game.rules.outcome import Ending
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side


class Refused(Event, frozen=True):
    error: RefusedError


class Table(Generic[S]):
    match: Match[S]
    waited: float  # How many seconds of the countdown have passed.
    _playing_out: float

    def __init__(self, match: Match[S], seat: Seating, mode: Mode, store: MatchStore) -> None:
        self.mode, self._seat, self.store = mode, seat, store
        self.listeners: list[Callable[[Event], None]] = []
        self.gravity = pace.GRAVITY
        self.timekeeper = Timekeeper(store)
        self.seats: dict[Side, Seat] = {}
        self._discarded: dict[str, Match[S]] = {}  # By this window, which may bring them back.
        self._take_up(match)

    @property
    def state(self) -> S:
        """While the starter is being chosen, a round as it would begin."""
        if self.is_choosing:
            blank: S = opening_state(self.match.setup, self.match.setup.first, Begin())
            return blank
        return self.match.state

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
    def clocks(self) -> Clocks | None:
        """As they stand now."""
        return self.timekeeper.read(self.match)

    @property
    def is_live(self) -> bool:
        return self.match.is_live

    @property
    def awaits_input(self) -> bool:
        return self.is_live and self.seat.takes_input and not self.pending

    @property
    def pending(self) -> bool:
        """Whether the match goes on by itself. A remote player may take for ever."""
        waits = bool(self.state.countdown) or not (self.seat.takes_input or self.seat.is_remote)
        return self.playing_out or (waits and self.is_live)

    def may_use(self, pad: int | None, pair: list[int]) -> bool:
        """Whether a pad may act. Two people with a `pair` of pads have one each, Red's first."""
        pads = self._own_pads(pair)
        return not pads or not self.is_live or pad == pads[self.state.turn]

    def side_of(self, pad: int | None, pair: list[int]) -> Side:
        """The side that a pad speaks for, whoever is to move."""
        return next((side for side, own in self._own_pads(pair).items() if own == pad), self.player)

    def play(self, command: Command) -> None:
        """A person's move. While the table is not waiting for one, it is dropped."""
        if self.awaits_input:
            self.submit(self.state.turn, command)

    def submit(self, side: Side, command: MatchCommand) -> bool:
        """Says whether the command took effect."""
        match = self.match
        is_unused = match.is_kept and not match.is_touched and not match.setup.stage
        if is_unused and not self.store.load(match.id):  # Another window has cleared it away.
            self.match = self.store.add(replace(match, id=new_id()))
        entry = Entry(side, command, spent=self.timekeeper.spent)
        try:
            step = Step(self.match, *self.match.after(entry))
            self.store.append(step, rewards := self.mode.rewards(step))
        except RefusedError as error:
            self._refuse(error)
            return False
        self.rewards = rewards
        self._show(step.after, [*step.events, *(t for t in rewards.tokens if isinstance(t, Event))])
        return True

    def next_round(self) -> None:
        """After the last round, a rematch."""
        if self.match.is_over:
            self.start(self.mode.rematch(self.match))
        elif entry := self.mode.opening(self.match):
            self.submit(entry.side, entry.command)
        else:
            self.is_choosing = True
            self.announce(Rewound())

    def start(self, setup: Setup) -> None:
        """Begin another match. This one stays in the store if it is open."""
        self.switch(self.store.add(self.mode.new_match(setup)))

    def switch(self, match: Match[S]) -> None:
        """Turn to a match that the store holds, or bring back one that was discarded here."""
        is_back = self._discarded.pop(match.id, None) is match
        self._take_up(self.store.add(match) if is_back else match)
        self.announce(Rewound())

    def cancel_armed(self) -> bool:
        """Both sides' powers. Says whether all were put back."""
        armed = self.state.armed if isinstance(self.state, Round) else ()
        return all(self.submit(side, Cancel(spec.power)) for side, spec in armed)

    def discard(self) -> None:
        """End the match with no result."""
        try:
            if self.cancel_armed() and self.store.discard(self.match):
                self._discarded[self.match.id] = self.match
        except RefusedError as error:
            self._refuse(error)

    def announce(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)

    def update(self, dt: float) -> None:
        state, was_playing_out, spare = self.state, self.playing_out, self.spare(dt)
        self._playing_out = max(self._playing_out - dt, 0.0)
        if not self.is_live:
            return
        if self.timekeeper.run(self.match, spare):
            self.submit(state.turn, Concede(Ending.TIME))
            return
        clocks = self.clocks
        self.seat.prepare(state, clocks.left(state.turn) / 1000 if clocks else math.inf)
        if was_playing_out:
            return
        if state.countdown:
            self.waited += dt
            if self.waited >= state.countdown:
                self.submit(state.turn, TimeUp())
        elif command := self.seat.command(state, dt):
            self.submit(state.turn, command)

    def close(self) -> None:
        if self.waited != self.match.waited and self.waited < self.state.countdown:
            self.submit(self.state.turn, Waited(self.waited))
        self.timekeeper.save(self.match)
        self._forget()

    def _take_up(self, match: Match[S]) -> None:
        self._forget()
        self.match, self.waited, self._playing_out = match, match.waited, 0.0
        self.timekeeper.take_up(match)
        self.seats = {side: self._seat(match, side) for side in Side}
        self.rewards = Rewards()  # Of the last command.
        self.is_choosing = not match.rounds  # The player has yet to say who starts.
        self.is_gone = False  # Another window has finished or discarded the match.

    def _show(self, match: Match[S], events: list[Event]) -> None:
        self.match, self.is_choosing, command = match, False, match.log[-1].command
        self.timekeeper.restart()
        if isinstance(command, Rewind | Begin | SeatBot) or match.state.outcome:
            self._forget()
        if isinstance(command, SeatBot):
            self.seats[Side.YELLOW] = self._seat(match, Side.YELLOW)
        if isinstance(command, Rewind | Begin):
            self._playing_out = 0.0
        if not match.state.countdown:
            self.waited = 0.0
        self._playing_out += sum(pace.seconds_for(event, self.gravity) for event in events)
        for event in events:
            self.announce(event)

    def _refuse(self, error: RefusedError) -> None:
        if error.reason is Illegal.OUT_OF_DATE:
            if saved := self.store.load(self.match.id):
                self.switch(saved)
            self.is_gone = not saved
        self.announce(Refused(error))

    def _forget(self) -> None:
        for seat in self.seats.values():
            seat.forget()

    def _own_pads(self, pair: list[int]) -> dict[Side, int]:
        shared = all(seat.takes_input for seat in self.seats.values())
        return dict(zip(Side, pair, strict=True)) if pair and shared else {}
