"""The Tour's floors and opponents, from data/tour.json, and how far a profile has come."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any

from game.ai.bots.levels import Level
from game.rules.fourdrop.duel import DUEL_POWERS, duel_start, random_chips
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.notation import parse_chips
from game.rules.fourdrop.position import Position, Side
from game.rules.fourdrop.powers import Power
from game.system.data import read_json, reading

BOUT_LENGTH = 3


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
    duel: bool
    wares: tuple[Power, ...]
    teaches: Power | None  # The power that its bouts bring in.
    chips: int | None
    placed: tuple[Move, ...]  # Discs that are on the board at the start, the starter's first.

    @property
    def stars(self) -> tuple[str, ...]:
        """As awards. The first is for the win."""
        return (f"beaten {self.id}", *(f"star {self.id} {goal}" for goal in self.goals))

    def is_beaten(self, awards: frozenset[str]) -> bool:
        return self.stars[0] in awards

    def opening(self, first: Side, rng: Random) -> Line:
        if not self.duel:
            return Line(Position(turn=first), self.placed)
        return Line(duel_start(first, self.chips or random_chips(rng), self.wares), self.placed)


@dataclass(frozen=True)
class Floor:
    number: int
    name: str
    colour: str
    music: str
    opponents: tuple[Opponent, ...]

    def is_cleared(self, awards: frozenset[str]) -> bool:
        return all(opponent.is_beaten(awards) for opponent in self.opponents)


def _opponent(data: dict[str, Any], floor: int, duel: bool) -> Opponent:
    return Opponent(
        id=data["face"],
        name=data["name"],
        about=data["about"],
        tip=data["tip"],
        pay=data["pay"],
        goals=tuple(data["goals"]),
        lines=data["lines"],
        floor=floor,
        duel=duel,
        wares=tuple(map(Power, data.get("wares", DUEL_POWERS))),
        teaches=Power(data["wares"][-1]) if "wares" in data else None,
        chips=parse_chips(data["chips"].upper()) if "chips" in data else None,
        placed=tuple(Move(int(column) - 1) for column in data.get("placed", "")),
    )


def _floor(data: dict[str, Any], number: int) -> Floor:
    opponents = []
    with reading("tour.json", f"floor {number}"):
        duel = data["duel"]
        for each in data["opponents"]:
            with reading("tour.json", each.get("name")):
                opponents.append(_opponent(each, number, duel))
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
