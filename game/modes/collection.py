"""The sets that a profile can own, and where it uses each. `render/looks.py` has their looks."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Any

from msgspec import Struct

from game.system.data import entries, load


class Place(Enum):
    """A group of modes that share a set. Its value names the profile's choice."""

    FOUR_DROP = "set in four drop"
    PARLOR = "set in the parlor"
    STUDY = "set in puzzles"


_DEFAULTS = {Place.FOUR_DROP: "toy", Place.PARLOR: "parlor", Place.STUDY: "toy"}


class GameSet(Struct, frozen=True):
    id: str
    name: str
    about: str
    price: int | None = None
    floor: int | None = None  # Of the Tour, counted from 1, that wins it.

    @property
    def award(self) -> str:
        return f"set {self.id}"

    def is_owned(self, awards: frozenset[str]) -> bool:
        return (not self.price and not self.floor) or self.award in awards


@cache
def set_data() -> dict[str, dict[str, Any]]:
    return load("sets.json", dict[str, dict[str, Any]])


@cache
def all_sets() -> list[GameSet]:
    return list(entries("sets.json", GameSet, key_field="id").values())


def set_in(place: Place, choices: Mapping[str, str]) -> str:
    chosen = choices.get(place.value, "")
    return chosen if chosen in set_data() else _DEFAULTS[place]
