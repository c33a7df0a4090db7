"""A profile's runs of After Hours. At most one is under way."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from random import Random

from msgspec.structs import replace

from game.match.log import Entry
from game.match.match import Match, Step
from game.match.rewards import new_id
from game.match.setup import Player
from game.modes.after_hours.mode import AFTER_HOURS, AfterHoursMode, table_match
from game.modes.after_hours.run import Run, new_run
from game.modes.after_hours.seeds import Deal, daily_deal, random_seed
from game.modes.after_hours.unlocks import Unlocks
from game.rules.commands import Concede
from game.rules.fourdrop.round import Round
from game.rules.outcome import Result
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side
from game.store.awards import Awards, grant
from game.store.database import Database
from game.store.history import History, PastRound
from game.store.match_rows import delete_match
from game.store.matches import StoredMatches
from game.store.run_rows import read_run, state_of, stored_run, write_run
from game.system.notice import Trouble

_NEWEST_FIRST = "SELECT id, state FROM runs WHERE profile = ? ORDER BY rowid DESC LIMIT ?"


class StoredRuns:
    """A change that another window has overtaken is refused as `OUT_OF_DATE`."""

    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile
        self._matches, self._awards = StoredMatches(database, profile), Awards(database, profile)

    def newest(self, count: int = -1) -> list[Run]:
        """The newest first. Without a count, all."""
        return list(self._decoded(self._database.read(_NEWEST_FIRST, self._profile, count)))

    def load(self, run_id: str) -> Run | None:
        """A table that was begun and cannot be resumed is lost, so that there is no free try."""
        query = "SELECT id, state FROM runs WHERE profile = ? AND id = ?"
        run = next(self._decoded(self._database.read(query, self._profile, run_id)), None)
        if not run or not run.is_seated or self._matches.load(run.match_id):
            return run
        with suppress(RefusedError):
            self.save(run, run.after(Result.YELLOW))
            self._database.tell_once(Trouble.TABLE_FORFEITED)
        return next(self._decoded(self._database.read(query, self._profile, run_id)), None)

    def current(self) -> Run | None:
        """The run that is under way."""
        newest = (self.load(run.id) for run in self.newest(1))
        return next((run for run in newest if run and not run.is_over), None)

    def last_finished(self) -> Run | None:
        return next((run for run in self.newest(2) if run.is_over), None)

    def unlocks(self) -> Unlocks:
        return Unlocks(self._awards.held(), self.newest())

    def rounds_of(self, run: Run) -> list[PastRound | None]:
        """One for each attempt. That of a table which could not be resumed is None."""
        history = History(self._database, self._profile)
        return [history.round(run.round_id(index)) for index in range(len(run.attempts))]

    def has_tried(self, day: date) -> bool:
        """Both an award and the run's id say so, in case either row is damaged."""
        is_taken = self._database.read("SELECT 1 FROM runs WHERE id = ?", self._daily_id(day))
        return bool(is_taken) or _tried(day) in self._awards.held()

    def start(self, stake: int, rng: Random) -> Run:
        return self._add(new_run(new_id(), random_seed(rng), stake, self.unlocks().pool))

    def start_daily(self, day: date) -> Run:
        """The first try counts from the moment that it is dealt. Any other is practice."""
        counts = not self.has_tried(day)
        run = new_run(self._daily_id(day) if counts else new_id(), *daily_deal(day), day)
        return self._add(replace(run, counts=counts))

    def start_shared(self, deal: Deal, today: date) -> Run:
        """It can be learnt by heart, so it opens nothing. Nor is it a look at today's run."""
        if deal.seed == daily_deal(today).seed:
            return self.start_daily(today)
        return self._add(replace(new_run(new_id(), *deal), counts=False))

    def save(self, before: Run, after: Run) -> Run:
        """A draft's step. A table's result is saved with its last command."""

        def save(connection: sqlite3.Connection) -> None:
            if stored_run(connection, self._profile, before.id) != before:
                raise sqlite3.IntegrityError
            write_run(connection, after)

        if before.is_over or not self._database.write(save):
            raise RefusedError(Illegal.OUT_OF_DATE)
        return after

    def sit_down(self, run: Run) -> Match[Round]:
        """The match at the run's table, which is begun now or else resumed."""
        if not run.is_over:
            self._matches.add(table_match(Player(profile=self._profile), run))
        if not (match := self._matches.load(run.match_id)):
            raise RefusedError(Illegal.OUT_OF_DATE)
        return match

    def give_up(self, run: Run) -> None:
        """A table that has begun is resigned."""
        if run.is_seated:
            match = self.sit_down(run)
            step = Step(match, *match.after(Entry(Side.RED, Concede())))
            self._matches.append(step, AfterHoursMode(self.unlocks).rewards(step))
            run = self.load(run.id) or run
        if not run.is_over:
            self.save(run, replace(run, is_given_up=True, offer=None))

    def _daily_id(self, day: date) -> str:
        return f"{self._profile} run {day}"

    def _add(self, run: Run) -> Run:
        profile = self._profile

        def add(connection: sqlite3.Connection) -> None:
            for row in connection.execute(_NEWEST_FIRST, (profile, 1)).fetchall():
                if not stored_run(connection, profile, row[0]).is_over:
                    raise sqlite3.IntegrityError
            left_behind = "SELECT id FROM open_matches WHERE profile = ? AND mode = ?"
            for (match_id,) in connection.execute(left_behind, (profile, AFTER_HOURS)).fetchall():
                delete_match(connection, match_id)  # Its run was damaged.
            connection.execute(
                "INSERT INTO runs VALUES (?, ?, ?)", (run.id, profile, state_of(run))
            )
            if run.day:
                grant(connection, profile, _tried(run.day))

        self.newest()  # This sets any damaged run aside.
        if not self._database.write(add):
            raise RefusedError(Illegal.OUT_OF_DATE)
        return run

    def _decoded(self, rows: list[tuple[str, str]]) -> Iterator[Run]:
        """A row that cannot be decoded is kept, under no profile."""
        for run_id, state in rows:
            try:
                yield read_run(run_id, state)
            except ValueError:
                update = "UPDATE runs SET profile = 'damaged ' || profile WHERE id = ?"
                self._database.run(update, run_id)
                self._database.tell_once(Trouble.RUN_DAMAGED)


def _tried(day: date) -> str:
    return f"daily run tried {day}"
