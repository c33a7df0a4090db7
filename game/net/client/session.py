"""A game's side of the conversation with a server, from the first hello to leaving."""

import math
import time
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from enum import Enum, auto

from game.match.clock import Clocks
from game.modes.network import CLAIM, NEXT
from game.net.client.link import Link
from game.net.client.seat import Route, SavedSeat
from game.net.client.seat_store import SeatStore
from game.net.protocol import messages as m
from game.net.protocol.limits import FALL_SECONDS, MOST_PENDING, Allowance, Limits
from game.net.protocol.problems import Problem
from game.net.protocol.referee import both_go_on, entry_of, word_of
from game.rules.refusal import RefusedError
from game.rules.side import Side

_MESSAGES_A_POLL = 64  # So that a flood cannot hold a frame up.
# A proxy may have sent the two players to different servers, as when one of those has just come
# back. So a player who is alone asks again now and then, and lands where the other has.
_REDIAL_SECONDS = 15
_HOSTS_PATIENCE, _GUESTS_PATIENCE = 60, 4


class Contact(Enum):
    CONNECTING = auto()
    WAITING = auto()  # For a guest, for the host's answer, or for the other player's log.
    IN_ROOM = auto()
    LOST = auto()


class Session:
    claim_seconds = Limits.claim_seconds

    def __init__(
        self,
        dial: type[Link],
        seats: SeatStore,
        address: str,
        route: Route,
        code: str,
        who: SavedSeat | m.Host | m.Join,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """Someone who has no seat yet is known by their hello."""
        self.seats, self._dial, self._who, self._clock = seats, dial, who, clock
        self.route, self.code = route, code
        self.seat = who if isinstance(who, SavedSeat) else None
        self.knock: m.Knock | None = None
        self.present = False  # Whether the opponent is in the room too.
        self.problem: Problem | None = None  # The last one, until the server answers again.
        self.has_ended = self._has_accepted = False
        self.news: list[Problem | m.Emote] = []
        self._dialled_at = clock()
        self._claim_at = math.inf  # It is set while a server says that the opponent has left.
        self._runs_from = math.inf  # When the server starts the clock of the side to move.
        self._emotes = Allowance(3, 1, clock())
        self._patience = 0  # How many failures to connect a newcomer still sits through.
        self._call(address)

    @property
    def awaits_answer(self) -> bool:
        unconfirmed = self.contact is Contact.IN_ROOM and bool(self.seat and self.seat.pending)
        return not self.has_ended and (self._is_asking or unconfirmed)

    @property
    def may_claim(self) -> bool:
        return bool(self.seat and not self.seat.current.outcome and self._clock() >= self._claim_at)

    @property
    def clocks(self) -> Clocks | None:
        """As the server has them, as far as is known. Out of touch, they are shown standing."""
        if not (seat := self.seat) or not (clocks := seat.clocks):
            return None
        is_in_room = self.contact is Contact.IN_ROOM
        until = self._clock() if is_in_room else seat.seen
        clocks = clocks.after(round(1000 * max(until - self._runs_from, 0)))
        return clocks if is_in_room else clocks.stopped()

    def poll(self) -> bool:
        """Takes in what has come, and says whether anything did."""
        inbox, had_given_up = self._link.inbox, self._link.has_given_up
        count = min(len(inbox), _MESSAGES_A_POLL)
        for _ in range(count):
            if not self.has_ended:
                try:
                    self._receive(inbox.popleft())
                except RefusedError:
                    self._end(Problem.BAD_SERVER)
        if had_given_up and not inbox and not self.has_ended:
            self._end(self.problem or Problem.UNREACHABLE)
        is_alone = self.seat and not self.present and self.route != "hosted"
        if is_alone and self._clock() - self._dialled_at > _REDIAL_SECONDS:
            self._dialled_at = self._clock()
            self._link.redial()
        return count > 0

    def answer(self, accept: bool) -> None:
        if self.knock:
            self._link.send(m.Answer(self.knock.number, accept))
            self._is_asking, self._has_accepted = True, self._has_accepted or accept

    def play(self, word: str) -> bool:
        """Saves it and then sends it. Says whether it was taken."""
        if not (seat := self.seat) or self.has_ended or len(seat.pending) >= MOST_PENDING:
            return False
        if word == NEXT and seat.pending:  # The result itself is not confirmed yet.
            return False
        if not copy(seat.current).attempt(entry := entry_of(seat.side, word)):
            return False
        self._keep(replace(seat, pending=(*seat.pending, entry)))
        if self.contact in (Contact.IN_ROOM, Contact.WAITING):
            self._link.send(m.PlayWord(seat.round, len(seat.shown), word))
        return True

    def claim(self) -> None:
        """Only asks. Nothing is saved or shown until the server grants it."""
        if self.seat and self.may_claim:
            self._link.send(m.PlayWord(self.seat.round, len(self.seat.shown), CLAIM))
            self._is_asking = True

    def keep_waiting(self) -> None:
        self._claim_at = self._clock() + self.claim_seconds

    def emote(self, feeling: m.Feeling) -> bool:
        """Says whether it was sent."""
        if sent := self.present and self._emotes.take(self._clock()):
            self._link.send(m.Emote(feeling))
        return sent

    def move_to(self, address: str) -> None:
        self._link.close()
        self._lose_touch()
        self._call(address)

    def close(self) -> None:
        if not self.has_ended:
            self.has_ended = True
            self._link.close()

    def _call(self, address: str) -> None:
        self.address, self.contact, self._is_asking = address, Contact.CONNECTING, True
        self.seat = self.seat and replace(self.seat, address=address, route=self.route)
        self._link: Link = self._dial(f"{address}/room/{self.code}", self._hello)

    def _hello(self) -> m.WireMessage:
        """The link's thread calls this. It reads the seat once, and a seat never changes."""
        if not isinstance(who := self.seat or self._who, SavedSeat):
            return who
        span = 0 if self.contact is Contact.IN_ROOM else self._clock() - who.seen
        away = int(min(max(span, 0), 10**9))  # Clocks can be set, so a span may be anything.
        told = m.Testimony(who.round, who.log, who.pending, away)
        return m.Rejoin(m.VERSION, who.secret, who.info, told)

    def _receive(self, message: m.ToGame) -> None:
        seat = self.seat if self.contact is Contact.IN_ROOM else None
        match message:
            case m.Refusal(problem):
                self._on_refusal(problem)
            case m.Waiting():
                was_waiting = self.contact is Contact.WAITING
                self._lose_touch()
                self._on_answer(Contact.WAITING)
                if not was_waiting:
                    self._send_pending()
            case m.Knock() if not self.seat and isinstance(self._who, m.Host):
                self.knock, self._is_asking = message, False
            case m.RoomState():
                self._on_state(message)
            case m.Presence(present) if self.seat:
                if seat:
                    self._meet(present)
            case m.Emote() if self.seat:
                self.news = [*self.news[-3:], message]
            case m.Played(nth, at, entry) if seat and (nth, at) == (seat.round, len(seat.log)):
                self._is_asking, self._runs_from = False, self._clock() + FALL_SECONDS
                self._keep(seat := seat.confirmed(entry))
                if both_go_on(seat.log):
                    self._keep(seat.in_round(nth + 1))
            case m.Rejected(play) if seat:
                self._on_rejection(seat, play)
            case _:
                raise RefusedError(Problem.BAD_SERVER)

    def _on_answer(self, contact: Contact) -> None:
        self.contact, self.problem, self._is_asking = contact, None, False
        self._patience = _HOSTS_PATIENCE if isinstance(self._who, m.Host) else _GUESTS_PATIENCE

    def _on_refusal(self, problem: Problem) -> None:
        self._lose_touch()
        self.contact, self.problem, self._is_asking = Contact.LOST, problem, False
        self._patience -= 1
        is_outage = problem is Problem.UNREACHABLE and self._patience >= 0
        if not (problem.may_pass if self.seat else is_outage):
            self._end(problem)

    def _on_state(self, state: m.RoomState) -> None:
        seat = self.seat or self._first_seat(state)
        if state.info != seat.info or state.round < seat.round:
            raise RefusedError(Problem.BAD_SERVER)
        is_behind = state.round > seat.round
        voided = is_behind and not seat.goes_on(seat.side)
        left = replace(seat, log=(), pending=()) if voided else seat
        seat = (left.in_round(state.round) if is_behind else seat).caught_up(state.log)
        self._on_answer(Contact.IN_ROOM)
        self._runs_from = self._clock() - state.spent / 1000
        if is_behind:  # The result of the round that is left has to be right too.
            self._keep(left)
        self._keep(seat)
        self.news += [Problem.VOIDED] * voided
        self._meet(state.present)
        self._send_pending()

    def _first_seat(self, state: m.RoomState) -> SavedSeat:
        """It must be the room that was asked for, and a host must have let someone in."""
        hello, info = self._who, state.info
        if isinstance(hello, m.Host):
            side, is_as_asked = Side.RED, self._has_accepted and info.options == hello.options
        else:
            side, is_as_asked = Side.YELLOW, info.options.is_race == self.seats.race
        is_own_seat = self.code in ("", info.code) and info.side_of(hello.secret) is side
        if not (is_as_asked and is_own_seat) or state.round:
            raise RefusedError(Problem.BAD_SERVER)
        self.code, match = info.code, self.seats.new_match(info, hello.secret)
        return SavedSeat(self.address, self.route, hello.secret, info, match)

    def _on_rejection(self, seat: SavedSeat, play: m.PlayWord) -> None:
        """One that has been confirmed or overtaken meanwhile is no longer pending."""
        index = play.number - len(seat.log)
        is_pending = play.round == seat.round and 0 <= index < len(seat.pending)
        if is_pending and word_of(seat.pending[index]) == play.word:
            self._keep(replace(seat, pending=seat.pending[:index]))
        if play.word == CLAIM:
            self._is_asking = False
            self.news += [Problem.CLAIM_REFUSED] * (is_pending or not seat.current.outcome)

    def _send_pending(self) -> None:
        if seat := self.seat:
            for number, entry in enumerate(seat.pending, len(seat.log)):
                self._link.send(m.PlayWord(seat.round, number, word_of(entry)))

    def _keep(self, seat: SavedSeat) -> None:
        if self.contact is Contact.IN_ROOM:
            seat = replace(seat, seen=self._clock())
        self.seats.keep(seat)
        self.seat = seat

    def _meet(self, present: bool) -> None:
        self.present = present
        if present:
            self._claim_at = math.inf
        elif self._claim_at == math.inf:
            self._dialled_at = self._clock()
            self.keep_waiting()

    def _lose_touch(self) -> None:
        if self.seat and self.contact is Contact.IN_ROOM:
            self._dialled_at = self._clock()
            self.seat = replace(self.seat, seen=self._dialled_at)
        self.present, self.knock, self._claim_at = False, None, math.inf

    def _end(self, problem: Problem) -> None:
        self.problem = problem
        self.close()
