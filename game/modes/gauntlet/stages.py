"""The Gauntlet's stages, from data/gauntlet.json and from seeds, and how far a profile has come."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, lru_cache, partial
from itertools import count

from msgspec.structs import replace

from game.ai.race.generator import generate
from game.rules.race.course import Course
from game.system.data import Record, load
from game.system.jobs import Ticket
from game.system.worker import Worker

MOST_STARS = 3
_ENDLESS_PAY, _DAILY_PAY = 2, 5
_DAILY_AWARD = re.compile(r"gauntlet (\d{4}-\d\d-\d\d) stars \d")


class GauntletStage(Record, frozen=True):
    course: Course
    pay: int
    name: str = ""  # Only the stages on the map have one.
    number: int = 0
    day: date | None = None  # Of a daily stage, which has no number.

    @property
    def which(self) -> date | int:
        return self.day or self.number

    @property
    def key(self) -> str:
        return _key(self.which)

    def award(self, stars: int) -> str:
        return f"{self.key} stars {stars}"


def _key(which: date | int) -> str:
    return f"gauntlet {which}"


@cache
def mapped_stages() -> tuple[GauntletStage, ...]:
    stages = load("gauntlet.json", list[GauntletStage])
    return tuple(replace(stage, number=number) for number, stage in enumerate(stages, 1))


@lru_cache(maxsize=4)
def numbered(number: int) -> GauntletStage:
    """Beyond the map they go on without end, the same for everyone."""
    if number <= len(mapped_stages()):
        return mapped_stages()[number - 1]
    return GauntletStage(course=generate(_key(number)), pay=_ENDLESS_PAY, number=number)


@lru_cache(maxsize=2)
def daily(day: date) -> GauntletStage:
    return GauntletStage(course=generate(_key(day)), pay=_DAILY_PAY, day=day)


def stage_of(which: date | int) -> GauntletStage:
    return daily(which) if isinstance(which, date) else numbered(which)


class StageBook:
    """A seeded stage can take many frames to make, so the worker makes it before it is wanted."""

    def __init__(self, worker: Worker | None) -> None:
        self._worker = worker
        self._tickets: dict[date | int, Ticket[GauntletStage]] = {}

    def prepare(self, which: date | int) -> None:
        is_seeded = isinstance(which, date) or which > len(mapped_stages())
        if self._worker and is_seeded and which not in self._tickets:
            self._tickets[which] = self._worker.submit(partial(stage_of, which))

    def get(self, which: date | int) -> GauntletStage:
        """It is made on the spot if the worker has not answered yet."""
        ticket = self._tickets.get(which)
        return (ticket and ticket.answer) or stage_of(which)


def stars_for(losses: int) -> int:
    return max(MOST_STARS - losses, 0)


@dataclass(frozen=True)
class Progress:
    awards: frozenset[str]

    def stars(self, which: date | int) -> int | None:
        """None until the stage has been won. Only the first win counts."""
        counts = range(MOST_STARS + 1)
        return next((n for n in counts if f"{_key(which)} stars {n}" in self.awards), None)

    @property
    def days(self) -> list[date]:
        """Of the daily stages that have been won, the latest first."""
        days = []
        for found in filter(None, map(_DAILY_AWARD.fullmatch, self.awards)):
            with suppress(ValueError):
                days.append(date.fromisoformat(found[1]))
        return sorted(days, reverse=True)

    @cached_property
    def frontier(self) -> int:
        """The first stage that has not been won. Those beyond it are shut."""
        return next(number for number in count(1) if self.stars(number) is None)
