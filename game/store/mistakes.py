"""The mistakes that were found in a profile's rounds, and when each is due."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from game.modes.puzzles.mistakes import (
    ROUNDS_SEARCHED,
    RUN_TO_MASTER,
    Found,
    OwnMistake,
    SavedRound,
    Schedule,
    Tally,
)
from game.modes.study.withheld import Withheld
from game.rules.fourdrop.moves import Line, play
from game.rules.fourdrop.notation import parse_move
from game.rules.fourdrop.puzzle import Aim, Puzzle, Theme
from game.store.database import Database
from game.store.history import History

_OLDEST_SEARCHED = f"""ifnull((SELECT rowid FROM rounds WHERE profile = ?1
    ORDER BY rowid DESC LIMIT 1 OFFSET {ROUNDS_SEARCHED - 1}), 0)"""
_OUT_OF_REACH = f"""NOT EXISTS (SELECT 1 FROM rounds
    WHERE rounds.id = {{0}}.id AND rounds.rowid >= {_OLDEST_SEARCHED})"""
# Those whose round can be read, and whose proof shows none of the marks in the JSON list ?2.
_SERVED = """FROM mistakes CROSS JOIN rounds USING (id, profile) WHERE profile = ?1
    AND NOT EXISTS (SELECT 1 FROM json_each(?2) WHERE instr(shows, value))"""
# A later round that repeats a mistake starts it afresh. An earlier one changes nothing.
_ADD = """REPLACE INTO mistakes SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 0, 0, 0, 0
    WHERE NOT EXISTS (SELECT 1 FROM mistakes JOIN rounds USING (id, profile)
        WHERE profile = ?1 AND likeness = ?2
        AND rounds.rowid >= (SELECT rowid FROM rounds WHERE id = ?3))"""


class StoredMistakes:
    def __init__(
        self, database: Database, profile: str, unfinished: Callable[[], list[Line]]
    ) -> None:
        self._database, self.profile, self._unfinished = database, profile, unfinished

    def tally(self, today: date) -> Tally:
        self._follow_clock_back(today)
        query = f"""SELECT total(run < ?4 AND tried + wait <= ?3),
            total(run < ?4 AND tried + wait > ?3),
            min(iif(run < ?4 AND tried + wait > ?3, tried + wait, NULL)),
            total(run >= ?4) {_SERVED}"""
        ((due, waiting, day, mastered),) = self._read_served(query, today)
        next_day = date.fromordinal(day) if day else None
        return Tally(int(due), int(waiting), next_day, int(mastered), bool(self.unsearched(1)))

    def next_due(self, today: date) -> OwnMistake | None:
        """Of the newest round that has one, the first. One that fits no round is dropped."""
        self._follow_clock_back(today)
        query = f"""SELECT likeness, id, ply, answer, aim, mistakes.moves, theme, solves, run, wait
            {_SERVED} AND run < ?4 AND tried + wait <= ?3 ORDER BY rounds.rowid DESC, ply LIMIT 1"""
        while rows := self._read_served(query, today):
            try:
                return self._decoded(*rows[0])
            except ValueError:
                drop = "DELETE FROM mistakes WHERE profile = ? AND likeness = ?"
                self._database.run(drop, self.profile, rows[0][0])
        return None

    def note_try(self, mistake: OwnMistake, schedule: Schedule, today: date) -> None:
        """It counts only while the mistake is due, so two windows cannot both count a day's try."""
        update = """UPDATE mistakes SET solves = ?, run = ?, wait = ?, tried = ?4
            WHERE profile = ? AND likeness = ? AND run < ? AND tried + wait <= ?4"""
        which = (self.profile, mistake.likeness, RUN_TO_MASTER)
        self._database.run(update, *schedule, today.toordinal(), *which)

    def unsearched(self, count: int) -> list[SavedRound]:
        """The newest first. A round that a network match left unfinished is never searched.

        While the file is out of use, the search must not be what leaves progress unsaved.
        """
        if self._database.trouble and not self._database.not_saving:
            return []
        query = f"""SELECT id, moves, side FROM rounds
            WHERE profile = ?1 AND rowid >= {_OLDEST_SEARCHED}
            AND (ending IS NOT NULL OR match_end IS NULL)
            AND id NOT IN (SELECT id FROM searched_rounds WHERE profile = ?1)
            ORDER BY rowid DESC LIMIT ?2"""
        return [SavedRound(*row) for row in self._database.read(query, self.profile, count)]

    def note_searched(self, rounds: Sequence[SavedRound], found: Sequence[Found]) -> None:
        profile = self.profile

        def note(connection: sqlite3.Connection) -> None:
            mark = "INSERT OR IGNORE INTO searched_rounds VALUES (?, ?)"
            connection.executemany(mark, [(profile, each.id) for each in rounds])
            connection.executemany(_ADD, [(profile, *each) for each in found])
            for table, is_unused in (("searched_rounds", "1"), ("mistakes", "NOT tried")):
                stale = f"profile = ?1 AND {is_unused} AND {_OUT_OF_REACH.format(table)}"
                connection.execute(f"DELETE FROM {table} WHERE {stale}", (profile,))

        self._database.write(note)

    def _read_served(self, query: str, today: date) -> list[Any]:
        withheld = json.dumps(Withheld.of(self._unfinished()).marks)
        return self._database.read(query, self.profile, withheld, today.toordinal(), RUN_TO_MASTER)

    def _follow_clock_back(self, today: date) -> None:
        """A try that seems to lie ahead counts as today's: its wait is neither lost nor endless."""
        ahead, values = "WHERE profile = ?1 AND tried > ?2", (self.profile, today.toordinal())
        if self._database.read(f"SELECT 1 FROM mistakes {ahead} LIMIT 1", *values):
            self._database.run(f"UPDATE mistakes SET tried = ?2 {ahead}", *values)

    def _decoded(self, likeness: str, round_id: str, ply: int, *rest: Any) -> OwnMistake:
        answer, aim, moves, theme, *schedule = rest
        past = History(self._database, self.profile).round(round_id)
        if not past or ply >= len(past.line.moves):
            raise ValueError(round_id)
        position, played = past.line.steps[ply]
        position = position.as_analysed
        play(position, move := parse_move(answer, position))
        puzzle = Puzzle(position, move, Aim(aim), moves, Theme(theme))
        return OwnMistake(likeness, puzzle, round_id, played, Schedule(*schedule))
