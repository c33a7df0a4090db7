"""What a profile has won, bought or seen for good, and what it has chosen."""

import sqlite3

from game.match.rewards import TokenChange
from game.modes.collection import SetGroup, all_sets
from game.store.database import Database
from game.store.profiles import apply_change

FACE = "face"  # A choice: the sign that the profile wears.
LAST_PLAYED = "last played"  # A choice: where Continue leads. An open match's id, or one of these:
AT_TOUR, AT_GAUNTLET, AT_AFTER_HOURS = "tour", "gauntlet", "after-hours"


def grant(connection: sqlite3.Connection, profile: str, award: str) -> None:
    connection.execute("INSERT OR IGNORE INTO awards VALUES (?, ?)", (profile, award))


def choose(connection: sqlite3.Connection, profile: str, name: str, value: str) -> None:
    connection.execute("REPLACE INTO choices VALUES (?, ?, ?)", (profile, name, value))


def _is_locked(name: str, value: str, held: frozenset[str]) -> bool:
    if name == FACE:
        from game.modes.tour.cast import cast  # Most first frames do not need it.

        return value in cast() and not cast()[value].is_beaten(held)
    names_a_set = any(name == place.value for place in SetGroup)
    return names_a_set and any(s.id == value and not s.is_owned(held) for s in all_sets())


class Awards:
    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile

    def held(self) -> frozenset[str]:
        """Without the puzzles' misses, of which there may be thousands."""
        query = "SELECT award FROM awards WHERE profile = ? AND award NOT GLOB 'missed *'"
        return frozenset(self._database.column(query, self._profile))

    def grant(self, award: str) -> None:
        self._database.write(lambda connection: grant(connection, self._profile, award))

    def note_seen(self, award: str) -> None:
        self._database.write_soon(lambda connection: grant(connection, self._profile, award))

    def buy(self, award: str, price: int) -> bool:
        """Says whether the balance was enough. Two windows cannot pay for it twice."""

        def buy(connection: sqlite3.Connection) -> None:
            apply_change(connection, self._profile, TokenChange(f"{self._profile} {award}", -price))
            grant(connection, self._profile, award)

        return self._database.write(buy)

    def choices(self) -> dict[str, str]:
        """Without any that names a face or a set which the profile has not won or bought."""
        self._database.write_waiting()
        query = "SELECT name, value FROM choices WHERE profile = ?"
        rows, held = self._database.read(query, self._profile), self.held()
        return {name: value for name, value in rows if not _is_locked(name, value, held)}

    def choose(self, name: str, value: str) -> None:
        self._database.write_soon(lambda connection: choose(connection, self._profile, name, value))
