"""A match's log: its commands in order, each numbered by its place. Loading is replaying."""

import time
from dataclasses import dataclass, field

from game.ai.bots.levels import Level
from game.rules.commands import (
    Add,
    AgreeDraw,
    Buy,
    Cancel,
    Command,
    Concede,
    Pick,
    Rewind,
    ShowHint,
    ShowThreats,
    TimeUp,
)
from game.rules.fourdrop.grid import MOST_COLUMNS
from game.rules.outcome import Ending
from game.rules.power import Power
from game.rules.side import Side
from game.system.data import Record


class Begin(Record, frozen=True):
    """Opens a round, which the entry's side starts."""

    chips: tuple[str, ...] = ()  # Their holes.
    placed: tuple[int, ...] = ()  # The columns of drops that count as made already.


class SeatBot(Record, frozen=True):
    """Another bot takes Yellow's place."""

    bot: str


class Waited(Record, frozen=True):
    """So much of a countdown had passed when the table was left."""

    seconds: float


class Ready(Record, frozen=True):
    """The side asks for another round, where both must."""


class WalkOut(Record, frozen=True):
    """The side gives up the whole match, and any round that is being played."""


MatchCommand = Command | Begin | SeatBot | Waited | Ready | WalkOut


@dataclass(frozen=True)
class Entry:
    side: Side
    command: MatchCommand
    time: float = field(default_factory=time.time, compare=False)  # In seconds since 1970.
    spent: int = 0  # The milliseconds that the running clock ran since the entry before.


_WORDS: dict[MatchCommand, str] = {
    ShowHint(None): "hint",
    ShowThreats(): "threats",
    TimeUp(): "time",
    Ready(): "ready",
    WalkOut(): "walk out",
    AgreeDraw(): "agree draw",
    Concede(Ending.RESIGNED): "concede resigned",
    Concede(Ending.LEFT): "concede left",
    Concede(Ending.TIME): "concede time",
    **{SeatBot(level.value): f"seat {level.value}" for level in Level},
    **{Buy(power): f"buy {power.value}" for power in Power},
    **{Cancel(power): f"cancel {power.value}" for power in Power},
    **{Pick(column): f"pick {column + 1}" for column in range(MOST_COLUMNS)},
    **{ShowHint(column): f"hint {column + 1}" for column in range(MOST_COLUMNS)},
}
_COMMANDS = {text: command for command, text in _WORDS.items()}


def write_command(command: MatchCommand) -> str:
    match command:
        case Begin(chips, placed):
            return " ".join(["begin", *chips, *(str(column + 1) for column in placed)])
        case Add(step):
            return f"add {step}"
        case Rewind(moves):
            return f"rewind {moves}"
        case Waited(seconds):
            return f"waited {seconds}"
    return _WORDS[command]


def parse_command(text: str) -> MatchCommand:
    """The reverse of `write_command`. Anything else is a ValueError."""
    match text.split(" "):
        case "begin", *words:
            placed = tuple(int(word) - 1 for word in words if word.isdigit())
            return Begin(tuple(word for word in words if not word.isdigit()), placed)
        case "add", step:
            return Add(int(step))
        case "rewind", moves:
            return Rewind(int(moves))
        case "waited", seconds:
            return Waited(float(seconds))
    if text not in _COMMANDS:
        raise ValueError(f"{text[:40]!r} is not a command")
    return _COMMANDS[text]


def with_spent(text: str, spent: int) -> str:
    """Such as `pick 4+2300`, for a move that took 2.3 seconds of a clock."""
    return f"{text}+{spent}" if spent else text


def split_spent(text: str) -> tuple[str, int]:
    """The reverse of `with_spent`."""
    rest, _, digits = text.rpartition("+")
    return (rest, int(digits)) if rest and digits.isdigit() else (text, 0)


def write_entry(entry: Entry) -> str:
    return with_spent(write_command(entry.command), entry.spent)


def parse_entry(side: Side, text: str, at: float) -> Entry:
    command, spent = split_spent(text)
    return Entry(side, parse_command(command), at, spent)
