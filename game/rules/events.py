"""What a command has done. Saving, animation and sound all follow these."""

from dataclasses import dataclass

from game.rules.outcome import Outcome
from game.rules.power import Power
from game.rules.side import Side


class Event:
    pass


@dataclass(frozen=True)
class Added(Event):
    side: Side
    step: int


@dataclass(frozen=True)
class Bought(Event):
    power: Power
    price: int


@dataclass(frozen=True)
class Refunded(Event):
    power: Power
    price: int


class Hinted(Event):
    pass


class Rewound(Event):
    """The round has jumped to another of its positions."""


@dataclass(frozen=True)
class Ended(Event):
    outcome: Outcome
