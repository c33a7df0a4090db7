"""Makes courses from a seed, and judges whether a course is a fair puzzle."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from random import Random
from statistics import fmean

from game.ai.race_solver import Solution
from game.rules.board import Side
from game.rules.race import is_safe
from game.rules.race_course import AI, MOST_TILES, PLAIN, YOU, Course, Spot, Twist

Habit = Callable[[Solution, Spot], list[int]]  # The steps that a player draws among.

MOST_LUCK = 0.1
_FEWEST_TILES = 18
_STEP_SETS = (
    (1, 2), (1, 4), (2, 3), (1, 3, 4), (1, 2, 4), (1, 2, 5), (1, 4, 5), (2, 3, 4), (1, 2, 3, 4),
)  # fmt: skip
# The field of a course that each twist sets.
_FIELDS = {
    Twist.STEPS: "steps",
    Twist.UNEVEN: "ai_steps",
    Twist.NO_ECHO: "no_echo",
    Twist.ONCE: "once",
    Twist.BROKEN: "broken",
    Twist.PORTALS: "portals",
}


def at_random(solution: Solution, spot: Spot) -> list[int]:
    """It does see a win or a loss that is one step away."""
    return solution.sensible_steps(spot)


def by_fours(solution: Solution, spot: Spot) -> list[int]:
    """The habit that wins the plain race."""
    sensible, exits = solution.sensible_steps(spot), solution.exits(spot)
    return [step for step in sensible if is_safe(exits[step].total)] or sensible


def chance(solution: Solution, habit: Habit) -> float:
    """How often a habit beats the AI, exactly, given the starter that suits it better."""

    @cache
    def from_spot(spot: Spot) -> float:
        if solution.winner(spot) is AI:
            return 0.0
        if not (exits := solution.exits(spot)):
            return 1.0
        steps = habit(solution, spot) if spot.turn is YOU else solution.best_steps(spot)
        return fmean(from_spot(exits[step]) for step in steps)

    return max(from_spot(Spot(0, first)) for first in Side)


def idle_twists(solution: Solution) -> Iterator[Twist]:
    """Those that a player could ignore, since the same tiles win without them."""
    course, unspent = solution.course, frozenset[Side]()
    for twist in course.twists:
        if field := _FIELDS.get(twist):
            without = Solution(replace(course, **{field: getattr(PLAIN, field)}))
            if without.safe_landings(unspent) == solution.safe_landings(unspent):
                yield twist


def is_fair(solution: Solution) -> bool:
    """The choice of starter decides it, and neither luck nor the old habit gets through."""
    return (
        len(solution.right_starters) == 1
        and chance(solution, by_fours) == 0
        and chance(solution, at_random) < MOST_LUCK
        and not solution.can_get_stuck
        and not any(idle_twists(solution))
    )


def generate(seed: str) -> Course:
    """A fair course with two twists besides its goal."""
    rng = Random(seed)
    starter = rng.choice(list(Side))  # Drawn first, since most courses favour whoever starts.
    while True:
        twists = rng.sample(list(_FIELDS), 2)
        for _ in range(6):  # Or the twists that are easy to make fair would crowd out the rest.
            solution = Solution(course := _draft(twists, rng))
            if len(course.twists) < 3:  # The two clash, or the steps leave none to use once.
                break
            if solution.right_starters == [starter] and is_fair(solution):
                return course


def _draft(twists: list[Twist], rng: Random) -> Course:
    course = Course(target=rng.randint(_FEWEST_TILES, MOST_TILES), landing_wins=rng.random() < 0.5)
    if Twist.STEPS in twists or Twist.UNEVEN in twists:
        course = replace(course, steps=rng.choice(_STEP_SETS))
    if Twist.UNEVEN in twists:
        others = [steps for steps in _STEP_SETS if steps != course.steps]
        course = replace(course, ai_steps=rng.choice(others))
    unused = [step for step in range(1, 6) if step not in course.steps + course.ai_steps]
    if Twist.ONCE in twists and unused and len(course.steps) < 4:
        course = replace(course, once=rng.choice(unused))
    if Twist.PORTALS in twists:
        entrances = range(rng.randint(3, 9), course.target - 7, rng.randint(9, 13))[:2]
        course = replace(course, portals=tuple((at, at + rng.randint(3, 6)) for at in entrances))
    if Twist.BROKEN in twists:
        ends = {tile for portal in course.portals for tile in portal}
        free = [tile for tile in range(3, course.target - 1) if tile not in ends]
        course = replace(course, broken=tuple(sorted(rng.sample(free, rng.randint(2, 4)))))
    no_echo = Twist.NO_ECHO in twists
    always_a_step = not no_echo and all(course.steps_of(side)[0] == 1 for side in Side)
    return replace(course, no_echo=no_echo, may_pass=not always_a_step)
