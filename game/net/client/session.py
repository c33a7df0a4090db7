"""A game's side of the conversation with a server, from the first hello to leaving."""

import math
import time
from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from game.match.clock import Clocks
from game.match.match import Match
from game.net.client.link import ATTEMPTS, Link
from game.net.client.match_copy import MatchCopy, expect
from game.net.protocol import messages as m
from game.net.protocol.limits import Allowance, Limits
from game.net.protocol.problems import Problem
from game.rules.side import Side
from game.store.account import Account
from game.store.seats import DIRECT, SERVER, SavedSeat

_MESSAGES_A_POLL = 16  # So that a flood cannot hold a frame up.
_HOSTS_PATIENCE, _GUESTS_PATIENCE = 60, 4


class Contact(Enum):
    CONNECTING = auto()
    WAITING = auto()  # For a guest, or for the host's answer.
    IN_ROOM = auto()
    LOST = auto()


class Session:
    def __init__(
        self,
        account: Account,
        seat: SavedSeat,
        hello: m.Host | m.Join | m.Rejoin | m.Glance,
        shown: Callable[[m.PlayerLook], m.PlayerLook],
    ) -> None:
        """`shown` makes a stranger's name fit to be shown and saved."""
        self._account, self._hello, self._shown = account, hello, shown
        self._copy = MatchCopy(account, seat)
        self.options, self.code, self.route = self._copy.options, seat.code, seat.route
        self.side = Side.YELLOW if isinstance(hello, m.Join) else Side.RED
        if self.match and self.match.setup.red.friend:
            self.side = Side.YELLOW
        self.contact = Contact.CONNECTING
        self.room: m.RoomState | None = None  # Only while the server is there.
        self.problem: Problem | None = None  # The last one, until the server answers again.
        self.has_ended = self._has_accepted = False
        self.emotes: list[m.Feeling] = []
        self._view: m.View | None = None
        self._is_asking = True
        self._asked: m.WireMessage = hello
        self._claim_at = self._viewed_at = self._lost_at = math.inf
        self._emotes = Allowance(3, 1, time.monotonic())
        self._patience = 0  # How many failures to connect a newcomer still sits through.
        attempts = 1 if isinstance(hello, m.Glance) else ATTEMPTS
        self._link = Link(f"{seat.address}/room/{seat.code}", lambda: self._hello, attempts)

    @property
    def seat(self) -> SavedSeat:
        return self._copy.seat

    @property
    def match(self) -> Match[Any] | None:
        return self._copy.match

    @property
    def is_on_server(self) -> bool:
        return self.route == SERVER

    @property
    def rival(self) -> m.Sitter | None:
        if not self.room:
            return None
        return self.room.yellow if self.side is Side.RED else self.room.red

    @property
    def present(self) -> bool:
        return bool(self.rival and self.rival.present)

    @property
    def knock(self) -> m.Knock | None:
        knock = self.room.knock if self.room and self.side is Side.RED else None
        return knock and m.Knock(knock.number, self._shown(knock.look))

    @property
    def awaits_answer(self) -> bool:
        return self._is_asking and not self.has_ended

    @property
    def may_claim(self) -> bool:
        return self.contact is Contact.IN_ROOM and time.monotonic() >= self._claim_at

    @property
    def clocks(self) -> Clocks | None:
        """As the server has them. Out of touch, they are shown standing."""
        saved, told = self.match and self.match.clocks, self._view and self._view.clocks
        if not (saved and told):
            return saved.stopped() if saved else None
        clocks = saved._replace(red=told.red, yellow=told.yellow, running=told.running)
        passed = 1000 * (min(time.monotonic(), self._lost_at) - self._viewed_at) - told.starts_in
        clocks = clocks.after(round(max(passed, 0)))
        return clocks if self.contact is Contact.IN_ROOM else clocks.stopped()

    def poll(self) -> bool:
        """Takes in what has come, and says whether anything did."""
        inbox, had_given_up = self._link.inbox, self._link.has_given_up
        count = 0 if self.has_ended else min(len(inbox), _MESSAGES_A_POLL)
        for _ in range(count):
            if not self.has_ended:
                try:
                    self._receive(inbox.popleft())
                except ValueError:
                    self._end(Problem.BAD_SERVER)
        if had_given_up and not inbox and not self.has_ended:
            self._end(self.problem or Problem.UNREACHABLE)
        return count > 0

    def answer(self, accept: bool) -> None:
        if self.knock:
            self._has_accepted |= accept
            self._ask(m.Answer(self.knock.number, accept))

    def play(self, move: str) -> None:
        """It only asks. The match changes when the server says so."""
        if self._view:
            self._ask(m.Play(self._view.number, move))

    def act(self, action: m.Action) -> None:
        self._ask(m.Act(self._view.round if self._view else 0, action))

    def keep_waiting(self) -> None:
        self._claim_at = time.monotonic() + Limits.claim_seconds

    def emote(self, feeling: m.Feeling) -> bool:
        """Says whether it was sent."""
        if sent := self.present and self._emotes.take(time.monotonic()):
            self._link.send(m.Emote(feeling))
        return sent

    def withdraw(self) -> None:
        """From a room that has no match yet."""
        self.act("leave")
        self._account.seats.give_up(self.seat.id)

    def close(self) -> None:
        if not self.has_ended:
            self.has_ended = True
            self._link.close()

    def _ask(self, message: m.WireMessage) -> None:
        if self.room:
            self._is_asking, self._asked = True, message
            self._link.send(message)

    def _receive(self, message: m.ToClient) -> None:
        match message:
            case m.Refusal(problem):
                self._on_refusal(problem)
            case m.RoomState():
                self._on_room(message)
            case m.Commands() if self.rival:
                self._copy.take(message, self.side, self._shown(self.rival.look))
                self._is_asking = True  # Its view is still to come.
                if isinstance(self._hello, m.Host | m.Join):
                    self._hello = m.Rejoin(m.VERSION, self.seat.secret, log=True)
            case m.View() if self.rival and self._copy.is_told_whole:
                self._view, self._viewed_at, self._lost_at = message, time.monotonic(), math.inf
                is_back, asked = self.contact is not Contact.IN_ROOM, self._asked
                self.contact, self._is_asking = Contact.IN_ROOM, False
                if is_back and isinstance(asked, m.Play) and asked.number == message.number:
                    self._ask(asked)  # It was lost with the line.
                self._give_up_if_over()
            case m.Emote(feeling) if self.rival:
                self.emotes = [feeling]
            case m.Rejected():
                self._is_asking = False
            case _:
                expect(False)

    def _on_room(self, room: m.RoomState) -> None:
        """It must be the room that was asked for, and a host must have let someone in."""
        if room.you and not self.match and isinstance(self._hello, m.Rejoin | m.Glance):
            self.side = room.you
        expect((room.you, room.code, room.options) == (self.side, self.code, self.options))
        expect(room.yellow or not self.match)
        is_host = isinstance(self._hello, m.Host)
        expect(not (is_host and room.yellow) or self._has_accepted or self.options.is_slow)
        before, self.room, self.problem = self.room, room, None
        self._claim_at = time.monotonic() + (
            math.inf if room.claim_in is None else room.claim_in / 1000
        )
        self._patience = _HOSTS_PATIENCE if self.side is Side.RED else _GUESTS_PATIENCE
        if not room.yellow:
            self.contact, self._is_asking = Contact.WAITING, False
            if is_host and self.options.is_slow and not before:
                self._account.seats.save(self.seat, None)
        elif self._is_answered_by(room):
            self._is_asking = False

    def _give_up_if_over(self) -> None:
        """A seat that was kept for a rematch is of no use once the opponent has left for good."""
        match, rival = self.match, self.rival
        if match and match.is_over and match.is_ready(self.side) and rival and rival.has_left:
            self._account.seats.give_up(self.seat.id)

    def _is_answered_by(self, room: m.RoomState) -> bool:
        """Offering or declining a draw changes only the room. All else leads to a view."""
        action = self._asked.action if isinstance(self._asked, m.Act) else None
        return (action, room.draw_offer) in (("draw", self.side), ("decline", None))

    def _on_refusal(self, problem: Problem) -> None:
        self.contact, self.problem, self.room, self._is_asking = Contact.LOST, problem, None, False
        self._lost_at, self._patience = min(self._lost_at, time.monotonic()), self._patience - 1
        # Another game may just have another room on that port, but a server's word is final.
        is_gone = problem is Problem.NO_SUCH_ROOM and self.route != DIRECT
        if is_gone or problem is Problem.WRONG_SECRET:
            self._account.seats.give_up(self.seat.id)
            self._end(Problem.ROOM_GONE if self.match or self.side is Side.RED else problem)
        elif not self._sits_through(problem):
            self._end(problem)

    def _sits_through(self, problem: Problem) -> bool:
        """With no saved seat, it waits only for a server that has answered once."""
        if self.match or isinstance(self._hello, m.Rejoin):
            return problem.may_pass
        return problem is Problem.UNREACHABLE and self._patience >= 0

    def _end(self, problem: Problem) -> None:
        self.problem = problem
        self.close()
