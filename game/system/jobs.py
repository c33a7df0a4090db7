"""What the game and its worker share about a job."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

T = TypeVar("T")

# A long search polls this byte and gives up once it is set.
STOP = bytearray(1)


_releases: list[Callable[[], None]] = []


def kept_while_busy(make: Callable[[], T]) -> Callable[[], T]:
    """For something large that one job leaves to the next, and that a resting worker lets go."""
    kept = cache(make)
    _releases.append(kept.cache_clear)
    return kept


def release_kept() -> None:
    for release in _releases:
        release()


class StoppedError(Exception):
    """A search saw `STOP` and gave up."""


@dataclass(eq=False)
class Ticket(Generic[T]):
    """One request. Only its holder can read the answer, so a stale one lands nowhere."""

    job: Callable[[], T]
    urgent: bool = False
    answer: T | None = None
