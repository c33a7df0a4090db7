"""One profile's part of the save."""

from datetime import date

from game.match.setup import Player
from game.modes.after_hours.unlocks import days_won
from game.modes.gauntlet.stages import Progress
from game.rules.fourdrop.moves import Line
from game.store import ownership
from game.store.awards import LAST_PLAYED, Awards
from game.store.database import Database
from game.store.history import History
from game.store.matches import StoredMatches
from game.store.mistakes import StoredMistakes
from game.store.profiles import Profile, Profiles
from game.store.puzzles import PuzzleProgress
from game.store.runs import StoredRuns
from game.store.seats import StoredSeats
from game.store.tries import PuzzleTries


class Account:
    def __init__(self, database: Database, profiles: Profiles, profile_id: str) -> None:
        self.player = Player(profile=profile_id)
        self.matches = StoredMatches(database, profile_id)
        self.seats = StoredSeats(database, profile_id)
        self.runs = StoredRuns(database, profile_id)
        self.history = History(database, profile_id)
        self.puzzles = PuzzleProgress(database, profile_id)
        self.tries = PuzzleTries(database, profile_id)
        self.mistakes = StoredMistakes(database, profile_id, self.unfinished_lines)
        self.awards = Awards(database, profile_id)
        self.profiles, self.database, self._id = profiles, database, profile_id

    @property
    def profile(self) -> Profile:
        return self.profiles.get(self._id)

    @property
    def last_played(self) -> str:
        return self.awards.choices().get(LAST_PLAYED, "")

    def has_played(self) -> bool:
        """Whether there is any progress that its player would miss."""
        is_under_way = self.matches.in_progress() or self.runs.current()
        return bool(is_under_way or self.profile.earned or self.awards.held() or self.tries.count())

    def stage_days(self) -> list[date]:
        """The days whose stage of the Gauntlet has been won."""
        return Progress(self.awards.held()).days

    def run_days(self) -> list[date]:
        """The days in whose run of After Hours a table has been won."""
        return days_won(self.awards.held())

    def streak_days(self) -> list[date]:
        """Any daily task keeps the one streak. The puzzles' order matters, so they come last."""
        return [*self.stage_days(), *self.run_days(), *self.puzzles.solved_days()]

    def unfinished_lines(self) -> list[Line]:
        states = (match.state for match in self.matches.in_progress() if not match.setup.is_race)
        return [state.line for state in states if not state.outcome]

    def choices_of(self, profile: str) -> dict[str, str]:
        return Awards(self.database, profile).choices()

    def rename(self, name: str) -> None:
        self.profiles.rename(self._id, name)

    def delete(self) -> None:
        self.database.write(lambda connection: ownership.remove(connection, self._id))
        if self.profiles.signed_in == self._id:
            self.profiles.sign_out()

    def reset_tokens(self) -> None:
        self.profiles.reset_tokens(self._id)
