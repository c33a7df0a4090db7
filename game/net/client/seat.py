"""A player's seat in a room: all that a game saves, and needs in order to come back."""

from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from game.match.clock import Clocks
from game.match.match import Match
from game.modes.network import NEXT
from game.net.protocol import messages as m
from game.net.protocol.problems import Problem
from game.net.protocol.referee import Referee, entry_of, is_word_of, untimed
from game.rules.refusal import RefusedError
from game.rules.side import Side

# This game's own server; another game's, or one that was typed; the one named in Settings.
Route = Literal["hosted", "direct", "server"]


@lru_cache(maxsize=1024)
def replayed(info: m.RoomInfo, number: int, log: tuple[str, ...]) -> Referee:
    """Shared, so only to be read."""
    if not log:
        return Referee(info, number)
    referee = copy(replayed(info, number, log[:-1]))
    referee.play(log[-1])
    return referee


def match_id(secret: str, first_round: int) -> str:
    """It comes from this game's own secret, so a server cannot aim at an older match."""
    return f"{m.key_of(secret)[:16]} {first_round}"


@dataclass(frozen=True)
class SavedSeat:
    address: str
    route: Route
    secret: m.Hex
    info: m.RoomInfo
    earlier: Match[Any]  # As it stood before this round.
    round: m.Count = 0
    log: m.Entries = ()  # As the server has confirmed it.
    pending: m.Pending = ()  # This player's entries since.
    seen: float = 0  # When the game was last in the room, in seconds since 1970.

    @property
    def side(self) -> Side:
        if not (side := self.info.side_of(self.secret)):
            raise RefusedError(Problem.WRONG_SECRET)
        return side

    @property
    def shown(self) -> tuple[str, ...]:
        return self.log + self.pending

    @property
    def current(self) -> Referee:
        return replayed(self.info, self.round, self.shown)

    @property
    def match(self) -> Match[Any]:
        earlier, current = self.earlier, self.current.match
        log, rounds = earlier.log + current.log, (*earlier.rounds, current.state)
        return replace(earlier, log=log, rounds=rounds, clocks=current.clocks)

    @property
    def clocks(self) -> Clocks | None:
        """At the last confirmed entry. A clock runs until the server has the move."""
        return replayed(self.info, self.round, self.log).match.clocks

    def goes_on(self, side: Side) -> bool:
        """Whether the side has asked for another round."""
        return entry_of(side, NEXT) in self.shown

    def confirmed(self, entry: str) -> "SavedSeat":
        """The server's word is checked by the rules, and it may not speak for this player."""
        is_own = is_word_of(self.side, entry)
        if is_own and self.pending[:1] != (untimed(entry),):
            raise RefusedError(Problem.BAD_SERVER)
        referee = copy(replayed(self.info, self.round, log := (*self.log, entry)))
        pending = tuple(filter(referee.attempt, self.pending[is_own:]))
        return replace(self, log=log, pending=pending)

    def caught_up(self, log: tuple[str, ...]) -> "SavedSeat":
        if log[: len(self.log)] != self.log:
            raise RefusedError(Problem.BAD_SERVER)
        seat = self
        for entry in log[len(self.log) :]:
            seat = seat.confirmed(entry)
        return seat

    def in_round(self, number: int) -> "SavedSeat":
        """A round that has no result is dropped. After a match's last round, a rematch begins."""
        earlier = replace(self, pending=()).match if self.current.outcome else self.earlier
        if self.match.winner:
            earlier = Match(earlier.setup, match_id(self.secret, number))
        return replace(self, round=number, log=(), pending=(), earlier=earlier)
