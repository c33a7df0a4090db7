"""A player's rating in the puzzles, on the Elo scale: 400 points are odds of ten to one."""

import math
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

_SCALE = 400 / math.log(10)
_DRIFT = 12  # How far a player's real strength may move from one try to the next.
_SETTLED = 110  # The deviation below which a rating is no longer provisional.
_THEME_SPREAD = 150  # How far a theme usually is from the player's rating.
THEME_TRIES = 30  # A strength is judged by this many of the theme's latest tries,
FEWEST_THEME_TRIES = 5  # and fewer than this say nothing.


class Rating(NamedTuple):
    """A newcomer's, unless said otherwise."""

    mean: float = 1000
    deviation: float = 500

    @property
    def points(self) -> int:
        return round(self.mean)

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _SETTLED


class Try(NamedTuple):
    puzzle: str
    theme: str
    puzzle_rating: int
    solved: bool


class Strength(NamedTuple):
    """In one theme, by its latest tries."""

    points: int | None = None  # None until there are enough tries to tell.
    margin: int = 0  # One standard deviation. A smaller gap from the rating means little.
    tries: int = 0
    solved: int = 0


def chance(player: float, puzzle: float) -> float:
    return 1 / (1 + math.exp((puzzle - player) / _SCALE))


def rating_to_solve(player: float, wanted_chance: float) -> float:
    """That of a puzzle which the player solves with this chance."""
    return player - _SCALE * math.log(wanted_chance / (1 - wanted_chance))


@cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # No screen has to wait for it.

    # This beta gives the Elo scale. Gamma's default is for many players, and would settle slowly.
    return BradleyTerryFull(beta=_SCALE / math.sqrt(2), tau=_DRIFT, gamma=lambda *_: 1.0)


def after_try(rating: Rating, tried: Try) -> Rating:
    """A try is a game against the puzzle, whose own rating stays as it is."""
    model = _model()
    sides = [[model.rating(*rating)], [model.rating(tried.puzzle_rating, 0)]]
    (player,), _ = model.rate(sides, ranks=[0, 1] if tried.solved else [1, 0])
    return Rating(player.mu, player.sigma)


def strength(rating: Rating, tries: Sequence[Try]) -> Strength:
    """It starts at the player's rating, and leaves it only as far as the tries give reason to."""
    solved = sum(tried.solved for tried in tries)
    if len(tries) < FEWEST_THEME_TRIES:
        return Strength(tries=len(tries), solved=solved)
    chances = [chance(rating.mean, tried.puzzle_rating) for tried in tries]
    evidence = sum(each * (1 - each) for each in chances) + (_SCALE / _THEME_SPREAD) ** 2
    points = rating.mean + _SCALE * (solved - sum(chances)) / evidence
    return Strength(round(points), round(_SCALE / math.sqrt(evidence)), len(tries), solved)
