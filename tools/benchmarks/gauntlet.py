"""Checks the Gauntlet's stages and 1,000 generated ones, by the solver and by playing them."""

import time
from collections import Counter
from random import Random
from statistics import median

from game.ai.race.generator import Habit, at_random, by_fours, chance
from game.ai.race.solver import Solution
from game.modes.gauntlet.stages import mapped_stages, numbered
from game.rules.race.course import YOU, Course, Spot
from tools.checkers.race_tree import you_win

GENERATED, ROUNDS = 1000, 200


def played(solution: Solution, habit: Habit, rng: Random) -> float:
    """The share of rounds that a habit wins, given the right starter."""
    wins = 0
    for _ in range(ROUNDS):
        spot = Spot(0, solution.right_starters[0])
        while exits := solution.exits(spot):
            steps = habit(solution, spot) if spot.turn is YOU else solution.best_steps(spot)
            spot = exits[rng.choice(steps)]
        wins += solution.course.winner(spot) is YOU
    return wins / ROUNDS


def report(title: str, courses: list[Course]) -> None:
    rng, counts, luck, sampled = Random(1), Counter[str](), [], []
    for course in courses:
        solution = Solution(course)
        by_tree = [you_win(course, yours) for yours in (True, False)]
        by_solver = [first in solution.right_starters for first in (YOU, YOU.other)]
        counts["solver agrees with the tree"] += by_tree == by_solver
        counts["exactly one right starter"] += sum(by_tree) == 1
        counts["the player should start"] += by_tree[0]
        counts["can get stuck"] += solution.can_get_stuck
        counts["multiples of four can win"] += chance(solution, by_fours) > 0
        counts.update(f"with {twist.value}" for twist in course.twists)
        luck.append(chance(solution, at_random))
        sampled.append(played(solution, at_random, rng))
    print(f"{title}: {len(courses)}, of which {len(set(courses))} differ")
    print(*(f"  {name}: {count}" for name, count in counts.items()), sep="\n")
    exact, seen = (sum(shares) / len(courses) for shares in (luck, sampled))
    print(f"  random play wins {exact:.1%} (at most {max(luck):.2%}); in played rounds {seen:.1%}")


def main() -> None:
    report("On the map", [stage.course for stage in mapped_stages()])
    courses, seconds = [], []
    for index in range(1, GENERATED + 1):
        started = time.process_time()
        courses.append(numbered(len(mapped_stages()) + index).course)
        seconds.append(time.process_time() - started)
    report("Generated", courses)
    print(f"  made in {median(seconds) * 1000:.0f} ms, at most {max(seconds) * 1000:.0f}")
