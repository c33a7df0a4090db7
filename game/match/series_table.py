"""Plays a series: it seats both sides for each round, and saves each step."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from game.ai.bots.levels import Level, lowest
from game.match import opponents
from game.match.match import Match, Refused, Step
from game.match.payouts import Spoils
from game.match.series import Series, Terms
from game.rules.events import Event, Rewound
from game.rules.fourdrop.round import Round
from game.rules.refusal import Illegal, RefusedError
from game.system.worker import Worker


class SeriesBook(Protocol):
    def in_progress(self) -> list[Series]: ...

    def awards(self) -> frozenset[str]: ...

    def save(
        self, series: Series, replaces: Series | None, spoils: Spoils, level: Level | None = None
    ) -> None:
        """All or nothing. It is refused if `replaces` is not as saved."""


class MatchTable(Protocol):
    """What a scene needs in order to show a series, wherever it is kept."""

    match: Match[Round]
    listeners: list[Callable[[Event], None]]
    spoils: Spoils
    is_gone: bool

    @property
    def series(self) -> Series: ...
    @property
    def level(self) -> Level | None: ...
    def next_round(self) -> None: ...


def begin(book: SeriesBook, terms: Terms, rng: Random) -> Series:
    """A new series, in place of any open one of its kind: a bout, or a free match."""
    book.save(series := Series(terms).with_next_round(rng), None, Spoils())
    return series


class SeriesTable:
    def __init__(self, book: SeriesBook, series: Series, worker: Worker, rng: Random) -> None:
        self._book, self._worker, self._rng = book, worker, rng
        self.listeners: list[Callable[[Event], None]] = []
        self.is_gone = False  # Another window has finished or replaced the series.
        self._seat(series)

    @property
    def level(self) -> Level | None:
        return lowest(*(seat.level for seat in self.match.seats.values()))

    def next_round(self) -> None:
        """After the last round, a rematch."""
        series = self.series
        if series.winner:
            self._seat_anew(begin(self._book, series.rematch(), self._rng))
            return
        try:
            self._book.save(following := series.with_next_round(self._rng), series, Spoils())
        except RefusedError as error:
            self.match.announce(Refused(error))
        else:
            self._seat_anew(following)

    def _seat(self, series: Series) -> None:
        self.series, self.spoils = series, Spoils()
        terms, current = series.terms, series.rounds[-1]
        seats = {
            side: opponents.seat_for(player, terms.duel, self._worker, self._rng)
            for side, player in terms.players.items()
        }
        self.match = Match(terms.rules, Round(current.opening), seats, current.log)
        self.match.keeper = self._keep
        self.match.listeners.append(self._on_event)

    def _seat_anew(self, series: Series) -> None:
        self.match.close()
        self._seat(series)
        self.match.announce(Rewound())

    def _keep(self, step: Step[Round]) -> None:
        series = self.series.played_to(step.log, step.after)
        spoils = opponents.spoils(series, self._book.awards()) if series.winner else Spoils()
        self._book.save(series, self.series, spoils, self.level)
        self.series, self.spoils = series, spoils

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Refused) and event.error.reason is Illegal.OUT_OF_DATE:
            saved = [each for each in self._book.in_progress() if each.id == self.series.id]
            self.is_gone = not saved
            self._seat_anew(saved[0] if saved else self.series)
        for listener in self.listeners:
            listener(event)
