"""Hints at a table: what they cost, when they come, and what they leave unpaid."""

import pytest

from game.ai.bots.levels import Level
from game.ai.coach.adviser import explained
from game.match.table import Refused
from game.rules.events import Hinted
from game.rules.power import Power
from tests.support import MIDDLE_GAME


def test_the_hinted_column_pays_nothing_even_for_a_win_and_others_pay_as_usual(sit):
    for column, pay in ((1, 0), (4, 1)):
        seat = sit("121317")
        seat.press(Power.HINT)
        seat.wait(0.1)
        assert seat.hints.shown.column == 0
        assert isinstance(seat.press(Power.HINT)[0], Refused)
        seat.pick(column)
        assert (seat.tokens, seat.state.used_hints) == (15 + pay, True)


def test_a_hint_that_never_showed_is_refunded(sit):
    seat = sit("12121")
    seat.press(Power.HINT)
    seat.pick(7)
    assert (seat.tokens, seat.state.used_hints) == (20, False)


def test_a_hint_takes_an_armed_extra_turn_into_account(sit):
    seat = sit("171622")
    seat.press(Power.EXTRA_TURN, Power.HINT)
    seat.wait(0.1)
    assert seat.hints.shown == explained(seat.state.position, extra_turn=True)
    assert 0 in seat.hints.shown.best


def test_an_auto_hint_is_free_and_counts_only_unlocked_time(sit):
    seat = sit(MIDDLE_GAME)
    seat.auto_hints = True
    seat.press(Power.FREEZE)
    seat.pick(1)
    tokens = seat.tokens
    seat.wait(14)
    assert seat.hints.shown is None
    seat.wait(0.6)
    assert seat.hints.shown and seat.tokens >= tokens


def test_the_hinted_column_pays_nothing_after_a_resume(sit):
    seat = sit("121317")
    seat.press(Power.HINT)
    seat.wait(0.1)
    seat = seat.resumed()
    seat.pick(1)
    assert seat.tokens == 15


def test_a_hint_is_logged_once_and_follows_the_extra_turn_and_the_next_move(sit):
    seat = sit("171622")
    seat.press(Power.HINT)
    seat.wait(0.2)
    assert sum(isinstance(event, Hinted) for event in seat.events) == 1
    seat.press(Power.FREEZE)
    assert seat.hints.shown == explained(seat.state.position, extra_turn=False)
    seat.press(Power.EXTRA_TURN)
    seat.wait(0.1)
    assert seat.hints.shown == explained(seat.state.position, extra_turn=True)
    seat.pick(1)
    assert seat.hints.known is None


def test_an_auto_hint_needs_its_setting_and_ten_seconds_of_each_turn(sit):
    seat = sit(MIDDLE_GAME)
    seat.wait(11)
    seat.auto_hints = True
    for column in (1, 2):
        seat.wait(9.8)
        assert seat.hints.shown is None
        seat.wait(0.8)
        assert seat.hints.shown
        seat.pick(column)


@pytest.mark.parametrize(("moves", "level", "jobs"), [("1212121", None, 0), ("1", Level.EASY, 1)])
def test_no_hint_is_worked_out_unless_a_person_is_to_move(sit, moves, level, jobs):
    seat = sit(moves, level=level)
    seat.wait(0.1, think=False)
    assert (len(seat.thinker.waiting), seat.table.pending) == (jobs, bool(jobs))
