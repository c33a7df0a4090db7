from functools import cache

import pytest

from game.rules.race import Race, Racer, is_safe


@cache
def mover_wins(race):
    if race.winner:
        return race.winner is race.turn
    return any(not mover_wins(race.add(step)) for step in race.legal_steps)


@cache
def rounds_from(race):
    return 1 if race.winner else sum(rounds_from(race.add(step)) for step in race.legal_steps)


def test_the_whole_game_tree():
    assert rounds_from(Race()) == 223317  # The ways to write 21 as a sum of ones, twos and threes.
    lost = [total for total in range(21) if not mover_wins(Race(total))]
    assert lost == [0, 4, 8, 12, 16, 20] == [total for total in range(21) if is_safe(total)]


def test_landing_on_21_loses_and_passing_it_is_refused():
    assert Race(19, Racer.YOU).add(2).winner is Racer.AI
    assert Race(20).legal_steps == (1,)
    with pytest.raises(ValueError, match="cannot add 3 to 19"):
        Race(19).add(3)
