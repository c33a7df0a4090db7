"""The game's own copy of a room's match. Each command from the server is checked by the rules."""

import hashlib
import time
from typing import Any

from msgspec import json
from msgspec.structs import replace

from game.match.log import Begin, Entry, SeatBot, Waited, parse_entry
from game.match.match import Match
from game.match.setup import Player
from game.net.protocol import messages as m
from game.net.protocol.limits import MOST_COMMANDS
from game.net.protocol.options import RoomOptions, setup_for
from game.net.protocol.problems import Problem
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.store.account import Account
from game.store.seats import SavedSeat

_LONGEST_LOG = 2 * MOST_COMMANDS  # A server takes no more moves, but lets a match be given up.


def expect(holds: object) -> None:
    if not holds:
        raise RefusedError(Problem.BAD_SERVER)


def match_id(secret: str, number: int) -> str:
    """It comes from this game's own secret, so a server cannot aim at an older match."""
    return f"{hashlib.sha256(secret.encode()).hexdigest()[:16]} {number}"


class MatchCopy:
    def __init__(self, account: Account, seat: SavedSeat) -> None:
        self._account, self.seat = account, seat
        self.options = json.decode(seat.options, type=RoomOptions)
        self.match: Match[Any] | None = account.matches.load(seat.id)
        self._heard = 0  # How much of the log the server has told, since it last began to.

    @property
    def is_told_whole(self) -> bool:
        return bool(self.match and self._heard == len(self.match.log))

    def take(self, part: m.Commands, side: Side, rival: m.PlayerLook) -> None:
        """It is saved, or else a ValueError says that nothing of it has been."""
        seat, match = self.seat._replace(face=rival.face), self.match
        if part.start == 0:
            expect(part.setup and part.match >= seat.number)
            assert part.setup
            expect(replace(part.setup, first=Side.RED) == setup_for(self.options))
            if not match or part.match > seat.number:
                seat = seat._replace(id=match_id(seat.secret, part.match), number=part.match)
                players = {side: self._account.player, side.other: Player(friend=rival.name)}
                setup = replace(part.setup, red=players[Side.RED], yellow=players[Side.YELLOW])
                match = Match(setup, seat.id)
            expect(match.setup.first is part.setup.first)
        else:
            expect(match and (part.match, part.start) == (seat.number, self._heard))
        assert match
        expect(part.entries and part.start + len(part.entries) <= _LONGEST_LOG)
        ended = []
        for number, (mover, text) in enumerate(part.entries, part.start):
            entry = parse_entry(mover, text, time.time())
            if number < len(match.log):
                expect(entry == match.log[number])
                continue
            expect(_is_fit(entry) and (match.rounds or isinstance(entry.command, Begin)))
            before, match = match, match.after(entry)[0]
            if not match.is_live and (before.is_live or match.winner is not before.winner):
                ended.append(match)
        if seat.id != self.seat.id:
            self._account.seats.give_up(self.seat.id)
        if match is not self.match:
            self._account.seats.save(seat, match, ended)
        self.seat, self.match, self._heard = seat, match, part.start + len(part.entries)


def _is_fit(entry: Entry) -> bool:
    """The rules allow these in a match on one device."""
    command = entry.command
    is_set_up = isinstance(command, Begin) and command.placed
    return not (is_set_up or isinstance(command, SeatBot | Waited))
