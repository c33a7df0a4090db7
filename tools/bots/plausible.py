"""Games as a decent player plays them, for benchmarks and for mining puzzles."""

from collections.abc import Callable
from random import Random

from game.ai.coach.adviser import Hint, advise
from game.rules.fourdrop.moves import Kind, Line, Move, legal_columns
from game.rules.fourdrop.position import Position

_BEST_SHARE = 0.7
_POWER_RATE = 0.12


def plausible_game(
    seed: int, adviser: Callable[[Position], Hint] = advise, powers: bool | None = None
) -> Line:
    """A best move 70% of the time, else a random one. By default every third game has powers."""
    rng, line = Random(seed), Line()
    powers = seed % 3 == 0 if powers is None else powers
    while not (position := line.end).result:
        kind = rng.choice([Kind.POP, Kind.STEAL, Kind.EXTRA])
        if powers and rng.random() < _POWER_RATE and (targets := legal_columns(position, kind)):
            move = Move(rng.choice(targets), kind)
        else:
            best = rng.random() < _BEST_SHARE
            move = Move(rng.choice(adviser(position).best if best else position.open_columns))
        line = line.then(move)
    return line
