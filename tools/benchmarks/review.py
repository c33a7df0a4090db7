"""How soon a review finds the move to open on and finishes, through the real worker."""

import time
from contextlib import closing
from functools import cache

from game.ai.coach.adviser import advise
from game.modes.study.moments import Moments
from game.modes.study.review import Review
from game.system.worker import Worker
from tools.benchmarks.figures import percentile
from tools.bots.plausible import plausible_game

ROUNDS = 100


def main() -> None:
    openings, wholes, adviser = [], [], cache(advise)
    with closing(Worker()) as worker:
        for seed in range(ROUNDS):
            line = plausible_game(seed, adviser)
            started, review = time.perf_counter(), Review(line, worker)
            moments = Moments(review)
            while not (found := moments.opening())[0]:
                time.sleep(0.005)
                worker.poll()
            openings.append(time.perf_counter() - started)
            review.look_at(found[1] or 0)
            worker.finish()
            wholes.append(time.perf_counter() - started)
    for title, times in (("Opening move", openings), ("Whole review", wholes)):
        print(
            f"{title}: median {percentile(times, 0.5):.2f} s, 95% {percentile(times, 0.95):.2f} s"
        )
