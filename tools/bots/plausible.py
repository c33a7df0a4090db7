"""Games as a decent player plays them, for benchmarks and for mining puzzles."""

from collections.abc import Callable
from random import Random

from game.ai.coach.adviser import Hint, advise
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.position import Position
from tools.bots.casual import WITH_TOKENS, random_power

_BEST_SHARE = 0.7
_POWER_RATE = 0.12


def plausible_game(
    seed: int, adviser: Callable[[Position], Hint] = advise, powers: bool | None = None
) -> Line:
    """A best move 70% of the time, else a random one. By default every third game has powers."""
    rng, line = Random(seed), Line(WITH_TOKENS)
    powers = seed % 3 == 0 if powers is None else powers
    while not (position := line.end).result:
        if not (move := random_power(position, rng, _POWER_RATE if powers else 0)):
            best = rng.random() < _BEST_SHARE
            move = Move(rng.choice(adviser(position).best if best else position.open_columns))
        line = line.then(move)
    return line
