"""The Tour's floors and opponents, from data/tour.json, and how far a profile has come."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from game.ai.bots.levels import Level
from game.rules.fourdrop.notation import parse_chips
from game.rules.fourdrop.variant import Variant, variants
from game.rules.power import Power
from game.system.data import read_json, reading


@dataclass(frozen=True, kw_only=True)
class Opponent:
    id: str  # Also that of its face and its voice.
    name: str
    about: str
    tip: str
    pay: int
    goals: tuple[str, ...]  # For the second and third star. `stars.py` judges them.
    lines: Mapping[str, Sequence[str]] = field(compare=False)
    floor: int  # Counted from 1.
    rules: Variant
    teaches: Power | None  # The power that its bouts bring in.
    chips: tuple[str, ...]  # Their holes, if they are the same in every round.
    placed: tuple[int, ...]  # Discs that are on the board at the start, the starter's first.

    @property
    def stars(self) -> tuple[str, ...]:
        """As awards. The first is for the win."""
        return (f"beaten {self.id}", *(f"star {self.id} {goal}" for goal in self.goals))

    @property
    def later_pay(self) -> int:
        """For each round of a match that is won after the first bout."""
        return self.pay // 5

    def is_beaten(self, awards: frozenset[str]) -> bool:
        return self.stars[0] in awards


@dataclass(frozen=True)
class Floor:
    number: int
    name: str
    colour: str
    music: str
    opponents: tuple[Opponent, ...]

    def is_cleared(self, awards: frozenset[str]) -> bool:
        return all(opponent.is_beaten(awards) for opponent in self.opponents)


def _opponent(data: dict[str, Any], floor: int, rules: Variant) -> Opponent:
    powers = [Power(name) for name in data.get("powers", ())]
    chips = parse_chips(data["chips"], rules) if "chips" in data else 0
    return Opponent(
        id=data["face"],
        name=data["name"],
        about=data["about"],
        tip=data["tip"],
        pay=data["pay"],
        goals=tuple(data["goals"]),
        lines=data["lines"],
        floor=floor,
        rules=rules.selling(powers) if powers else rules,
        teaches=powers[-1] if powers else None,
        chips=tuple(rules.grid.names(chips)),
        placed=tuple(int(column) - 1 for column in data.get("placed", "")),
    )


def _floor(data: dict[str, Any], number: int) -> Floor:
    opponents = []
    with reading("tour.json", f"floor {number}"):
        rules = variants()[data["rules"]]
        for each in data["opponents"]:
            with reading("tour.json", each.get("name")):
                opponents.append(_opponent(each, number, rules))
        return Floor(number, data["name"], data["colour"], data["music"], tuple(opponents))


@cache
def _book() -> Any:
    return read_json("tour.json")


@cache
def floors() -> tuple[Floor, ...]:
    return tuple(_floor(each, number) for number, each in enumerate(_book()["floors"], 1))


def floor_of(opponent: Opponent) -> Floor:
    return floors()[opponent.floor - 1]


def farewell() -> str:
    """What is said at the Tour's end."""
    return str(_book()["farewell"])


@cache
def cast() -> dict[str, Opponent]:
    """By their ids, in the Tour's order."""
    return {opponent.id: opponent for floor in floors() for opponent in floor.opponents}


def _opened_by(medal: Level | None) -> int:
    """How many opponents are open from the start."""
    if medal is Level.PERFECT:
        return len(cast())
    return list(cast()).index(_book()["medals"][medal.value]) + 1 if medal else 0


def open_opponents(awards: frozenset[str], medal: Level | None) -> list[Opponent]:
    """Up to the one after the furthest win, or as far as the player's best medal reaches."""
    everyone = list(cast().values())
    furthest = max((n for n, each in enumerate(everyone, 1) if each.is_beaten(awards)), default=0)
    return everyone[: max(furthest + 1, _opened_by(medal))]
