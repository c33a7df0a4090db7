"""What a table saves, and what it leaves behind."""

import time

import pytest

from game.ai.bots.levels import Level
from game.rules.power import Power
from tests.match.sitting import Sitting


@pytest.mark.parametrize("level", [None, Level.EASY])
def test_a_table_that_is_left_or_reset_leaves_the_worker_idle(sit, level):
    for leave in (Sitting.close, Sitting.reset):
        seat = sit("1", level=level)
        seat.wait(0.1, think=False)
        leave(seat)
        assert seat.thinker.waiting == []


@pytest.mark.parametrize(
    ("moves", "level", "touched"),
    [("", None, False), ("Y4", Level.EASY, False), ("4", Level.EASY, True),
     ("Y44", Level.EASY, True)],
)  # fmt: skip
def test_a_round_is_touched_once_a_person_has_moved_in_it(sit, moves, level, touched):
    assert sit(moves, level=level).table.match.is_touched == touched


def test_each_command_is_saved_with_its_time(sit):
    started = time.time()
    seat = sit("")
    seat.press(Power.FREEZE)
    seat.pick(4)
    times = [entry.time for entry in seat.table.match.log]
    assert [entry.time for entry in sit().table.match.log] == times
    assert started <= times[0] <= times[1] <= times[2] <= time.time()


def test_there_is_a_round_to_resume_from_the_first_save_on(sit):
    seat = sit(level=Level.HARD)
    assert not seat.account.matches.in_progress()
    seat.pick(4)
    assert sit().moves == "4"
    assert sit().table.match.credited_level is Level.HARD
