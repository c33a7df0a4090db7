"""What the game and its worker share about a job."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

# A long search polls this byte and gives up once it is set.
STOP = bytearray(1)


class StoppedError(Exception):
    """A search saw `STOP` and gave up."""


@dataclass(eq=False)
class Ticket(Generic[T]):
    """One request. Only its holder can read the answer, so a stale one lands nowhere."""

    job: Callable[[], T]
    urgent: bool = False
    answer: T | None = None
