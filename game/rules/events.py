"""What a command has done. Saving, animation and sound all follow these."""

from dataclasses import dataclass

from game.rules.fourdrop.duel import DuelPosition
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.position import Position, Side
from game.rules.fourdrop.powers import Power
from game.rules.outcome import Outcome


class Event:
    pass


@dataclass(frozen=True)
class Moved(Event):
    move: Move
    before: Position
    after: Position

    @classmethod
    def of(cls, line: Line, index: int) -> "Moved":
        return cls(line.moves[index], line.positions[index], line.positions[index + 1])

    @property
    def blocks(self) -> bool:
        """Whether it fills a hole in which the other side would have made four."""
        threats = self.before.winning_columns(self.before.turn.other)
        return self.move.kind.drops and self.move.column in threats

    @property
    def takes_chip(self) -> bool:
        if isinstance(self.before, DuelPosition) and isinstance(self.after, DuelPosition):
            return self.before.chips != self.after.chips
        return False

    @property
    def is_second_drop(self) -> bool:
        """Of a Duel's Extra Turn."""
        return isinstance(self.before, DuelPosition) and self.before.second_drop


@dataclass(frozen=True)
class Added(Event):
    side: Side
    step: int


@dataclass(frozen=True)
class Bought(Event):
    power: Power


@dataclass(frozen=True)
class Refunded(Event):
    power: Power


@dataclass(frozen=True)
class Hinted(Event):
    pass


@dataclass(frozen=True)
class Rewound(Event):
    """The round has jumped to another of its positions."""


@dataclass(frozen=True)
class Ended(Event):
    outcome: Outcome
