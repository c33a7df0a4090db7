"""One profile's part of the save."""

from game.match.series import Player, Series
from game.rules.fourdrop.moves import Line
from game.store.awards import LAST_PLAYED, TOUR, Awards
from game.store.database import Database
from game.store.history import History
from game.store.profiles import Profile, Profiles
from game.store.puzzles import PuzzleProgress
from game.store.rooms import StoredRooms
from game.store.rounds import Rounds
from game.store.series import StoredSeries
from game.store.slots import StoredSlot


class Account:
    def __init__(self, database: Database, profiles: Profiles, profile_id: str) -> None:
        self.player = Player(profile=profile_id)
        self.rounds = Rounds(database, profiles, profile_id)
        self.series = StoredSeries(database, profile_id)
        self.rooms = StoredRooms(database, profile_id)
        self.history = History(database, profile_id)
        self.puzzles = PuzzleProgress(database, profile_id)
        self.awards = Awards(database, profile_id)
        self.profiles, self._database, self._id = profiles, database, profile_id

    @property
    def profile(self) -> Profile:
        return self.profiles.get(self._id)

    @property
    def last_played(self) -> str:
        return self.awards.choices().get(LAST_PLAYED, "")

    def unfinished_lines(self) -> list[Line]:
        open_ones = (self.rounds.in_progress(), *self.series.in_progress())
        lines = [each.state.line for each in open_ones if each and not each.state.outcome]
        return lines + self.rooms.open_lines()

    def series_to_continue(self) -> Series | None:
        """The open match that was played last, unless an open round has been played since."""
        last, open_ones = self.last_played, self.series.in_progress()
        chosen = next((series for series in open_ones if series.id == last), None)
        open_round = self.rounds.in_progress()
        if chosen or last == TOUR or (open_round and open_round.state.line.moves):
            return chosen
        return open_ones[0] if open_ones else None

    def choices_of(self, profile: str) -> dict[str, str]:
        return Awards(self._database, profile).choices()

    def slot(self, name: str) -> StoredSlot:
        return StoredSlot(self._database, self._id, name)

    def rename(self, name: str) -> None:
        self.profiles.rename(self._id, name)

    def reset_tokens(self) -> None:
        self.profiles.reset_tokens(self._id)
