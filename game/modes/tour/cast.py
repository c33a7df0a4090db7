"""The Tour's floors and opponents, from data/tour.json, and how far a profile has come."""

from functools import cache, cached_property

from msgspec import field

from game.ai.bots.levels import Level
from game.rules.fourdrop.variant import Variant, variants
from game.rules.power import Power
from game.system.data import Record, load


class Opponent(Record, frozen=True, eq=False, dict=True):
    id: str = field(name="face")  # Also that of its voice.
    name: str
    about: str
    tip: str
    pay: int
    goals: tuple[str, ...]  # For the second and third star. `stars.py` judges them.
    lines: dict[str, list[str]]
    powers: tuple[Power, ...] = ()  # If not all of its floor's are for sale.
    chips: tuple[str, ...] = ()  # Their holes, if they are the same in every round.
    favours: tuple[str, ...] = ()  # In After Hours, its first charm is one of these.
    placed: tuple[int, ...] = ()  # The opening discs' columns from 0, the starter's first.

    @cached_property
    def floor(self) -> int:
        return next(floor.number for floor in floors() if self in floor.opponents)

    @cached_property
    def rules(self) -> Variant:
        rules = variants()[floor_of(self).rules]
        return rules.selling(self.powers) if self.powers else rules

    @property
    def teaches(self) -> Power | None:
        """The power that its bouts bring in."""
        return self.powers[-1] if self.powers else None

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


class Floor(Record, frozen=True, eq=False):
    name: str
    rules: str  # A name in data/variants.json.
    colour: str
    music: str
    room: str  # A name in data/rooms.json.
    opponents: tuple[Opponent, ...]

    @property
    def number(self) -> int:
        return floors().index(self) + 1

    def is_cleared(self, awards: frozenset[str]) -> bool:
        return all(opponent.is_beaten(awards) for opponent in self.opponents)


class _Book(Record, frozen=True):
    medals: dict[Level, str]  # The last opponent that each one opens.
    farewell: str
    floors: tuple[Floor, ...]


@cache
def _book() -> _Book:
    return load("tour.json", _Book)


def floors() -> tuple[Floor, ...]:
    return _book().floors


def floor_of(opponent: Opponent) -> Floor:
    return floors()[opponent.floor - 1]


def farewell() -> str:
    """What is said at the Tour's end."""
    return _book().farewell


@cache
def cast() -> dict[str, Opponent]:
    """By their ids, in the Tour's order."""
    return {opponent.id: opponent for floor in floors() for opponent in floor.opponents}


def _opened_by(medal: Level | None) -> int:
    """How many opponents are open from the start."""
    if medal is Level.PERFECT:
        return len(cast())
    return list(cast()).index(_book().medals[medal]) + 1 if medal else 0


def open_opponents(awards: frozenset[str], medal: Level | None) -> list[Opponent]:
    """Up to the one after the furthest win, or as far as the player's best medal reaches."""
    everyone = list(cast().values())
    furthest = max((n for n, each in enumerate(everyone, 1) if each.is_beaten(awards)), default=0)
    return everyone[: max(furthest + 1, _opened_by(medal))]
