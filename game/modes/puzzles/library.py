"""The shipped puzzles, their packs, and the puzzle of the day."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import takewhile

from game.rules.fourdrop.puzzle import Aim, Puzzle
from game.system.paths import DATA

_DAILY_STRIDE = 173  # A prime, so that every puzzle comes up before any repeats.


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


def easy_daily_puzzle(day: date) -> Puzzle:
    """A plain win in two or three, from the Warm-up packs."""
    warm_ups = (puzzle for pack in packs()[1:6] for puzzle in pack)
    pool = [puzzle for puzzle in warm_ups if puzzle.aim is Aim.WIN and puzzle.moves <= 3]
    return pool[day.toordinal() * _DAILY_STRIDE % len(pool)]


def _was_missed(days: Sequence[date], day: date) -> bool:
    """Whether play went on to the next day without it. A wrong date is followed by earlier ones."""
    since = takewhile(lambda solved: solved > day, reversed(days))
    return any((solved - day).days == 1 for solved in since)


def counts_for_streak(days: Sequence[date], day: date) -> bool:
    """`days` are in the order in which they were solved."""
    return day not in days and not _was_missed(days, day)


def streak(days: Sequence[date], today: date) -> int:
    """The run of solved days, which lasts until a whole day has been missed."""
    solved, start = {day.toordinal() for day in days}, today.toordinal()
    if start not in solved:
        start += 1 if _was_missed(days, today) else -1
    if start not in solved:
        return 0
    first = last = start
    while first - 1 in solved:
        first -= 1
    while last + 1 in solved:
        last += 1
    return last - first + 1
