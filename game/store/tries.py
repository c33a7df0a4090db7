"""A profile's tries in the stream of puzzles, each with the rating that it led to."""

import sqlite3
import time
from datetime import date

from game.modes.puzzles.rating import THEME_TRIES, Rating, Strength, Try, after_try, strength
from game.store.database import Database

_OWN = "FROM puzzle_tries WHERE profile = ?1"
_TRY = "puzzle, theme, puzzle_rating, solved"
_LATEST = f"SELECT number, rating, deviation {_OWN} ORDER BY number DESC LIMIT 1"


class PuzzleTries:
    def __init__(self, database: Database, profile: str) -> None:
        self._database, self.profile = database, profile

    def count(self) -> int:
        """The number of the latest try."""
        return next(iter(self._database.column(_LATEST, self.profile)), 0)

    def player_name(self) -> str:
        query = "SELECT folded_name FROM profiles WHERE id = ?"
        return next(iter(self._database.column(query, self.profile)), "")

    def rating(self) -> Rating:
        rows = self._database.read(_LATEST, self.profile)
        return Rating(*rows[0][1:]) if rows else Rating()

    def latest(self, most: int) -> list[Try]:
        """The newest comes first."""
        query = f"SELECT {_TRY} {_OWN} ORDER BY number DESC LIMIT ?2"
        return list(map(Try._make, self._database.read(query, self.profile, most)))

    def first_day(self) -> date | None:
        query = f"SELECT finished {_OWN} ORDER BY number LIMIT 1"
        return next(map(date.fromtimestamp, self._database.column(query, self.profile)), None)

    def history(self, most: int = 120) -> list[tuple[int, Rating]]:
        """For a plot: the rating after evenly spaced tries, by number, from 0 to the latest."""
        count = self.count()
        numbers = sorted({count * step // (most - 1) for step in range(most)})
        query = f"""SELECT number, rating, deviation {_OWN}
            AND number IN (SELECT value FROM json_each(?2)) ORDER BY number"""
        rows = self._database.read(query, self.profile, str(numbers))
        return [(0, Rating()), *((number, Rating(*rating)) for number, *rating in rows)]

    def strength(self, theme: str) -> Strength:
        query = f"""SELECT {_TRY} {_OWN}
            AND theme = ?2 AND rated = 1 ORDER BY number DESC LIMIT {THEME_TRIES}"""
        rows = self._database.read(query, self.profile, theme)
        return strength(self.rating(), list(map(Try._make, rows)))

    def note(self, tried: Try, served_after: int, is_rated: bool = True) -> None:
        """It counts unless the puzzle has had a try, in any window, since try `served_after`."""
        now, again = time.time(), f"SELECT 1 {_OWN} AND number > ?2 AND puzzle = ?3"

        def add(connection: sqlite3.Connection) -> None:
            if connection.execute(again, (self.profile, served_after, tried.puzzle)).fetchall():
                return
            number, *latest = connection.execute(_LATEST, (self.profile,)).fetchone() or (0,)
            rating = after_try(Rating(*latest), tried) if is_rated else Rating(*latest)
            row = (self.profile, number + 1, now, *tried, is_rated, *rating)
            connection.execute(f"INSERT INTO puzzle_tries VALUES ({', '.join('?' * 10)})", row)

        self._database.write(add)
