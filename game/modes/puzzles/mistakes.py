"""A player's own errors as puzzles, and when each comes back."""

from datetime import date
from typing import NamedTuple, Protocol

from game.rules.fourdrop.moves import Move
from game.rules.fourdrop.puzzle import Puzzle

ROUNDS_SEARCHED = 500  # The newest. A mistake that was never tried leaves with its round.
RUN_TO_MASTER = 2
_DAYS_AFTER_A_MISS = 1
_DAYS_AFTER_SOLVES = (3, 7, 14, 30)


class Schedule(NamedTuple):
    solves: int = 0  # The clean ones, in all.
    run: int = 0  # Those since the last miss.
    wait: int = 0  # In days, from the last try.

    @property
    def is_mastered(self) -> bool:
        return self.run >= RUN_TO_MASTER

    def after(self, solved: bool) -> "Schedule":
        if not solved:
            return Schedule(self.solves, 0, _DAYS_AFTER_A_MISS)
        wait = _DAYS_AFTER_SOLVES[min(self.solves, len(_DAYS_AFTER_SOLVES) - 1)]
        return Schedule(self.solves + 1, self.run + 1, wait)


class SavedRound(NamedTuple):
    """As the save holds it. The worker replays it, which would take a frame's time."""

    id: str
    code: str
    side: str


class Found(NamedTuple):
    """A mistake as the save holds it."""

    likeness: str  # The same for a mirror image, and with the colours swapped.
    round: str
    ply: int  # How many of the round's moves lead to it.
    answer: str
    aim: str
    moves: int
    theme: str
    shows: str  # The `discs_mark` of each position in the proof of the error.


class OwnMistake(NamedTuple):
    likeness: str
    puzzle: Puzzle
    round: str
    played: Move
    schedule: Schedule


class Tally(NamedTuple):
    due: int = 0
    waiting: int = 0  # They come back on a later day.
    next_day: date | None = None  # When the first of those does.
    mastered: int = 0
    searching: bool = False  # Some rounds have not been searched yet.


class MistakeBook(Protocol):
    """A profile's mistakes."""

    def next_due(self, today: date) -> OwnMistake | None: ...

    def note_try(self, mistake: OwnMistake, schedule: Schedule, today: date) -> None: ...
