"""What a profile has won, bought or seen for good, and what it has chosen."""

import sqlite3

from game.store.database import Database


def grant(connection: sqlite3.Connection, profile: str, award: str) -> None:
    connection.execute("INSERT OR IGNORE INTO awards VALUES (?, ?)", (profile, award))


class Awards:
    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile

    def held(self) -> frozenset[str]:
        query = "SELECT award FROM awards WHERE profile = ?"
        return frozenset(award for (award,) in self._database.read(query, self._profile))

    def grant(self, award: str) -> None:
        self._database.write(lambda connection: grant(connection, self._profile, award))

    def choices(self) -> dict[str, str]:
        query = "SELECT name, value FROM choices WHERE profile = ?"
        return dict(self._database.read(query, self._profile))

    def choose(self, name: str, value: str) -> None:
        row = (self._profile, name, value)
        replace = "REPLACE INTO choices VALUES (?, ?, ?)"
        self._database.write(lambda connection: connection.execute(replace, row))
