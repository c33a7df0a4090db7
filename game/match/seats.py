"""Whoever gives the commands for one side."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from game.ai.bots.levels import Level
from game.ai.bots.plans import plan
from game.ai.bots.reflex import reflex
from game.ai.exact.solver import UNLIMITED
from game.ai.race.bot import choose_step
from game.ai.race.solver import Solution
from game.match.match import Match
from game.match.setup import Ends
from game.rules.commands import Add, Buy, Command
from game.rules.race.course import PLAIN
from game.rules.race.round import Race
from game.rules.side import Side
from game.system.jobs import Ticket
from game.system.worker import Worker

BOT_DELAY = 0.45
PURCHASE_DELAY = 1.2  # Time to read what a bot has bought, before it is used.
RACE_DELAY = (0.48, 0.9)
# A bot on a clock spends only a share of what is left, so its time never runs out.
_PAUSE_SHARE = 1 / 30
_SEARCH_SHARE = 1 / 3  # After that it moves without its search, as on a very slow machine.
_NODES_FOR_A_SECOND_LEFT = 250_000


class Seat:
    """By itself it never moves, which suits a side that a goal plays for."""

    takes_input = False  # Whether this device's mouse, keys and pads speak for it.
    is_remote = False

    def prepare(self, state: Any, left: float) -> None:
        """It is this seat's turn, with `left` seconds, though the last move may be playing out."""

    def command(self, state: Any, dt: float) -> Command | None:
        """What it does after `dt` more seconds of its turn, if anything."""
        return None

    def forget(self) -> None:
        """Whatever it was working on no longer applies."""


class Person(Seat):
    takes_input = True


class Remote(Seat):
    """A person on another machine. Whoever holds the connection submits their commands."""

    is_remote = True


class Bot(Seat):
    def __init__(self, bot: str, worker: Worker, rng: Random, in_match: bool = False) -> None:
        self._bot, self._worker, self._rng, self._in_match = bot, worker, rng, in_match
        self._ticket: Ticket[Sequence[Command]] | None = None
        self._given, self._delay = 0, BOT_DELAY
        self._had = math.inf  # The seconds on its clock when the search began.

    def prepare(self, state: Any, left: float) -> None:
        self._delay = min(self._delay, left * _PAUSE_SHARE)
        if not self._ticket:
            nodes = int(min(left * _NODES_FOR_A_SECOND_LEFT, UNLIMITED))
            job = partial(plan, state, self._bot, self._rng.getrandbits(32), nodes, self._in_match)
            self._ticket, self._had = self._worker.submit(job, urgent=True), left
        elif not self._ticket.answer and left < self._had * (1 - _SEARCH_SHARE):
            self._worker.cancel(self._ticket)
            self._ticket.answer = reflex(state)

    def command(self, state: Any, dt: float) -> Command | None:
        self._delay -= dt
        if self._delay > 0 or not self._ticket or not (commands := self._ticket.answer):
            return None
        command, self._given = commands[self._given], self._given + 1
        self._delay = BOT_DELAY
        if isinstance(command, Buy):  # A free power is just a move, with nothing to read.
            is_free = state.position.rules.pops_out
            self._delay = 0.0 if is_free else PURCHASE_DELAY
        if self._given == len(commands):
            self.forget()
        return command

    def forget(self) -> None:
        self._worker.cancel(self._ticket)
        self._ticket, self._given, self._delay = None, 0, BOT_DELAY


class RaceBot(Seat):
    """Its choice takes no time, so it needs no worker. On a twisted course it never errs."""

    def __init__(self, level: Level, rng: Random) -> None:
        self._level, self._rng = level, rng
        self._delay: float | None = None

    def command(self, state: Race, dt: float) -> Command | None:
        self._delay = (self._delay or self._rng.uniform(*RACE_DELAY)) - dt
        if self._delay > 0:
            return None
        self._delay = None
        if state.course == PLAIN:
            return Add(choose_step(state, self._level, self._rng))
        return Add(self._rng.choice(Solution(state.course).best_steps(state.spot)))


Seating = Callable[[Match[Any], Side], Seat]


def seating(worker: Worker, rng: Random) -> Seating:
    """Seats each side by who plays it."""

    def seat(match: Match[Any], side: Side) -> Seat:
        player = match.players[side]
        if not player.bot:
            return Remote() if player.friend else Person()
        if match.setup.is_race:
            return RaceBot(Level(player.bot), rng)
        return Bot(
            player.skill or player.bot, worker, rng, match.setup.ends is not Ends.AFTER_ONE_ROUND
        )

    return seat
