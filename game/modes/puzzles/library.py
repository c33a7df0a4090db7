"""The shipped puzzles, their packs, and the puzzle of the day."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import groupby, takewhile
from typing import NamedTuple

from game.rules.fourdrop.puzzle import NO_PACK, Aim, Puzzle, Theme
from game.system.paths import DATA

PUZZLES_FILE = DATA / "puzzles.txt"
_DAILY_STRIDE = 173  # A prime, so that every puzzle comes up before any repeats.


class Entry(NamedTuple):
    """Enough to list a puzzle or to choose it. Its position is parsed only when it is played."""

    id: str
    theme: Theme
    rating: int
    pack: int | None
    line: str

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle.parse(self.line)

    @property
    def discs(self) -> int:
        cells = max(self.id.split("-"), key=len)  # A Duel's id also names the side to move.
        return cells.count("R") + cells.count("Y")


@cache
def index() -> dict[str, Entry]:
    """By id. The puzzles of the packs come first, in their order."""
    found, themes = {}, {theme.value: theme for theme in Theme}
    for line in PUZZLES_FILE.read_text(encoding="utf-8").splitlines():
        code, theme, rating, pack, _task = line.split(maxsplit=4)
        number = None if pack == NO_PACK else int(pack)
        found[code] = Entry(code, themes[theme], int(rating), number, line)
    return found


@cache
def pack_entries() -> tuple[tuple[Entry, ...], ...]:
    packed = takewhile(lambda entry: entry.pack is not None, index().values())
    return tuple(tuple(pack) for _number, pack in groupby(packed, lambda entry: entry.pack))


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """It parses every position, which is too slow for a screen."""
    return tuple(entry.puzzle for entry in index().values())


@cache
def packs() -> tuple[tuple[Puzzle, ...], ...]:
    return tuple(tuple(entry.puzzle for entry in pack) for pack in pack_entries())


def daily_puzzle(day: date) -> Puzzle:
    """From the middle packs: neither a giveaway nor a slog."""
    return _of_the_day([entry for pack in pack_entries()[3:-5] for entry in pack], day)


def easy_daily_puzzle(day: date) -> Puzzle:
    """A plain win in two or three, from the Warm-up packs."""
    tasks = tuple(f" {Aim.WIN.value} {moves}" for moves in (2, 3))
    warm_ups = (entry for pack in pack_entries()[1:6] for entry in pack)
    return _of_the_day([entry for entry in warm_ups if entry.line.endswith(tasks)], day)


def _of_the_day(pool: Sequence[Entry], day: date) -> Puzzle:
    return pool[day.toordinal() * _DAILY_STRIDE % len(pool)].puzzle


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
