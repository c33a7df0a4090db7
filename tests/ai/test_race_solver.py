from datetime import date
from random import Random

import pytest

from game.ai.race.generator import at_random, by_fours, chance, generate, idle_twists
from game.ai.race.solver import Solution
from game.modes.gauntlet.stages import daily, mapped_stages, numbered
from game.modes.race.debrief import Debrief
from game.rules.commands import Add, Concede
from game.rules.race.course import AI, MOST_TILES, PLAIN, YOU, Course, Twist
from game.rules.race.round import Race
from game.rules.refusal import Illegal, RefusedError
from tools.checkers.race_tree import you_win


def add(race, *steps):
    for step in steps:
        race = race.apply(race.turn, Add(step))[0]
    return race


@pytest.mark.parametrize("number", range(1, 55))
def test_a_stage_is_a_fair_puzzle_and_the_solver_agrees_with_the_whole_tree(number):
    course = numbered(number).course
    solution = Solution(course)
    assert course.target <= MOST_TILES
    assert len(solution.right_starters) == 1
    assert not solution.can_get_stuck
    assert 0 < chance(solution, at_random) < 0.1
    habit = chance(solution, by_fours)
    assert habit == 1 if number == 1 else habit < 0.001 if number <= 3 else habit == 0
    assert not list(idle_twists(solution))
    for spot in solution.reachable:
        if spot.total == 0 or 0 < course.target - spot.total < 15:
            used = "".join(side.value for side in spot.spent)
            by_tree = you_win(course, spot.turn is YOU, spot.total, spot.barred, used)
            assert by_tree == (solution.winner(spot) is YOU)


def test_the_judges_can_find_fault():
    assert Solution(Course(no_echo=True)).can_get_stuck
    assert chance(Solution(Course(target=5, landing_wins=True)), at_random) == pytest.approx(1 / 3)
    assert list(idle_twists(Solution(Course(broken=(5,))))) == [Twist.BROKEN]
    assert list(Solution(PLAIN).safe_landings(frozenset())) == [4, 8, 12, 16, 20]


def test_the_map_brings_in_every_twist_and_one_at_a_time():
    known = set()
    for stage in mapped_stages():
        assert len(set(stage.course.twists) - known) <= 1
        known |= set(stage.course.twists)
    assert (len(mapped_stages()), known) == (24, set(Twist))


def test_a_seed_gives_one_course():
    assert generate("a") == generate("a") != generate("b")
    assert daily(date(2027, 1, 1)).course != daily(date(2027, 1, 2)).course


@pytest.mark.parametrize(
    ("course", "steps", "reason"),
    [
        (Course(broken=(3,)), (1, 2), Illegal.TILE_BROKEN),
        (Course(no_echo=True), (2, 2), Illegal.STEP_ECHOED),
        (Course(once=4), (4, 4, 4), Illegal.STEP_SPENT),
        (Course(ai_steps=(1, 2)), (3, 3), Illegal.NOT_IN_THESE_RULES),
        (Course(portals=((2, 20),)), (2, 2), Illegal.TOO_HIGH),
    ],
)
def test_each_twist_refuses_its_step(course, steps, reason):
    race = add(Race(course=course), *steps[:-1])
    with pytest.raises(RefusedError) as refused:
        add(race, steps[-1])
    assert refused.value.reason is reason


@pytest.mark.parametrize("stage", mapped_stages(), ids=lambda stage: stage.name)
def test_a_debrief_names_a_move_that_would_have_won(stage):
    course, rng, solution = stage.course, Random(1), Solution(stage.course)
    for first in [YOU, AI] * 6:
        race = Race(first, course=course)
        while not race.outcome:
            steps = race.legal_steps if race.turn is YOU else solution.best_steps(race.spot)
            race = add(race, rng.choice(steps))
        if race.winner is AI:
            debrief = Debrief(race)
            assert debrief.wrong_starter == (first not in solution.right_starters)
            if debrief.better:
                assert solution.winner(course.after(debrief.spot, debrief.better)) is YOU
                assert debrief.safe[course.tile_hit(debrief.spot, debrief.better)] in (
                    None,
                    debrief.better,
                )
            if not debrief.wrong_starter:
                assert solution.winner(course.after(debrief.spot, debrief.played)) is AI


def test_a_debrief_after_giving_up_blames_no_move():
    race = add(Race(course=Course(target=19)), 2, 1)
    debrief = Debrief(race.apply(YOU, Concede())[0])
    assert (debrief.spot.total, debrief.played, debrief.better) == (3, None, 3)
