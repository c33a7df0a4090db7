"""A room on a server, as the store of a table."""

from typing import Any

from game.match.clock import Clocks
from game.match.match import Match, Step
from game.match.mode import MatchStore, Mode
from game.match.rewards import Rewards
from game.match.seats import Person, Remote
from game.match.table import Table
from game.match.timekeeper import Timekeeper
from game.modes.network import NEXT, entries_of, words_of
from game.net.client.seat import SavedSeat
from game.net.client.session import Session
from game.net.protocol.referee import untimed, word_of
from game.rules.refusal import Illegal, RefusedError


class _ServersTime(Timekeeper):
    """The server times the moves, and says when a clock has run out."""

    def __init__(self, room: "RemoteRoom") -> None:
        super().__init__(room)
        self._session = room.session

    def read(self, match: Match[Any]) -> Clocks | None:
        return self._session.clocks

    def run(self, match: Match[Any], dt: float) -> bool:
        return False


class RemoteRoom(MatchStore):
    """The player's own commands take effect at once. If the server disagrees, the table jumps."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.side, self._round = self.seat.side, self.seat.round
        seats = {self.side: Person(), self.side.other: Remote()}
        self.table = Table(self.seat.match, lambda _match, side: seats[side], Mode(), self)
        self.table.timekeeper = _ServersTime(self)

    @property
    def seat(self) -> SavedSeat:
        assert self.session.seat
        return self.session.seat

    def load(self, match_id: str) -> Match[Any]:
        return self.seat.match

    def append(self, step: Step[Any], rewards: Rewards) -> None:
        """Arming a power is nothing to the server yet."""
        for entry in words_of(step.after.log)[len(words_of(step.before.log)) :]:
            if not self.session.play(word_of(entry)):
                raise RefusedError(Illegal.NOT_IN_THESE_RULES)

    def poll(self) -> bool:
        """Says whether anything came."""
        if not self.session.poll():
            return False
        seat, table = self.seat, self.table
        known, shown = (
            [untimed(entry) for entry in entries if word_of(entry) != NEXT]
            for entries in (seat.shown, words_of(table.match.log))
        )
        if self._round != seat.round or known[: len(shown)] != shown:
            self._round = seat.round
            table.switch(seat.match)
            return True
        for word in known[len(shown) :]:
            for entry in entries_of(word, table.match.setup.is_race):
                table.follow(entry)
        return True
