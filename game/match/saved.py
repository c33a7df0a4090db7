"""What is needed to keep a text in a save, and to read it back even if it was damaged."""

import os
from typing import Protocol

from game.match.payouts import Spoils

# What a decoder raises for a value that it cannot read.
UNREADABLE = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)
_HIGHEST_COUNT = 9999


class Slot(Protocol):
    """A text in a profile's save."""

    def read(self) -> str:
        """Empty if there is none."""

    def write(self, text: str, replaces: str, spoils: Spoils | None = None) -> None:
        """All or nothing. It is refused if `replaces` is not what is saved."""


def new_id() -> str:
    """Never from a seeded generator: two runs with one seed must not share ids."""
    return os.urandom(8).hex()


def read_count(saved: object) -> int:
    """A whole number, held to what a screen can show."""
    return min(max(int(str(saved)), 0), _HIGHEST_COUNT)
