"""A room on a server, as the store of a table."""

from typing import Any

from game.match.match import Match, Step
from game.match.mode import MatchStore, Mode
from game.match.rewards import Rewards
from game.match.seats import Person, Remote, Seat
from game.match.table import Table
from game.modes.network import NEXT, entries_of, words_of
from game.net.client.seat import Place
from game.net.client.session import Session
from game.net.protocol.referee import word_of
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side


def _moves(entries: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(entry for entry in entries if word_of(entry) != NEXT)


class RemoteRoom(MatchStore):
    """The player's own commands take effect at once. If the server disagrees, the table jumps."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.side, self._round = self.place.side, self.place.round
        self.table = Table(self.place.match, self._seat, Mode(), self)

    @property
    def place(self) -> Place:
        assert self.session.place
        return self.session.place

    def load(self, match_id: str) -> Match[Any]:
        return self.place.match

    def append(self, step: Step[Any], rewards: Rewards) -> None:
        """Arming a power is nothing to the server yet."""
        for entry in words_of(step.after.log)[len(words_of(step.before.log)) :]:
            if not self.session.play(word_of(entry)):
                raise RefusedError(Illegal.NOT_IN_THESE_RULES)

    def poll(self) -> bool:
        """Says whether anything came."""
        if not self.session.poll():
            return False
        place, table = self.place, self.table
        known, shown = _moves(place.shown), _moves(words_of(table.match.log))
        if self._round != place.round or known[: len(shown)] != shown:
            self._round = place.round
            table.switch(place.match)
            return True
        for word in known[len(shown) :]:
            for entry in entries_of(word, table.match.setup.is_race):
                table.follow(entry)
        return True

    def _seat(self, _match: Match[Any], side: Side) -> Seat:
        return Person() if side is self.side else Remote()
