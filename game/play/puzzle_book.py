"""The shipped puzzles, their packs, and the puzzle of the day."""

from collections.abc import Collection
from datetime import date, timedelta
from functools import cache

from game.paths import DATA
from game.rules.puzzle import Puzzle

_DAILY_STRIDE = 173  # A prime, so that every puzzle comes up before any repeats.
# A solved day further ahead than this was a wrong clock's, and does not hold the streak up.
_CLOCK_SLACK = timedelta(30)


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    return tuple(map(Puzzle.parse, (DATA / "puzzles.txt").read_text(encoding="utf-8").splitlines()))


@cache
def packs() -> tuple[tuple[Puzzle, ...], ...]:
    count = all_puzzles()[-1].pack + 1
    return tuple(tuple(p for p in all_puzzles() if p.pack == pack) for pack in range(count))


def daily_puzzle(day: date) -> Puzzle:
    """From the middle packs: neither a giveaway nor a slog."""
    pool = [puzzle for pack in packs()[3:-5] for puzzle in pack]
    return pool[day.toordinal() * _DAILY_STRIDE % len(pool)]


def _latest(days: Collection[date], today: date) -> date | None:
    return max((day for day in days if day <= today + _CLOCK_SLACK), default=None)


def counts_for_streak(days: Collection[date], day: date) -> bool:
    """Setting the clock back fills in no missed day."""
    latest = _latest(days, day)
    return latest is None or day > latest


def streak(days: Collection[date], today: date) -> int:
    """The run of solved days, which lasts until a whole day has been missed."""
    latest, length = _latest(days, today), 0
    while latest and latest >= today - timedelta(1) and latest - timedelta(length) in days:
        length += 1
    return length
