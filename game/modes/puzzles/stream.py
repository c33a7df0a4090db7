"""The endless stream: puzzles that the player has not seen, and should solve 7 times in 10."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from heapq import nsmallest
from random import Random
from typing import Protocol

from game.modes.puzzles import library
from game.modes.puzzles.library import Entry
from game.modes.puzzles.rating import Rating, Try, rating_to_solve
from game.modes.puzzles.source import PuzzleBook, PuzzleSource, Rated
from game.rules.fourdrop.puzzle import Puzzle, Theme

CHANCE = 0.7
FORGOTTEN_AFTER = 500  # A puzzle that comes back within so many tries is not rated.
_FIRST_CHANCES = (0.9, 0.85, 0.8)  # A newcomer starts gently.
_FIRST_CHOICES = 12  # Among so many, a newcomer's name decides, so that friends start apart.
_SPREAD = 50  # The aim wanders by up to so many points.
# What counts against a puzzle, as so many points of distance from the aim.
_SEEN_COST = 200
_JUST_TRIED_COST = 20_000  # It is divided by the tries since.
_THEME_COST, _THEME_MEMORY = 40, 4  # For each of the last few tries that had its theme.
# A newcomer gets boards that are easy to read. The cost of each further disc fades with the tries.
_CROWD_COST, _FEW_DISCS, _NEWCOMER_TRIES = 40, 16, 20
_MOST_CROWD_COST = 180  # Some themes have only full boards, but for their hardest.


class TryLog(Protocol):
    """A profile's tries in the stream."""

    def count(self) -> int: ...

    def player_name(self) -> str: ...

    def rating(self) -> Rating: ...

    def latest(self, most: int) -> list[Try]: ...

    def note(self, tried: Try, served_after: int, is_rated: bool = True) -> None: ...


def _aim(rating: Rating, count: int) -> float:
    """It follows from the save alone, so leaving a puzzle brings the same one back."""
    wanted = _FIRST_CHANCES[count] if count < len(_FIRST_CHANCES) else CHANCE
    return rating_to_solve(rating.mean, wanted) + Random(count).uniform(-_SPREAD, _SPREAD)


def _best(pool: Sequence[Entry], aim: float, latest: Sequence[Try], seen: set[str]) -> list[Entry]:
    """Nothing is ruled out, so even a small theme never runs dry. `latest` has the newest first."""
    costs: dict[str, float] = dict.fromkeys(seen, _SEEN_COST)
    for age, tried in reversed(list(enumerate(latest, 1))):
        costs[tried.puzzle] = _SEEN_COST + _JUST_TRIED_COST / age
    themes = Counter(tried.theme for tried in latest[:_THEME_MEMORY])
    per_disc = _CROWD_COST * max(1 - len(latest) / _NEWCOMER_TRIES, 0)

    def cost(entry: Entry) -> float:
        repeats = themes.get(entry.theme, 0)
        crowd = per_disc and min(per_disc * max(entry.discs - _FEW_DISCS, 0), _MOST_CROWD_COST)
        return abs(entry.rating - aim) + costs.get(entry.id, 0) + repeats * _THEME_COST + crowd

    return nsmallest(_FIRST_CHOICES, pool, key=cost)


class StreamSource(PuzzleSource):
    def __init__(self, tries: TryLog, book: PuzzleBook, theme: Theme | None = None) -> None:
        self.theme, self._tries, self._progress = theme, tries, book
        self._pool = [entry for entry in library.index().values() if theme in (None, entry.theme)]
        super().__init__(self.following(), book)
        self.go_to(self.puzzle)

    @property
    def origin(self) -> Rated:
        return self._origin

    def following(self) -> Puzzle:
        """A move that was left without its verdict comes back first, whatever the theme."""
        tries, seen = self._tries, self._progress.seen()
        entry = library.index().get(self._progress.unjudged_rated())
        if not entry or entry.id in seen:
            aim = _aim(tries.rating(), tries.count())
            best = _best(self._pool, aim, tries.latest(FORGOTTEN_AFTER), seen)
            is_early = tries.count() < len(_FIRST_CHANCES) and not self.theme
            entry = Random(tries.player_name()).choice(best) if is_early else best[0]
        return replace(entry.puzzle, idea="")  # A rated puzzle does not name its idea beforehand.

    def go_to(self, puzzle: Puzzle) -> None:
        super().go_to(puzzle)
        self._served_after = self._tries.count()
        is_fresh = all(tried.puzzle != puzzle.id for tried in self._tries.latest(FORGOTTEN_AFTER))
        self._was_seen = puzzle.id in self._progress.seen()
        if self._served_after < FORGOTTEN_AFTER:  # A pack's solve has no date, so it may be recent.
            is_fresh &= not self._was_seen
        self._origin = Rated(self._tries.rating().points, is_repeat=not is_fresh)

    def record(self, solved: bool) -> None:
        puzzle, is_repeat, before = self.puzzle, self._origin.is_repeat, self._tries.rating()
        if solved and not self._was_seen:  # Another window may have shown its answer since.
            is_repeat |= puzzle.id in self._progress.seen()
        tried = Try(puzzle.id, puzzle.theme.value, puzzle.rating, solved)
        self._tries.note(tried, self._served_after, is_rated=not is_repeat)
        after = self._tries.rating().points
        change = None if is_repeat else after - before.points
        self._origin = Rated(after, change, is_repeat, before.is_provisional)
