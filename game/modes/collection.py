"""The sets that a profile can own, and where it uses each. `render/looks.py` has their looks."""

from collections.abc import Mapping
from enum import Enum
from functools import cache

from game.system.data import Record, entries


class SetGroup(Enum):
    """A group of modes that share a set. Its value names the profile's choice."""

    FOUR_DROP = "set in four drop"
    PARLOR = "set in the parlor"
    STUDY = "set in puzzles"


_DEFAULTS = {SetGroup.FOUR_DROP: "toy", SetGroup.PARLOR: "parlor", SetGroup.STUDY: "parlor"}


class GameSet(Record, frozen=True, kw_only=True):
    id: str
    name: str
    about: str
    price: int | None = None
    floor: int | None = None  # Of the Tour, counted from 1, that wins it.
    # The rest is how it looks, which `Look` in render/looks.py explains.
    material: str
    red: tuple[str, str, str]
    yellow: tuple[str, str, str]
    light: str
    holes: str | None = None
    halo: float = 0.0
    glow: float = 0.0

    @property
    def award(self) -> str:
        return f"set {self.id}"

    def is_owned(self, awards: frozenset[str]) -> bool:
        return (not self.price and not self.floor) or self.award in awards


@cache
def set_data() -> dict[str, GameSet]:
    return entries("sets.json", GameSet, key_field="id")


def all_sets() -> list[GameSet]:
    return list(set_data().values())


def set_in(place: SetGroup, choices: Mapping[str, str]) -> str:
    chosen = choices.get(place.value, "")
    return chosen if chosen in set_data() else _DEFAULTS[place]
