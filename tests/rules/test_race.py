from functools import cache

import pytest

from game.rules.commands import Add
from game.rules.outcome import Ending, Outcome
from game.rules.race.course import AI, YOU
from game.rules.race.round import Race, is_safe
from game.rules.refusal import Illegal, RefusedError


def at(total):
    return Race(steps=(total,))


def add(race, step):
    return race.apply(race.turn, Add(step))[0]


@cache
def mover_wins(total):
    afters = (add(at(total), step) for step in at(total).legal_steps)
    return any(not after.outcome and not mover_wins(after.total) for after in afters)


@cache
def rounds_from(total):
    afters = (add(at(total), step) for step in at(total).legal_steps)
    return sum(1 if after.outcome else rounds_from(after.total) for after in afters)


def test_the_whole_game_tree():
    assert rounds_from(0) == 223317  # The ways to write 21 as a sum of ones, twos and threes.
    lost = [total for total in range(21) if not mover_wins(total)]
    assert lost == [0, 4, 8, 12, 16, 20] == [total for total in range(21) if is_safe(total)]


def test_landing_on_21_loses_and_passing_it_is_refused():
    assert add(Race(AI, (19,)), 2).outcome == Outcome(AI, Ending.LAST_TILE)
    assert add(Race(YOU, (19,)), 2).winner is YOU
    assert at(20).legal_steps == (1,)
    with pytest.raises(RefusedError) as refused:
        add(at(19), 3)
    assert refused.value.reason is Illegal.TOO_HIGH


def test_turns_alternate_and_only_the_mover_adds_one_to_three():
    race = Race()
    for side in (YOU, AI, YOU, AI):
        assert (race.turn, race.winner) == (side, None)
        for asker, step in ((side.other, 1), (side, 0), (side, 4)):
            with pytest.raises(RefusedError) as refused:
                race.apply(asker, Add(step))
            assert (refused.value.reason is Illegal.NOT_YOUR_TURN) == (asker is not side)
        race = add(race, 1)
