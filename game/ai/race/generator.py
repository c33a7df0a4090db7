"""Makes courses from a seed, and judges whether a course is a fair puzzle."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean

from msgspec.structs import replace

from game.ai.race.solver import Solution
from game.rules.race.course import AI, MOST_TILES, PLAIN, YOU, Course, Spot, Twist
from game.rules.race.round import is_safe
from game.rules.side import Side

Habit = Callable[[Solution, Spot], list[int]]  # The steps that a player draws among.

MOST_LUCK = 0.098  # Clear of a tenth, which a rounding error could let through.
_FEWEST_TILES = 18
_PATIENCE = 50  # Drafts.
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
    # Few courses are fair with the AI to start, so half of the seeds look for one first.
    drafts = _drafts(rng)
    for solution in islice(drafts, _PATIENCE * rng.randint(0, 1)):
        if solution.right_starters == [YOU]:
            opening = solution.best_steps(Spot(0, YOU))[0]
            solution = Solution(_without_first_tiles(solution.course, opening))
        if solution.right_starters == [AI] and is_fair(solution):
            return solution.course
    return next(filter(is_fair, drafts)).course


def _drafts(rng: Random) -> Iterator[Solution]:
    while True:
        course = _draft(rng.sample(list(_FIELDS), 2), rng)
        if len(course.twists) == 3:  # Two twists may clash, or leave no step to use once.
            yield Solution(course)


def _without_first_tiles(course: Course, count: int) -> Course:
    """Cutting a winning first step off a course hands the win to the other starter."""
    if any(tile <= count for tile in (*course.broken, *dict(course.portals))):
        return course
    broken = tuple(tile - count for tile in course.broken)
    portals = tuple((start - count, end - count) for start, end in course.portals)
    return replace(course, target=course.target - count, broken=broken, portals=portals)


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
