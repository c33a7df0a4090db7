"""A game's side of the conversation with a server, from the first hello to leaving."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, Protocol

from game.modes.network import CLAIM, NEXT
from game.net.client.seat import Route, SavedSeat
from game.net.client.seat_store import SeatStore
from game.net.protocol import messages as m
from game.net.protocol.limits import MOST_PENDING, Allowance, Limits
from game.net.protocol.problems import Problem
from game.net.protocol.referee import entry_of, word_of
from game.rules.refusal import RefusedError
from game.rules.side import Side

_MESSAGES_A_POLL = 64  # So that a flood cannot hold a frame up.
# A proxy may have sent the two players to different servers, as when one of those has just come
# back. So a player who is alone asks again now and then, and lands where the other has.
_REDIAL_SECONDS = 15
_HOSTS_PATIENCE, _GUESTS_PATIENCE = 60, 4


class Wire(Protocol):
    inbox: deque[m.ToGame]
    has_given_up: bool

    def send(self, message: m.WireMessage) -> None: ...
    def redial(self) -> None: ...
    def close(self) -> None: ...


Dial = Callable[[str, Callable[[], m.WireMessage]], Wire]


class Standing(Enum):
    CONNECTING = auto()
    WAITING = auto()  # For a guest, for the host's answer, or for the other player's log.
    IN_ROOM = auto()
    LOST = auto()


class News(Enum):
    VOIDED = auto()
    CLAIM_REFUSED = auto()


class Destination(NamedTuple):
    address: str
    route: Route
    code: str


@dataclass(frozen=True)
class Newcomer:
    """Someone who has no place yet. With options, they host."""

    look: m.PlayerLook
    options: m.RoomOptions | None = None


def _seconds(span: float) -> int:
    """Clocks can be set, so a span may be anything."""
    return int(min(max(span, 0), 10**9))


class Session:
    claim_seconds = Limits.claim_seconds
    _wire: Wire

    def __init__(
        self,
        dial: Dial,
        seats: SeatStore,
        destination: Destination,
        who: SavedSeat | Newcomer,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.seats, self._dial, self._clock = seats, dial, clock
        self.seat = who if isinstance(who, SavedSeat) else None
        self.knock: m.Knock | None = None
        self.present = False  # Whether the opponent is in the room too.
        self.problem: Problem | None = None  # The last one, until the server answers again.
        self.has_ended = False
        self.news: list[News | m.Emote] = []
        self._who, self._has_accepted = who, False
        self._secret = who.secret if isinstance(who, SavedSeat) else secrets.token_hex(16)
        self._seen = self.seat.seen if self.seat else clock()
        self._dialled_at = clock()
        self._alone_since: float | None = None  # While a server says that the opponent has left.
        self._emotes = Allowance(3, 1, clock())
        self._patience = 0  # How many failures to connect a newcomer still sits through.
        self._call(destination)

    @property
    def code(self) -> str:
        return self.destination.code

    @property
    def awaits_answer(self) -> bool:
        unconfirmed = self.standing is Standing.IN_ROOM and bool(self.seat and self.seat.pending)
        return not self.has_ended and (self._is_asking or unconfirmed)

    @property
    def alone_for(self) -> float:
        return 0.0 if self._alone_since is None else self._clock() - self._alone_since

    @property
    def may_claim(self) -> bool:
        is_open = self.seat is not None and not self.seat.current.outcome
        return is_open and self._alone_since is not None and self.alone_for >= self.claim_seconds

    def poll(self) -> bool:
        """Takes in what has come, and says whether anything did."""
        inbox, had_given_up = self._wire.inbox, self._wire.has_given_up
        count = min(len(inbox), _MESSAGES_A_POLL)
        for _ in range(count):
            if not self.has_ended:
                try:
                    self._receive(inbox.popleft())
                except RefusedError:
                    self._end(Problem.BAD_SERVER)
        if had_given_up and not inbox and not self.has_ended:
            self._end(self.problem or Problem.UNREACHABLE)
        is_alone = self.seat and not self.present and self.destination.route != "hosted"
        if is_alone and self._clock() - self._dialled_at > _REDIAL_SECONDS:
            self._dialled_at = self._clock()
            self._wire.redial()
        return count > 0

    def answer(self, accept: bool) -> None:
        if self.knock:
            self._wire.send(m.Answer(self.knock.number, accept))
            self._is_asking, self._has_accepted = True, self._has_accepted or accept

    def play(self, word: str) -> bool:
        """Saves it and then sends it. Says whether it was taken."""
        if not (seat := self.seat) or self.has_ended or len(seat.pending) >= MOST_PENDING:
            return False
        if word == NEXT and seat.pending:  # The result itself is not confirmed yet.
            return False
        played = replace(seat, pending=(*seat.pending, entry_of(seat.side, word)))
        try:
            self._keep(played)
        except RefusedError:
            return False
        if self.standing in (Standing.IN_ROOM, Standing.WAITING):
            self._wire.send(m.PlayWord(seat.round, len(seat.shown), word))
        return True

    def claim(self) -> None:
        """Only asks. Nothing is saved or shown until the server grants it."""
        if self.seat and self.may_claim:
            self._wire.send(m.PlayWord(self.seat.round, len(self.seat.shown), CLAIM))
            self._is_asking = True

    def emote(self, feeling: m.Feeling) -> bool:
        """Says whether it was sent."""
        if sent := self.present and self._emotes.take(self._clock()):
            self._wire.send(m.Emote(feeling))
        return sent

    def move_to(self, destination: Destination) -> None:
        self._wire.close()
        self._lose_touch()
        self._call(destination)

    def close(self) -> None:
        if not self.has_ended:
            self.has_ended = True
            self._wire.close()

    def _call(self, destination: Destination) -> None:
        self.destination, self.standing, self._is_asking = destination, Standing.CONNECTING, True
        self._wire = self._dial(f"{destination.address}/room/{destination.code}", self._hello)

    def _hello(self) -> m.WireMessage:
        """The wire's thread calls this. It reads the place once, and a place never changes."""
        who = self.seat or self._who
        if isinstance(who, SavedSeat):
            seen = self._clock() if self.standing is Standing.IN_ROOM else self._seen
            told = m.Testimony(who.round, who.log, who.pending, _seconds(self._clock() - seen))
            return m.Rejoin(m.VERSION, self._secret, who.info, told)
        if who.options:
            return m.Host(m.VERSION, self._secret, who.look, who.options)
        return m.Join(m.VERSION, self._secret, who.look, self.seats.race)

    def _receive(self, message: m.ToGame) -> None:
        seat = self.seat if self.standing is Standing.IN_ROOM else None
        match message:
            case m.Refusal(problem):
                self._on_refusal(problem)
            case m.Waiting():
                was_waiting, self.knock = self.standing is Standing.WAITING, None
                self._lose_touch()
                self._on_answer(Standing.WAITING)
                if not was_waiting:
                    self._send_pending()
            case m.Knock() if not self.seat and self._hosts:
                self.knock, self._is_asking = message, False
            case m.RoomState():
                self._on_state(message)
            case m.Presence(present) if self.seat:
                if seat:
                    self._meet(present)
            case m.Emote() if self.seat:
                self.news = [*self.news[-3:], message]
            case m.Played(number=at) if seat and (message.round, at) == (
                seat.round,
                len(seat.log),
            ):
                self._is_asking = False
                self._keep((after := seat.confirmed(message.entry)).moved_on(), via=after)
            case m.Rejected(play) if seat:
                self._on_rejection(seat, play)
            case _:
                raise RefusedError(Problem.BAD_SERVER)

    @property
    def _hosts(self) -> bool:
        return isinstance(self._who, Newcomer) and self._who.options is not None

    def _on_answer(self, standing: Standing) -> None:
        self.standing, self.problem = standing, None
        self._patience, self._is_asking = (
            _HOSTS_PATIENCE if self._hosts else _GUESTS_PATIENCE,
            False,
        )

    def _on_refusal(self, problem: Problem) -> None:
        self._lose_touch()
        self.standing, self.problem, self.knock, self._is_asking = (
            Standing.LOST,
            problem,
            None,
            False,
        )
        self._patience -= 1
        is_outage = problem is Problem.UNREACHABLE and self._patience >= 0
        if not (problem.may_pass if self.seat else is_outage):
            self._end(problem)

    def _on_state(self, state: m.RoomState) -> None:
        seat = self.seat or self._first_seat(state)
        if state.info != seat.info or state.round < seat.round:
            raise RefusedError(Problem.BAD_SERVER)
        left, voided = seat, state.round > seat.round and not seat.goes_on(seat.side)
        if voided:
            left = replace(seat, log=(), pending=())
        if state.round > seat.round:
            seat = left.in_round(state.round)
        seat = seat.caught_up(state.log)
        self._on_answer(Standing.IN_ROOM)
        self._keep(seat, via=left)
        self.news += [News.VOIDED] * voided
        self._meet(state.present)
        self._send_pending()

    def _first_seat(self, state: m.RoomState) -> SavedSeat:
        """It must be the room that was asked for, and a host must have let someone in."""
        assert isinstance(self._who, Newcomer)
        info, asked = state.info, self._who.options
        match = self.seats.new_match(info, self._secret)
        seat = SavedSeat(
            self.destination.address, self.destination.route, self._secret, info, match
        )
        is_same_game = (info.options.game == "race") == self.seats.race
        is_same_room = self.destination.code in ("", info.code) and asked in (None, info.options)
        is_own_seat = seat.side is (Side.RED if asked else Side.YELLOW)
        is_uninvited = asked and not self._has_accepted
        if not (is_same_game and is_same_room and is_own_seat) or is_uninvited or state.round:
            raise RefusedError(Problem.BAD_SERVER)
        self.destination = self.destination._replace(code=info.code)
        return seat

    def _on_rejection(self, seat: SavedSeat, play: m.PlayWord) -> None:
        """One that has been confirmed or overtaken meanwhile is no longer pending."""
        index = play.number - len(seat.log)
        is_pending = play.round == seat.round and 0 <= index < len(seat.pending)
        if is_pending and word_of(seat.pending[index]) == play.word:
            self._keep(replace(seat, pending=seat.pending[:index]))
        if play.word == CLAIM:
            self._is_asking = False
            self.news += [News.CLAIM_REFUSED] * (is_pending or not seat.current.outcome)

    def _send_pending(self) -> None:
        if seat := self.seat:
            for number, entry in enumerate(seat.pending, len(seat.log)):
                self._wire.send(m.PlayWord(seat.round, number, word_of(entry)))

    def _keep(self, seat: SavedSeat, via: SavedSeat | None = None) -> None:
        """`via` is the last of the round that is being left, whose result has to be right too."""
        if self.standing is Standing.IN_ROOM:
            self._seen = self._clock()
        here = partial(
            replace, address=self.destination.address, route=self.destination.route, seen=self._seen
        )
        if via and via.round != seat.round:
            self.seats.keep(here(via))
        self.seats.keep(seat := here(seat))
        self.seat = seat

    def _meet(self, present: bool) -> None:
        if present:
            self._alone_since = None
        elif self._alone_since is None:
            self._alone_since = self._dialled_at = self._clock()
        self.present = present

    def _lose_touch(self) -> None:
        if self.standing is Standing.IN_ROOM:
            self._seen = self._dialled_at = self._clock()
        self.present, self._alone_since = False, None

    def _end(self, problem: Problem) -> None:
        self.problem = problem
        self.close()
