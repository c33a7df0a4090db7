"""Where the puzzle on the board comes from, and what a try of it counts for."""

from abc import ABC, abstractmethod
from datetime import date
from typing import Protocol

from game.match.rewards import Rewarded
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.puzzle import Puzzle
from game.system.data import Record


class PuzzleBook(Protocol):
    """A profile's solved marks, stars and tokens."""

    profile: str

    def solved_days(self) -> list[date]: ...

    def seen(self) -> set[str]: ...

    def can_pay(self, puzzle: str) -> bool: ...

    def note_help(self, puzzle: str) -> None: ...

    def note_move(self, puzzle: str, line: Line, is_rated: bool) -> None: ...

    def unjudged_rated(self) -> str: ...

    def unjudged(self, puzzle: Puzzle) -> Line | None: ...

    def note_verdict(self, puzzle: str, was_right: bool) -> None: ...

    def note_solved(self, puzzle: str, reward: Rewarded | None, day: date | None) -> None: ...


class InPack(Record, frozen=True):
    pack: int
    number: int  # From 1.


class OfDay(Record, frozen=True):
    day: date


class Rated(Record, frozen=True):
    player: int  # The player's rating now.
    change: int | None = None  # What this puzzle did to it, once that is settled.
    is_repeat: bool = False  # The player has met the puzzle lately, so this try is not rated.
    is_settling: bool = False  # The change is large, because the rating was still provisional.


class FromRound(Record, frozen=True):
    """One of the player's own mistakes."""

    round: str  # Its id in History.
    played: Move
    returns: date | None = None  # When it comes back, once this try is settled.
    is_mastered: bool = False


Origin = InPack | OfDay | Rated | FromRound


class PuzzleSource(ABC):
    def __init__(self, puzzle: Puzzle, book: PuzzleBook | None) -> None:
        """With no `book`, its puzzles earn no marks, stars or tokens."""
        self.puzzle, self.book = puzzle, book
        self.first_try: bool | None = None  # Whether it was a solve, once that is settled.

    @property
    @abstractmethod
    def origin(self) -> Origin:
        """It is asked for at every layout, so it must not read the save."""

    def following(self) -> Puzzle | None:
        """The next puzzle, if there is one. It is asked for once this one is settled."""
        return None

    def record(self, solved: bool) -> None:  # noqa: B027
        """Save the first try. A nudge, a wrong move or the solution is a miss."""

    def settle(self, solved: bool) -> None:
        if self.first_try is None:
            self.record(solved)
            self.first_try = solved

    def go_to(self, puzzle: Puzzle) -> None:
        """`puzzle` is what `following` gave."""
        self.puzzle, self.first_try = puzzle, None
