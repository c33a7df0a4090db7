"""All that the game keeps between runs."""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.store.awards import Awards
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
        self._chooser, self._guest = "", self.profiles.find(GUEST)
        self._choices: dict[str, str] = {}
        self.claims = StoredClaims(self.database)
        self.settings = Settings.from_stored(dict(self.database.read("SELECT * FROM settings")))

    @property
    def choices(self) -> dict[str, str]:
        """The player's face and sets. Drawing asks for them, so they are kept."""
        if self._chooser != (profile := self.profiles.signed_in or self._guest):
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

    def player(self, makes_guest: bool = True) -> "Account":
        """Whoever signed in last, or else the guest, who is not signed in by this."""
        profiles = self.profiles
        if not profiles.signed_in:
            self._guest = profiles.find(GUEST) or (profiles.named(GUEST) if makes_guest else "")
        return self.account(profiles.signed_in or self._guest)

    def lose_player(self) -> str | None:
        """If another window has deleted this one's player, lets go of them and gives their name."""
        profiles, playing = self.profiles, self.profiles.signed_in or self._guest
        if not playing or self.database.read("SELECT 1 FROM profiles WHERE id = ?", playing):
            return None
        name = profiles.name_of(playing)
        profiles.signed_in, self._guest = None, profiles.find(GUEST)
        return name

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
