"""One profile's part of the save."""

from game.match.series import Player
from game.rules.moves import Line
from game.store.awards import Awards
from game.store.database import Database
from game.store.history import History
from game.store.profiles import Profile, Profiles
from game.store.puzzles import PuzzleProgress
from game.store.rounds import Rounds
from game.store.series import StoredSeries


class Account:
    def __init__(self, database: Database, profiles: Profiles, profile_id: str) -> None:
        self.player = Player(profile=profile_id)
        self.rounds = Rounds(database, profiles, profile_id)
        self.series = StoredSeries(database, profile_id)
        self.history = History(database, profile_id)
        self.puzzles = PuzzleProgress(database, profile_id)
        self.awards = Awards(database, profile_id)
        self.profiles, self._id = profiles, profile_id

    @property
    def profile(self) -> Profile:
        return self.profiles.get(self._id)

    def unfinished_lines(self) -> list[Line]:
        open_ones = (self.rounds.in_progress(), *self.series.in_progress())
        return [each.state.line for each in open_ones if each and not each.state.outcome]

    def rename(self, name: str) -> None:
        self.profiles.rename(self._id, name)

    def reset_tokens(self) -> None:
        self.profiles.reset_tokens(self._id)
