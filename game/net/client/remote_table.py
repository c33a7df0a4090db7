"""A table whose match is on a server."""

from typing import Any

from game.match.clock import Clocks
from game.match.log import Entry, MatchCommand
from game.match.match import Match
from game.match.mode import MatchStore, Mode
from game.match.seats import Person, Remote
from game.match.table import Refused, Table
from game.match.timekeeper import Timekeeper
from game.net.client.session import Contact, Session
from game.rules.commands import Add, Buy, Concede, Pick
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side

_MOST_SHOWN = 4  # After a longer absence, the table jumps to the present.


class _ServersTime(Timekeeper):
    """The server times the moves, and says when a clock has run out."""

    def __init__(self, session: Session) -> None:
        super().__init__(MatchStore())
        self._session = session

    def read(self, match: Match[Any]) -> Clocks | None:
        return self._session.clocks

    def run(self, match: Match[Any], dt: float) -> bool:
        return False


class RemoteTable(Table[Any]):
    """It shows only what the server has stored, and the power that its player has armed."""

    def __init__(self, session: Session) -> None:
        assert session.match
        self.session, self._told = session, session.match
        seats = {session.side: Person(), session.side.other: Remote()}
        super().__init__(session.match, lambda _match, side: seats[side], Mode(), MatchStore())
        self.timekeeper = _ServersTime(session)

    def submit(self, side: Side, command: MatchCommand) -> bool:
        session = self.session
        try:
            if session.contact is not Contact.IN_ROOM:
                raise RefusedError(Illegal.NO_SIGNAL)
            self.match.after(Entry(side, command))
        except RefusedError as error:
            self.announce(Refused(error))
            return False
        match command:
            case Concede():
                session.act("resign")
            case _ if session.awaits_answer:
                return False
            case Pick(column):
                session.play(str(self.state.move(column)))
            case Add(step):
                session.play(str(step))
            case _:
                return super().submit(side, command)
        return True

    def next_round(self) -> None:
        """It begins when both have asked."""
        self.session.act("next")

    def poll(self) -> bool:
        """Says whether anything came."""
        if not self.session.poll():
            return False
        latest = self.session.match or self._told
        news = latest.log[len(self._told.log) :]
        if latest.id != self._told.id or len(news) > _MOST_SHOWN:
            self._told = latest
            self.switch(latest)
            return True
        for entry in news:
            command = entry.command
            was_shown = isinstance(command, Buy) and command.power in self.state.powers(entry.side)
            self._told, events = self._told.after(entry)
            self._show(self._told, [] if was_shown else events)
        return True
