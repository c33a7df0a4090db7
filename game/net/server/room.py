"""A room as a value: two seats and their match. Each change gives a new room, or is refused."""

import hashlib
import math
import secrets
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.match.log import Begin, Entry, MatchCommand, Ready, WalkOut
from game.match.match import Match
from game.match.mode import Mode
from game.modes.network import commands_of
from game.net.protocol import messages as m
from game.net.protocol.limits import FALL_SECONDS, MOST_COMMANDS
from game.net.protocol.options import RoomOptions, setup_for
from game.net.protocol.problems import Problem, Rejection
from game.rules.commands import AgreeDraw, Concede
from game.rules.outcome import Ending
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side


def key_of(secret: str) -> str:
    """All that a server keeps of a seat's secret."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


class Seat(Struct, frozen=True):
    look: m.PlayerLook
    key: str
    since: float  # When its player came, or went away. All times are seconds since 1970.
    server: str = ""  # Through which its player is connected, if at all.
    link: int = 0  # Stands for the connection that last took the seat.
    has_left: bool = False


class RoomData(Struct, frozen=True):
    """All of a room but its match, as it is stored."""

    options: RoomOptions
    seed: str  # Each round's chips follow from it.
    watch: str | None
    red: Seat
    active: float  # When somebody last did something other than come or go.
    yellow: Seat | None = None
    asking: Seat | None = None  # A guest who waits for the host's answer.
    knocks: int = 0
    matches: int = 0  # These three count what came before the present match.
    commands: int = 0
    rounds: int = 0
    draw_offer: Side | None = None
    runs_from: float = 0  # When the running clock began to run.


class Room(Struct, frozen=True):
    code: str
    owner: str  # The address that opened it.
    data: RoomData
    match: Match[Any]
    version: int  # It grows with every change that is stored.

    @property
    def number(self) -> int:
        return self.data.commands + len(self.match.log)

    @property
    def round(self) -> int:
        return self.data.rounds + len(self.match.rounds)

    @property
    def deadline(self) -> float:
        """When the running clock runs out."""
        clocks = self.match.clocks
        if not clocks or not clocks.running:
            return math.inf
        return self.data.runs_from + clocks.left(clocks.running) / 1000

    @property
    def ready(self) -> list[Side]:
        return [side for side in Side if self.match.is_ready(side)]

    @property
    def is_closed(self) -> bool:
        """Nobody has a reason to come back."""
        return self.data.red.has_left and (not self.data.yellow or self.data.yellow.has_left)

    def has_match_of(self, data: RoomData) -> bool:
        """Whether that belongs to this very match: not to a rematch, or to a later room."""
        return self.data.seed == data.seed and self.data.matches == data.matches

    def seat(self, side: Side) -> Seat | None:
        """A guest who is still asking counts as Yellow."""
        return self.data.red if side is Side.RED else self.data.yellow or self.data.asking

    def side_of(self, key: str) -> Side | None:
        return next((s for s in Side if (seat := self.seat(s)) and seat.key == key), None)

    def changed(self, **fields: Any) -> "Room":
        return replace(self, data=replace(self.data, **fields))

    def with_seat(self, side: Side, seat: Seat | None) -> "Room":
        field = "red" if side is Side.RED else "yellow" if self.data.yellow else "asking"
        return self.changed(**{field: seat})

    def knocked(self, guest: Seat) -> "Room":
        """The host of a slow match need not be there, so its first guest sits down unasked."""
        if self.is_closed:
            raise RefusedError(Problem.NO_SUCH_ROOM)
        if self.data.yellow or self.data.asking:
            raise RefusedError(Problem.ROOM_FULL if self.data.yellow else Problem.HOST_BUSY)
        room = self.changed(asking=guest, knocks=self.data.knocks + 1)
        is_slow = self.data.options.is_slow
        return room.answered(m.Answer(room.data.knocks, True), guest.since) if is_slow else room

    def answered(self, answer: m.Answer, now: float) -> "Room":
        """It names its knock, so that it cannot let in someone who has come since."""
        if not self.data.asking or answer.knock != self.data.knocks:
            raise RefusedError(Illegal.OUT_OF_DATE)
        room = self.changed(asking=None, yellow=self.data.asking if answer.accept else None)
        return room._begun(now) if answer.accept else room

    def played(self, side: Side, play: m.Play, now: float) -> "Room":
        if play.number != self.number or not self.match.rounds:
            raise RefusedError(Illegal.OUT_OF_DATE)
        room = self._after(side, now, *commands_of(play.move, self.match.setup.is_race))
        return room.changed(draw_offer=None) if room.data.draw_offer is side.other else room

    def acted(self, side: Side, act: m.Act, now: float, claim_at: float) -> "Room":
        match, offer = self.match, self.data.draw_offer
        if act.action == "leave":  # It holds whatever has happened meanwhile.
            return self._left(side, now)
        if act.round != self.round or not match.rounds:
            raise RefusedError(Illegal.OUT_OF_DATE)
        match act.action:
            case "resign":
                return self._after(side, now, Concede())
            case "claim" if now >= claim_at:
                return self._after(
                    side.other, now, Concede(Ending.LEFT) if match.is_live else WalkOut()
                )
            case "claim":
                raise RefusedError(Rejection.TOO_EARLY)
            case "next" if len(match.log) > MOST_COMMANDS and not match.is_over:
                raise RefusedError(Rejection.TOO_LONG)
            case "next" if any(seat and seat.has_left for seat in map(self.seat, Side)):
                raise RefusedError(Rejection.SEAT_LEFT)
            case "next" if side not in self.ready:
                room = self._after(side, now, Ready())
                return room._begun(now) if len(room.ready) == len(Side) else room
            case "draw" if offer is side.other:
                return self._after(side, now, AgreeDraw())
            case "draw" if match.is_live and not (offer or match.setup.is_race):
                return self.changed(draw_offer=side)
            case "decline" if offer is side.other:
                return self.changed(draw_offer=None)
        raise RefusedError(Illegal.NOT_IN_THESE_RULES)

    def timed_out(self, now: float) -> "Room":
        return self._after(self.match.state.turn, now, Concede(Ending.TIME))

    def forgiven(self, side: Side, since: float, now: float) -> "Room":
        """With the side's clock as if it had stood still since then. A slow one never does."""
        clocks, runs_from = self.match.clocks, self.data.runs_from
        if not clocks or clocks.running is not side or self.data.options.is_slow:
            return self
        return self.changed(runs_from=runs_from + max(now - max(since, runs_from), 0))

    def _left(self, side: Side, now: float) -> "Room":
        seat = self.seat(side)
        assert seat
        if seat is self.data.asking:
            return self.changed(asking=None)
        room = (
            self._after(side, now, WalkOut())
            if self.match.rounds and not self.match.is_over
            else self
        )
        return room.with_seat(side, replace(seat, has_left=True))

    def _begun(self, now: float) -> "Room":
        """With its next round, which after a match's last is the first of a rematch."""
        room, data, match = self, self.data, self.match
        if match.is_over:
            room = self.changed(matches=data.matches + 1, commands=self.number, rounds=self.round)
            room = replace(room, match=Match(Mode().rematch(match), self.code))
        chips = Mode(Random(f"{data.seed} {room.round}")).random_chips(room.match)
        return room._after(room.match.next_starter, now, Begin(chips))

    def _after(self, side: Side, now: float, *commands: MatchCommand) -> "Room":
        match, clocks, spent = self.match, self.match.clocks, 0
        if clocks and clocks.running:  # It has a millisecond left until time is called.
            run = int(1000 * max(now - self.data.runs_from, 0))
            spent = min(run, clocks.left(clocks.running) - 1)
        for command in commands:
            match, spent = match.after(Entry(side, command, now, spent))[0], 0
        offer = self.data.draw_offer if match.is_live else None
        data = replace(self.data, active=now, runs_from=now + FALL_SECONDS, draw_offer=offer)
        return replace(self, data=data, match=match)


def new_room(code: str, owner: str, data: RoomData) -> Room:
    """Its versions start at random, so a change to an earlier room with this code cannot fit it."""
    return Room(code, owner, data, Match(setup_for(data.options), code), secrets.randbits(60))
