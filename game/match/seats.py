"""Whoever gives the commands for one side."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from random import Random
from typing import Any, Protocol

from game.ai.bots import classic
from game.ai.bots.levels import Level
from game.ai.race import bot
from game.ai.race.solver import solve
from game.rules.commands import Add, Buy, Command
from game.rules.race.round import Race
from game.system.jobs import Ticket
from game.system.worker import Worker

BOT_DELAY = 0.45
PURCHASE_DELAY = 1.2  # Time to read what a bot has bought, before it is used.
RACE_DELAY = (0.48, 0.9)


class Occupant(Enum):
    PERSON = auto()
    BOT = auto()


class Seat:
    """By itself it never moves, which suits a side that a goal plays for."""

    occupant = Occupant.BOT
    takes_input = False  # Whether this device's mouse, keys and pads speak for it.
    level: Level | None = None

    def prepare(self, state: Any) -> None:
        """It is this seat's turn, though the last move may still be playing out."""

    def command(self, state: Any, dt: float) -> Command | None:
        """What it does after `dt` more seconds of its turn, if anything."""
        return None

    def forget(self) -> None:
        """Whatever it was working on no longer applies."""


class Person(Seat):
    occupant = Occupant.PERSON
    takes_input = True


class Remote(Seat):
    """A person on another machine. Whoever holds the connection submits their commands."""

    occupant = Occupant.PERSON


class Plan(Protocol):
    def __call__(self, state: Any, *, seed: int) -> Sequence[Command]:
        """The commands of one turn. It runs in the worker."""


class Bot(Seat):
    def __init__(self, plan: Plan, worker: Worker, rng: Random, level: Level | None = None) -> None:
        self.level = level
        self._plan, self._worker, self._rng = plan, worker, rng
        self._ticket: Ticket[Sequence[Command]] | None = None
        self._given, self._delay = 0, BOT_DELAY

    def prepare(self, state: Any) -> None:
        if not self._ticket:
            job = partial(self._plan, state, seed=self._rng.getrandbits(32))
            self._ticket = self._worker.submit(job, urgent=True)

    def command(self, state: Any, dt: float) -> Command | None:
        self._delay -= dt
        if self._delay > 0 or not self._ticket or not (commands := self._ticket.answer):
            return None
        command, self._given = commands[self._given], self._given + 1
        self._delay = PURCHASE_DELAY if isinstance(command, Buy) else BOT_DELAY
        if self._given == len(commands):
            self.forget()
        return command

    def forget(self) -> None:
        self._worker.cancel(self._ticket)
        self._ticket, self._given, self._delay = None, 0, BOT_DELAY


def classic_bot(level: Level, worker: Worker, rng: Random) -> Bot:
    return Bot(partial(classic.plan, level=level), worker, rng, level)


class RaceBot(Seat):
    """Its choice takes no time, so it needs no worker."""

    level: Level

    def __init__(self, level: Level, rng: Random) -> None:
        self.level, self._rng = level, rng
        self._delay: float | None = None

    def command(self, state: Race, dt: float) -> Command | None:
        self._delay = (self._delay or self._rng.uniform(*RACE_DELAY)) - dt
        if self._delay > 0:
            return None
        self._delay = None
        return Add(self._choose(state))

    def _choose(self, race: Race) -> int:
        return bot.choose_step(race, self.level, self._rng)


class CourseBot(RaceBot):
    """Perfect on any course."""

    def __init__(self, rng: Random) -> None:
        super().__init__(Level.PERFECT, rng)

    def _choose(self, race: Race) -> int:
        return self._rng.choice(solve(race.course).best_steps(race.spot))
