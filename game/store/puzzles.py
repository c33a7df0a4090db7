"""A profile's progress in the puzzles."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.match.rewards import Rewarded
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import line_from
from game.rules.fourdrop.puzzle import Puzzle
from game.rules.refusal import RefusedError
from game.store.awards import choose, grant
from game.store.database import Database
from game.store.profiles import apply_change

_UNJUDGED = "FROM choices WHERE profile = ? AND name = 'unjudged ' || ?"
_LAST_RATED = "last rated puzzle"


class Stars(NamedTuple):
    """They are settled by a puzzle's first solve."""

    solved: bool = False
    no_help: bool = False
    first_try: bool = False


class PuzzleProgress:
    def __init__(self, database: Database, profile: str) -> None:
        self._database, self.profile = database, profile

    def solved(self) -> set[str]:
        query = "SELECT puzzle FROM puzzles WHERE profile = ? AND solved"
        return {puzzle for (puzzle,) in self._database.read(query, self.profile)}

    def solved_count(self) -> int:
        query = "SELECT count(*) FROM puzzles WHERE profile = ? AND solved"
        return int(self._database.column(query, self.profile)[0])

    def is_solved(self, puzzle: str) -> bool:
        query = "SELECT 1 FROM puzzles WHERE profile = ? AND puzzle = ? AND solved"
        return bool(self._database.read(query, self.profile, puzzle))

    def seen(self) -> set[str]:
        """Those that have been solved, missed or helped with."""
        query = """SELECT puzzle FROM puzzles WHERE profile = ?1 UNION ALL
            SELECT substr(award, 8) FROM awards WHERE profile = ?1 AND award GLOB 'missed *'"""
        return set(self._database.column(query, self.profile))

    def stars(self, among: Iterable[str]) -> dict[str, Stars]:
        """Of each that is solved. One that was paid for was solved without help."""
        query = """SELECT puzzle,
            EXISTS (SELECT 1 FROM token_changes WHERE key = ?1 || ' ' || puzzle),
            EXISTS (SELECT 1 FROM awards WHERE profile = ?1 AND award = 'missed ' || puzzle)
            FROM puzzles WHERE profile = ?1 AND solved
            AND puzzle IN (SELECT value FROM json_each(?2))"""
        rows = self._database.read(query, self.profile, json.dumps(list(among)))
        return {
            puzzle: Stars(solved=True, no_help=bool(paid), first_try=not missed)
            for puzzle, paid, missed in rows
        }

    def solved_days(self) -> list[date]:
        """In the order in which they were solved."""
        query = "SELECT day FROM daily_puzzles WHERE profile = ? ORDER BY rowid"
        return [date.fromordinal(day) for (day,) in self._database.read(query, self.profile)]

    def can_pay(self, puzzle: str) -> bool:
        """A puzzle pays only if it has never been solved or helped with."""
        query = "SELECT 1 FROM puzzles WHERE profile = ? AND puzzle = ?"
        return not self._database.read(query, self.profile, puzzle)

    def note_help(self, puzzle: str) -> None:
        insert = "INSERT OR IGNORE INTO puzzles VALUES (?, ?, 0)"
        self._database.write(lambda connection: connection.execute(insert, (self.profile, puzzle)))

    def note_move(self, puzzle: str, line: Line, is_rated: bool = False) -> None:
        """Keep the last move until it has a verdict, so that leaving cannot erase a miss."""

        def note(connection: sqlite3.Connection) -> None:
            choose(connection, self.profile, f"unjudged {puzzle}", " ".join(map(str, line.moves)))
            if is_rated:
                choose(connection, self.profile, _LAST_RATED, puzzle)

        if not self.is_solved(puzzle):
            self._database.write(note)

    def unjudged_rated(self) -> str:
        """The id of the rated puzzle whose last move still has no verdict, or nothing."""
        query = """SELECT value FROM choices WHERE profile = ?1 AND name = ?2
            AND 'unjudged ' || value IN (SELECT name FROM choices WHERE profile = ?1)"""
        return next(iter(self._database.column(query, self.profile, _LAST_RATED)), "")

    def unjudged(self, puzzle: Puzzle) -> Line | None:
        for (moves,) in self._database.read(f"SELECT value {_UNJUDGED}", self.profile, puzzle.id):
            with suppress(RefusedError):
                return line if (line := line_from(puzzle.position, str(moves))).moves else None
        return None

    def note_verdict(self, puzzle: str, was_right: bool) -> None:
        """After the first solve a miss costs nothing."""

        def note(connection: sqlite3.Connection) -> None:
            connection.execute(f"DELETE {_UNJUDGED}", (self.profile, puzzle))
            if not was_right:
                grant(connection, self.profile, f"missed {puzzle}")

        if not self.is_solved(puzzle):
            self._database.write(note)

    def note_solved(self, puzzle: str, reward: Rewarded | None, day: date | None) -> None:
        def note(connection: sqlite3.Connection) -> None:
            connection.execute("REPLACE INTO puzzles VALUES (?, ?, 1)", (self.profile, puzzle))
            if reward:
                apply_change(connection, self.profile, reward)
            if day:
                insert = "INSERT OR IGNORE INTO daily_puzzles VALUES (?, ?)"
                connection.execute(insert, (self.profile, day.toordinal()))

        self._database.write(note)
