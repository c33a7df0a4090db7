"""How soon a hint and Perfect's move are ready, over every position of 200 plausible games."""

import time
from random import Random

from game.ai.bots.classic import perfect_column
from game.ai.coach.adviser import Hint, advise
from game.rules.fourdrop.position import Position
from tools.benchmarks.figures import percentile
from tools.bots.plausible import plausible_game

GAMES = 200


def main() -> None:
    hints: list[float] = []
    moves: list[float] = []
    proven: dict[bool, list[bool]] = {False: [], True: []}
    known: dict[Position, tuple[Hint, float, float]] = {}

    def measured(position: Position) -> Hint:
        if position not in known:
            start, hint, middle = time.perf_counter(), advise(position), time.perf_counter()
            if hint.verdict.outcome in (1, None):  # Perfect then plays the hint's move.
                known[position] = (hint, middle - start, middle - start)
            else:
                perfect_column(position, Random(1))
                known[position] = (hint, middle - start, time.perf_counter() - middle)
        return known[position][0]

    for seed in range(GAMES):
        for position in plausible_game(seed, measured).positions[:-1]:
            proven[seed % 3 == 0].append(measured(position).verdict.outcome is not None)
            hints.append(known[position][1] * 1000)
            moves.append(known[position][2] * 1000)
    for title, times in (("Hint", hints), ("Perfect", moves)):
        print(
            f"{title}: median {percentile(times, 0.5):.0f} ms, "
            f"95% {percentile(times, 0.95):.0f} ms, slowest {max(times):.0f} ms"
        )
    for powers, flags in proven.items():
        print(f"Proven {'with' if powers else 'without'} powers: {sum(flags)} of {len(flags)}")
