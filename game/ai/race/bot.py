"""The Race to 21 opponent."""

from random import Random

from game.ai.bots.levels import Level
from game.rules.race.course import LOSING_TOTAL
from game.rules.race.round import Race, is_safe

ERROR_RATES = {Level.PERFECT: 0.0, Level.NORMAL: 0.2, Level.EASY: 0.5}


def choose_step(race: Race, level: Level, rng: Random) -> int:
    survivable = [step for step in race.legal_steps if race.total + step < LOSING_TOTAL]
    best = [step for step in survivable if is_safe(race.total + step)]
    others = [step for step in survivable if step not in best]
    if others and rng.random() < ERROR_RATES[level]:
        return rng.choice(others)
    return rng.choice(best or others or list(race.legal_steps))
