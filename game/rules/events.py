"""What a command has done. Saving, animation and sound all follow these."""

from game.rules.outcome import Outcome
from game.rules.power import Power
from game.rules.side import Side
from game.system.data import Record


class Event(Record, frozen=True):
    pass


class Added(Event, frozen=True):
    side: Side
    step: int


class Bought(Event, frozen=True):
    power: Power
    price: int


class Refunded(Event, frozen=True):
    power: Power
    price: int


class Hinted(Event, frozen=True):
    pass


class Rewound(Event, frozen=True):
    """The round has jumped to another of its positions."""


class Ended(Event, frozen=True):
    outcome: Outcome
