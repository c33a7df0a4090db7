"""The quick round's shop, and the powers that it sells."""

import pytest

from game.ai.bots.levels import Level
from game.match.log import SeatBot
from game.match.table import Refused
from game.rules.fourdrop.moves import Moved
from game.rules.outcome import Result
from game.rules.power import Power
from game.rules.side import Side
from tests.match.sitting import SPECS
from tests.support import DRAWN_ROUND, MIDDLE_GAME


@pytest.mark.parametrize(("power", "price"), list(zip(list(SPECS)[1:], (3, 5, 4, 6), strict=True)))
def test_a_power_is_paid_when_bought_and_refunded_when_unused(sit, power, price):
    seat = sit("12")
    undoings = (
        lambda: seat.press(power),
        lambda: seat.shop.cancel_last(),
        lambda: seat.reset(),
    )
    for undo in undoings:
        seat.press(power)
        assert seat.tokens == 20 - price
        undo()
        assert (seat.tokens, seat.shop.armed) == (20, [])


@pytest.mark.parametrize(
    ("moves", "options", "power", "reason"),
    [
        ("12", {"tokens": 5}, Power.STEAL, "needs 1 more"),
        ("", {}, Power.POP, "no disc to pop"),
        ("E1", {}, Power.STEAL, "No top disc"),
        ("1", {"level": Level.EASY}, Power.FREEZE, "on your turn"),
        ("1212121", {}, Power.HINT, "over"),
        ("44", {"classic": True}, Power.POP, "played without Pop"),
    ],
)
def test_a_closed_shop_charges_nothing_and_says_why(sit, moves, options, power, reason):
    seat = sit(moves, **options)
    before = seat.tokens
    seat.press(power)
    assert (reason in seat.refusal, seat.tokens) == (True, before)


def test_pop_and_steal_exclude_each_other(sit):
    seat = sit("12")
    seat.press(Power.POP, Power.STEAL)
    assert "Cancel Pop first" in seat.refusal


@pytest.mark.parametrize(("power", "column"), [(Power.POP, 5), (Power.STEAL, 5), (Power.STEAL, 1)])
def test_an_invalid_target_leaves_the_power_armed(sit, power, column):
    seat = sit("12")
    seat.press(power)
    assert isinstance(seat.pick(column)[0], Refused)
    assert (power in seat.shop.armed, seat.moves) == (True, "12")


@pytest.mark.parametrize(
    ("power", "top", "height"), [(Power.POP, Side.RED, 5), (Power.STEAL, Side.RED, 6)]
)
def test_pop_and_steal_work_on_a_full_column_pass_the_turn_and_pay_nothing(sit, power, top, height):
    seat = sit("444444")
    seat.press(power)
    seat.pick(4)
    seat.wait(1)
    position = seat.state.position
    assert (position.top(3), position.height(3), seat.turn) == (top, height, Side.YELLOW)
    assert seat.tokens == 20 - SPECS[power].price


def test_a_winning_steal_ends_the_round_and_refunds_the_unused_extra_turn(sit):
    seat = sit("112234")
    seat.press(Power.EXTRA_TURN, Power.STEAL)
    seat.pick(4)
    assert (seat.state.position.result, seat.tokens) == (Result.RED, 14)


def test_extra_turn_waits_for_a_drop_and_can_be_bought_again(sit):
    seat = sit("12")
    seat.press(Power.EXTRA_TURN, Power.POP)
    seat.pick(2)
    assert (seat.turn, list(seat.shop.armed)) == (Side.YELLOW, [])
    for column in (6, 7):
        seat.wait(1)
        seat.pick(column)
    assert seat.moves == "12P26E7"
    seat = sit("12")
    for column in (6, 7):
        seat.press(Power.EXTRA_TURN)
        seat.pick(column)
        seat.wait(1)
    assert (seat.moves, seat.turn) == ("12E6E7", Side.RED)


def test_a_full_board_comes_before_an_extra_turn(sit):
    seat = sit(DRAWN_ROUND[:-1])
    seat.press(Power.EXTRA_TURN)
    seat.pick(int(DRAWN_ROUND[-1]))
    assert seat.state.position.result is Result.DRAW


def test_freeze_runs_four_seconds_from_the_start_of_the_opponents_turn(sit):
    seat = sit(MIDDLE_GAME)
    seat.press(Power.FREEZE, Power.EXTRA_TURN)
    seat.pick(1)
    seat.wait(6)
    assert isinstance(seat.pick(2)[0], Moved)
    seat.wait(4.2)
    assert (seat.table.countdown > 0, seat.pick(3)) == (True, [])
    seat.wait(0.3)
    assert (seat.table.awaits_input, seat.turn) == (True, Side.RED)


def test_a_frozen_bot_still_gets_its_turn(sit):
    seat = sit("", level=Level.EASY)
    seat.press(Power.FREEZE)
    seat.pick(4)
    seat.wait(4.4)
    assert seat.moves == "F4"
    seat.wait(1)
    assert len(seat.state.line.moves) == 2


def test_a_record_restores_armed_powers(sit):
    seat = sit("12")
    seat.press(Power.FREEZE, Power.POP)
    seat = seat.resumed()
    seat.pick(1)
    assert seat.moves == "12FP1"


def test_a_second_freeze_is_not_sold_while_the_first_still_waits(sit):
    seat = sit(MIDDLE_GAME)
    seat.press(Power.FREEZE, Power.EXTRA_TURN)
    seat.pick(1)
    seat.wait(1)
    seat.press(Power.FREEZE)
    assert "already waiting" in seat.refusal
    assert Power.POP in open_powers(seat)


def test_cancelling_all_refunds_an_extra_turn_held_for_the_other_side(sit):
    seat = sit("12")
    seat.press(Power.EXTRA_TURN, Power.POP)
    seat.pick(2)
    seat.table.cancel_armed()
    assert (seat.tokens, seat.state.armed) == (16, ())


def test_a_freeze_under_way_survives_a_change_of_level_and_a_resume(sit):
    seat = sit("F4", level=Level.EASY)
    seat.wait(1, think=False)
    seat.table.submit(Side.YELLOW, SeatBot(Level.HARD.value))
    assert (seat.table.countdown, seat.thinker.waiting) == (pytest.approx(3), [])
    seat.wait(1, think=False)
    assert seat.resumed().table.countdown == pytest.approx(2)


def open_powers(seat):
    return [power for power, spec in SPECS.items() if seat.shop.is_open(spec)]


def test_a_shop_button_is_open_if_it_can_be_paid_for_or_cancelled(sit):
    seat = sit("12", tokens=4)
    assert open_powers(seat) == [Power.FREEZE, Power.POP]
    seat.press(Power.POP)
    assert (open_powers(seat), seat.tokens) == ([Power.POP], 0)


@pytest.mark.parametrize(("level", "looks_open"), [(None, True), (Level.EASY, False)])
def test_nothing_is_sold_while_a_disc_falls_but_between_people_it_looks_open(
    sit, level, looks_open
):
    seat = sit("12", level=level)
    seat.press(Power.EXTRA_TURN)
    seat.pick(7)
    seat.press(Power.POP)
    assert (bool(open_powers(seat)), seat.shop.armed) == (looks_open, [])


@pytest.mark.parametrize(("moves", "powers"), [("12", [Power.FREEZE]), ("121212", [])])
def test_a_freeze_or_a_win_shuts_the_shop_when_the_disc_lands(sit, moves, powers):
    seat = sit(moves)
    seat.press(*powers)
    seat.pick(1)
    assert Power.HINT in open_powers(seat)
    seat.wait(1, think=False)
    assert open_powers(seat) == []


def test_a_command_during_a_freeze_keeps_its_time_and_its_end_leaves_none(sit):
    seat = sit("12", level=Level.EASY)
    seat.press(Power.EXTRA_TURN, Power.FREEZE, Power.POP)
    seat.pick(2)
    seat.wait(1.5, think=False)
    seat.shop.cancel_last()
    seat.table.close()
    assert sit().table.countdown == seat.table.countdown < 3
    seat.wait(3, think=False)
    assert (sit().moves, seat.table.countdown) == ("12FP2", 0)
