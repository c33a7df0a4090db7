"""A round of Race to 21 in progress."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from game.ai.levels import Level
from game.ai.race_bot import choose_step
from game.rules.race import Race, Racer

AI_DELAY = (0.48, 0.9)


@dataclass(frozen=True)
class Stepped:
    racer: Racer
    step: int
    race: Race


@dataclass(frozen=True)
class TooHigh:
    pass


RaceEvent = Stepped | TooHigh


class RaceRound:
    def __init__(self, level: Level, first: Racer, rng: Random) -> None:
        self.level = level
        self.history = [Race(turn=first)]
        self._rng = rng
        self._delay = rng.uniform(*AI_DELAY)

    @property
    def race(self) -> Race:
        return self.history[-1]

    @property
    def steps(self) -> list[int]:
        return [after.total - before.total for before, after in pairwise(self.history)]

    def is_turn_of(self, racer: Racer) -> bool:
        return self.race.turn is racer and not self.race.winner

    def add(self, step: int) -> list[RaceEvent]:
        """The player's move. Out of turn it is dropped."""
        if not self.is_turn_of(Racer.YOU):
            return []
        if step not in self.race.legal_steps:
            return [TooHigh()]
        self._delay = self._rng.uniform(*AI_DELAY)
        return self._step(step)

    def update(self, dt: float) -> list[RaceEvent]:
        if not self.is_turn_of(Racer.AI):
            return []
        self._delay -= dt
        return [] if self._delay > 0 else self._step(choose_step(self.race, self.level, self._rng))

    def _step(self, step: int) -> list[RaceEvent]:
        racer = self.race.turn
        self.history.append(self.race.add(step))
        return [Stepped(racer, step, self.race)]
