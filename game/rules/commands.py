"""All that a side can ask of the rules of a round."""

from game.rules.outcome import Ending
from game.rules.power import Power
from game.system.data import Record


class Pick(Record, frozen=True):
    """Play in a column, with whatever powers are armed."""

    column: int


class Add(Record, frozen=True):
    """A move of Race to 21."""

    step: int


class Buy(Record, frozen=True):
    power: Power


class Cancel(Record, frozen=True):
    power: Power


class ShowHint(Record, frozen=True):
    """The side has been shown this column. None asks for a hint that is already paid for."""

    column: int | None


class ShowThreats(Record, frozen=True):
    """The holes that would make four are ringed, which counts as a hint."""


class Rewind(Record, frozen=True):
    """Go back, or forward again, to the position after this many moves."""

    moves: int


class TimeUp(Record, frozen=True):
    """The countdown of the side to move has run out."""


class Concede(Record, frozen=True):
    reason: Ending = Ending.RESIGNED


class AgreeDraw(Record, frozen=True):
    """The side accepts the other's offer."""


Command = Pick | Add | Buy | Cancel | ShowHint | ShowThreats | Rewind | TimeUp | Concede | AgreeDraw
