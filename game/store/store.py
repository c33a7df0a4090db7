"""All that the game keeps between runs."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.store.database import Database
from game.store.profiles import Profiles
from game.store.rounds import Rounds
from game.store.settings import Settings


class Store:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self.profiles = Profiles(self.database)
        self.rounds = Rounds(self.database)
        stored = {}
        for name, value in self.database.read("SELECT name, value FROM settings"):
            with suppress(ValueError, TypeError):
                stored[name] = json.loads(value)
        self.settings = Settings.from_stored(stored)

    def change_settings(self, **changes: Any) -> None:
        """Only what changes is written, so another window's changes stay."""
        rows = [(k, json.dumps(v)) for k, v in changes.items() if v != getattr(self.settings, k)]
        self.settings = replace(self.settings, **changes)
        if rows:
            insert = "REPLACE INTO settings VALUES (?, ?)"
            self.database.write(lambda connection: connection.executemany(insert, rows))

    def close(self) -> None:
        self.database.close()
