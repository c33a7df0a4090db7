"""Shows a session's round as a `Match` with a person and a remote seat, for a scene to play."""

from collections.abc import Callable
from typing import Any

from game.match.match import Match, Step
from game.match.payouts import Spoils
from game.match.seats import Person, Remote
from game.match.series import Player, Series, SeriesRound, Terms
from game.net.client.seat import Place
from game.net.client.session import Session
from game.net.protocol.messages import NEXT, key_of
from game.net.protocol.referee import commands_of, entry_of, new_match, word_for, word_of
from game.rules.commands import Concede
from game.rules.events import Event, Rewound
from game.rules.fourdrop.position import Side
from game.rules.refusal import Illegal, RefusedError


def _moves(entries: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(entry for entry in entries if word_of(entry) != NEXT)


class NetworkTable:
    """The player's own commands take effect at once. If the server disagrees, it jumps."""

    level = None
    spoils = Spoils()
    is_gone = False

    def __init__(self, session: Session, player: Player) -> None:
        self.session, self._player = session, player
        self.listeners: list[Callable[[Event], None]] = []
        self.side = self.place.side
        self._is_following = False
        self._seat()

    @property
    def place(self) -> Place:
        assert self.session.place
        return self.session.place

    @property
    def series(self) -> Series:
        """Of Four Drop."""
        place, options = self.place, self.place.charter.options
        players = {self.side: self._player, self.side.other: self.session.book.rival(place)}
        red, yellow = (players[side] for side in Side)
        terms = Terms(red=red, yellow=yellow, duel=options.game == "duel", best_of=options.best_of)
        matches = [*(each.match for each in place.rounds[:-1]), self.match]
        rounds = (SeriesRound(each.state.line.first(0), each.log, each.state) for each in matches)
        return Series(terms, tuple(rounds), key_of(place.secret))

    def next_round(self) -> None:
        """It begins when both have asked. After the last round, it is a rematch."""
        self.session.play(NEXT)

    def wins(self, side: Side) -> int:
        return self.place.wins(side)

    def resigner(self) -> Callable[[], None]:
        """For this round only, which may end while the player is asked whether they mean it."""
        match = self.match

        def resign() -> None:
            if match is self.match and not match.state.outcome:
                match.submit(self.side, Concede())

        return resign

    def poll(self) -> bool:
        """Says whether anything came."""
        if came := self.session.poll():
            shown = _moves(self.place.shown)
            if self._number == self.place.round and shown[: len(self._shown)] == self._shown:
                self._follow(shown)
            else:
                self._seat()
                self._announce(Rewound())
        return came

    def _seat(self) -> None:
        seats = {self.side: Person(), self.side.other: Remote()}
        self.match: Match[Any] = new_match(self.place.charter, self.place.round, seats)
        self._number, self._shown = self.place.round, tuple[str, ...]()
        self._follow(_moves(self.place.shown))
        self.match.hurry()
        self.match.keeper = self._keep
        self.match.listeners.append(self._announce)

    def _follow(self, shown: tuple[str, ...]) -> None:
        self._is_following = True
        for entry in shown[len(self._shown) :]:
            for side, command in commands_of(entry, self.match.state):
                self.match.submit(side, command)
        self._shown, self._is_following = shown, False

    def _keep(self, step: Step[Any]) -> None:
        if self._is_following or not (word := word_for(step.log[-1].command, step.before)):
            return
        if not self.session.play(word):
            raise RefusedError(Illegal.NOT_IN_THESE_RULES)
        self._shown = (*self._shown, entry_of(self.side, word))

    def _announce(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)
