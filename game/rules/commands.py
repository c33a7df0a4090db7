"""All that a side can ask of the rules. Each has a short text, which is how a log is saved."""

import re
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


def write_command(command: Command) -> str:
    match command:
        case Pick(column):
            return f"pick {column + 1}"
        case Add(step):
            return f"add {step}"
        case Buy(power):
            return f"buy {power.value}"
        case Cancel(power):
            return f"cancel {power.value}"
        case ShowHint(column):
            return "hint" if column is None else f"hint {column + 1}"
        case ShowThreats():
            return "threats"
        case Rewind(moves):
            return f"rewind {moves}"
        case TimeUp():
            return "time"
        case Concede(reason):
            return f"concede {reason.value}"


def parse_command(text: str) -> Command:
    """The reverse of `write_command`. Anything else is a ValueError."""
    name, _, rest = text.partition(" ")
    match name, int(rest) if re.fullmatch("[0-9]{1,6}", rest) else rest:
        case "pick", int(number):
            return Pick(number - 1)
        case "add", int(step):
            return Add(step)
        case "buy", power:
            return Buy(Power(power))
        case "cancel", power:
            return Cancel(Power(power))
        case "hint", "":
            return ShowHint(None)
        case "hint", int(number):
            return ShowHint(number - 1)
        case "threats", "":
            return ShowThreats()
        case "rewind", int(moves):
            return Rewind(moves)
        case "time", "":
            return TimeUp()
        case "concede", "resigned" | "left":
            return Concede(Ending(rest))
    raise ValueError(f"{text[:40]!r} is not a command")
