"""All that the game keeps between runs."""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.store.awards import AT_GAUNTLET, AT_TOUR, LAST_PLAYED, Awards
from game.store.database import Database
from game.store.names import GUEST
from game.store.profiles import Profiles, StoredClaims
from game.store.settings import Settings
from game.system.notice import Notice

if TYPE_CHECKING:
    from game.store.account import Account


class Store:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self.profiles = Profiles(self.database)
        self._chooser = ""
        self._choices: dict[str, str] = {}
        self.claims = StoredClaims(self.database)
        self.settings = Settings.from_stored(dict(self.database.read("SELECT * FROM settings")))

    @property
    def choices(self) -> dict[str, str]:
        """The signed-in profile's face and sets. Drawing asks for them, so they are kept."""
        if self._chooser != (profile := self.profiles.signed_in or ""):
            self._chooser, self._choices = profile, Awards(self.database, profile).choices()
        return self._choices

    def choose(self, name: str, value: str) -> None:
        if self.choices.get(name) != value and self._chooser:
            self.choices[name] = value
            Awards(self.database, self._chooser).choose(name, value)

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        self.database.close(crashed=error_type is not None)

    def account(self, profile_id: str) -> "Account":
        from game.store.account import Account  # Not needed for the first frame.

        return Account(self.database, self.profiles, profile_id)

    def can_continue(self) -> bool:
        """Whether the signed-in profile has a round or a match open, or a journey to go on with."""
        if self.choices.get(LAST_PLAYED) == AT_TOUR or self.gauntlet_was_last():
            return True
        query = """SELECT 1 FROM open_matches JOIN commands ON match = id WHERE profile = ?
            AND (mode IN ('duel', 'bout') OR mode = 'quick' AND command GLOB 'pick *') LIMIT 1"""
        return bool(self.database.read(query, self.profiles.signed_in or ""))

    def gauntlet_was_last(self) -> bool:
        """Race asks nobody to sign in, so it may be the guest's."""
        racer = self.profiles.signed_in or self.profiles.find(GUEST)
        return Awards(self.database, racer).choices().get(LAST_PLAYED) == AT_GAUNTLET

    def not_saving(self) -> Notice | None:
        """The cause, for as long as there is progress that has not been saved."""
        return self.database.not_saving

    def change_settings(self, **changes: Any) -> None:
        """Only what changes is written, so another window's changes stay."""
        rows = [(k, json.dumps(v)) for k, v in changes.items() if v != getattr(self.settings, k)]
        self.settings = replace(self.settings, **changes)
        if rows:
            insert = "REPLACE INTO settings VALUES (?, ?)"
            self.database.write(lambda connection: connection.executemany(insert, rows))

    def close(self) -> None:
        self.database.close()
