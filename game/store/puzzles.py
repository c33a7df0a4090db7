"""A profile's progress in the puzzles."""

import sqlite3
from datetime import date

from game.match.payouts import Rewarded
from game.store.database import Database
from game.store.profiles import apply_change


class PuzzleProgress:
    def __init__(self, database: Database, profile: str) -> None:
        self._database, self.profile = database, profile

    def solved(self) -> set[str]:
        query = "SELECT puzzle FROM puzzles WHERE profile = ? AND solved"
        return {puzzle for (puzzle,) in self._database.read(query, self.profile)}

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

    def note_solved(self, puzzle: str, reward: Rewarded | None, day: date | None) -> None:
        def note(connection: sqlite3.Connection) -> None:
            connection.execute("REPLACE INTO puzzles VALUES (?, ?, 1)", (self.profile, puzzle))
            if reward:
                apply_change(connection, self.profile, reward)
            if day:
                insert = "INSERT OR IGNORE INTO daily_puzzles VALUES (?, ?)"
                connection.execute(insert, (self.profile, day.toordinal()))

        self._database.write(note)
