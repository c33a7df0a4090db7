"""All that a side can ask of the rules of a round."""

from dataclasses import dataclass

from game.rules.outcome import Ending
from game.rules.power import Power


@dataclass(frozen=True)
class Pick:
    """Play in a column, with whatever powers are armed."""

    column: int


@dataclass(frozen=True)
class Add:
    """A move of Race to 21."""

    step: int


@dataclass(frozen=True)
class Buy:
    power: Power


@dataclass(frozen=True)
class Cancel:
    power: Power


@dataclass(frozen=True)
class ShowHint:
    """The side has been shown this column. None asks for a hint that is already paid for."""

    column: int | None


@dataclass(frozen=True)
class ShowThreats:
    """The holes that would make four are ringed, which counts as a hint."""


@dataclass(frozen=True)
class Rewind:
    """Go back, or forward again, to the position after this many moves."""

    moves: int


@dataclass(frozen=True)
class TimeUp:
    """The countdown of the side to move has run out."""


@dataclass(frozen=True)
class Concede:
    reason: Ending = Ending.RESIGNED


Command = Pick | Add | Buy | Cancel | ShowHint | ShowThreats | Rewind | TimeUp | Concede
