"""The sets that a profile can own, and where it uses each. `render/looks.py` has their looks."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from game.system.data import read_json, reading


class Place(Enum):
    """A group of modes that share a set. Its value names the profile's choice."""

    FOUR_DROP = "set in four drop"
    PARLOR = "set in the parlor"
    STUDY = "set in puzzles"


_DEFAULTS = {Place.FOUR_DROP: "toy", Place.PARLOR: "parlor", Place.STUDY: "toy"}


class GameSet(NamedTuple):
    id: str
    name: str
    about: str
    price: int | None
    floor: int | None  # Of the Tour, counted from 1, that wins it.

    @property
    def award(self) -> str:
        return f"set {self.id}"

    def is_owned(self, awards: frozenset[str]) -> bool:
        return (not self.price and not self.floor) or self.award in awards


@cache
def set_data() -> dict[str, dict[str, Any]]:
    return dict(read_json("sets.json"))


def _game_set(id_: str, data: dict[str, Any]) -> GameSet:
    with reading("sets.json", id_):
        return GameSet(id_, data["name"], data["about"], data.get("price"), data.get("floor"))


def all_sets() -> list[GameSet]:
    return [_game_set(id_, data) for id_, data in set_data().items()]


def set_in(place: Place, choices: Mapping[str, str]) -> str:
    chosen = choices.get(place.value, "")
    return chosen if chosen in set_data() else _DEFAULTS[place]
