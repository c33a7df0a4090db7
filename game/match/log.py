"""A round's log: its commands in order, each numbered by its place. Loading is replaying."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from game.rules.commands import Command, parse_command, write_command
from game.rules.events import Event
from game.rules.fourdrop.position import Side
from game.rules.outcome import Outcome


class State(Protocol):
    """What a match needs to know of any game."""

    @property
    def turn(self) -> Side: ...

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def countdown(self) -> float:
        """The seconds that the side to move must wait, or 0."""


S = TypeVar("S", bound=State)


class Rules(Protocol[S]):
    def apply(self, state: S, side: Side, command: Command) -> tuple[S, list[Event]]:
        """The next state and what happened, or a RefusedError. It changes nothing."""


class Entry(NamedTuple):
    side: Side
    command: Command


Log = tuple[Entry, ...]


def replay(rules: Rules[S], state: S, log: Iterable[Entry]) -> S:
    for side, command in log:
        state, _events = rules.apply(state, side, command)
    return state


def write_log(log: Log) -> str:
    """Such as `R buy pop,R pick 4,Y pick 3`."""
    return ",".join(f"{side.value} {write_command(command)}" for side, command in log)


def parse_log(text: str) -> Log:
    entries = (entry.partition(" ") for entry in text.split(",") if text)
    return tuple(Entry(Side(side), parse_command(command)) for side, _, command in entries)
