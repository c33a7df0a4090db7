"""Races under way, each kept as a text among a profile's choices."""

import sqlite3

from game.match.payouts import Spoils
from game.rules.refusal import Illegal, RefusedError
from game.store.awards import choose, grant_spoils
from game.store.database import Database

_READ = "SELECT value FROM choices WHERE profile = ? AND name = ?"


class StoredSlot:
    def __init__(self, database: Database, profile: str, name: str) -> None:
        self._database, self._profile, self._key = database, profile, (profile, name)

    def read(self) -> str:
        return str(next((text for (text,) in self._database.read(_READ, *self._key)), ""))

    def write(self, text: str, replaces: str, spoils: Spoils | None = None) -> None:
        """Commit a text with what it has won. A writer that is behind is refused."""

        def write(connection: sqlite3.Connection) -> None:
            if (connection.execute(_READ, self._key).fetchone() or ("",))[0] != replaces:
                raise sqlite3.IntegrityError
            choose(connection, *self._key, text)
            grant_spoils(connection, self._profile, spoils or Spoils())

        if not self._database.write(write):
            raise RefusedError(Illegal.OUT_OF_DATE)
