"""One profile's part of the save."""

from game.store.database import Database
from game.store.history import History
from game.store.profiles import Profile, Profiles
from game.store.puzzles import PuzzleProgress
from game.store.rounds import Rounds


class Account:
    def __init__(self, database: Database, profiles: Profiles, profile_id: str) -> None:
        self.rounds = Rounds(database, profiles, profile_id)
        self.history = History(database, profile_id)
        self.puzzles = PuzzleProgress(database, profile_id)
        self._profiles, self._id = profiles, profile_id

    @property
    def profile(self) -> Profile:
        return self._profiles.get(self._id)

    def rename(self, name: str) -> None:
        self._profiles.rename(self._id, name)

    def reset_tokens(self) -> None:
        self._profiles.reset_tokens(self._id)
