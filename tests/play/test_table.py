"""The rules of tokens, the shop and hints."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.adviser import advise
from game.ai.levels import Level
from game.play.events import Moved, Refused, TokenChange
from game.play.powers import Power
from game.play.record import RoundRecord
from game.play.round import Lock
from game.play.table import Table
from game.rules.board import Result, Side
from game.rules.notation import parse_line, write_line
from tests.support import DRAWN_ROUND, HandThinker

MIDDLE_GAME = "4467452455615"


class Seat:
    def __init__(self, moves="", tokens=20, level=None):
        self.tokens, self.thinker = tokens, HandThinker()
        self.table = Table(
            RoundRecord(parse_line(moves), level), self.thinker, Random(1), lambda: self.tokens
        )

    def take(self, events):
        self.tokens += sum(event.amount for event in events if isinstance(event, TokenChange))
        return events

    def wait(self, seconds, think=True):
        for _ in range(round(seconds * 50)):
            self.take(self.table.update(0.02))
            if think:
                self.thinker.finish()

    def pick(self, number):
        return self.take(self.table.pick(number - 1))

    def press(self, *powers):
        return [event for power in powers for event in self.take(self.table.press(power))]

    @property
    def moves(self):
        return write_line(self.table.round.line)

    @property
    def turn(self):
        return self.table.round.position.turn


@pytest.mark.parametrize(
    ("moves", "column", "pay"),
    [
        ("121212", 1, 5),
        ("343434", 3, 5),
        ("12121", 1, 2),
        ("44551", 3, 1),
        ("12121", 4, 1),
        ("12121", 7, 0),
    ],
)
def test_a_drop_pays_only_its_highest_reward(moves, column, pay):
    seat = Seat(moves)
    seat.wait(0.1)
    seat.pick(column)
    seat.wait(1)
    assert seat.tokens == 20 + pay


@pytest.mark.parametrize("thought_first", [True, False])
def test_a_best_move_pays_once_however_quickly_it_is_played(thought_first):
    seat = Seat("4455")
    seat.wait(0.1, think=thought_first)
    seat.pick(6)
    assert seat.tokens == 20 + thought_first
    seat.take(seat.table.start(RoundRecord(parse_line(""), None)))
    seat.wait(2)
    assert seat.tokens == 21


def test_the_bot_earns_nothing_and_the_round_is_credited_to_its_lowest_level():
    seat = Seat("1", level=Level.EASY)
    seat.wait(1)
    seat.table.round.set_level(Level.HARD)
    assert (seat.tokens, seat.table.record.credited_level) == (20, Level.EASY)


def test_the_hinted_column_pays_nothing_even_for_a_win_and_others_pay_as_usual():
    for column, pay in ((1, 0), (4, 1)):
        seat = Seat("121317")
        seat.press(Power.HINT)
        seat.wait(0.1)
        assert seat.table.counsel.hint.column == 0
        assert isinstance(seat.press(Power.HINT)[0], Refused)
        seat.pick(column)
        assert (seat.tokens, seat.table.record.used_hints) == (15 + pay, True)


def test_a_hint_that_never_showed_is_refunded():
    seat = Seat("12121")
    seat.press(Power.HINT)
    seat.pick(7)
    assert (seat.tokens, seat.table.record.used_hints) == (20, False)


def test_a_hint_takes_an_armed_extra_turn_into_account():
    seat = Seat("171622")
    seat.press(Power.EXTRA_TURN, Power.HINT)
    seat.wait(0.1)
    assert seat.table.counsel.hint == advise(seat.table.round.position, extra_turn=True)
    assert 0 in seat.table.counsel.hint.best


def test_an_auto_hint_is_free_and_counts_only_unlocked_time():
    seat = Seat(MIDDLE_GAME)
    seat.table.auto_hints = True
    seat.press(Power.FREEZE)
    seat.pick(1)
    tokens = seat.tokens
    seat.wait(14)
    assert seat.table.counsel.hint is None
    seat.wait(0.6)
    assert seat.table.counsel.hint and seat.tokens >= tokens


@pytest.mark.parametrize(("power", "price"), list(zip(list(Power)[1:], (3, 5, 4, 6), strict=True)))
def test_a_power_is_paid_when_bought_and_refunded_when_unused(power, price):
    seat = Seat("12")
    undoings = (
        lambda: seat.press(power),
        lambda: seat.take(seat.table.cancel()),
        lambda: seat.take(seat.table.start(RoundRecord(parse_line(""), None))),
    )
    for undo in undoings:
        seat.press(power)
        assert seat.tokens == 20 - price
        undo()
        assert (seat.tokens, seat.table.shop.armed) == (20, {})


@pytest.mark.parametrize(
    ("seat", "power", "reason"),
    [
        (Seat("12", tokens=5), Power.STEAL, "needs 1 more"),
        (Seat(""), Power.POP, "no disc to pop"),
        (Seat("E1"), Power.STEAL, "No top disc"),
        (Seat("1", level=Level.EASY), Power.FREEZE, "on your turn"),
        (Seat("1212121"), Power.HINT, "over"),
    ],
)
def test_a_closed_shop_charges_nothing_and_says_why(seat, power, reason):
    (refusal,) = seat.press(power)
    assert reason in refusal.reason


def test_pop_and_steal_exclude_each_other():
    assert "Cancel Pop first" in Seat("12").press(Power.POP, Power.STEAL)[-1].reason


@pytest.mark.parametrize(("power", "column"), [(Power.POP, 5), (Power.STEAL, 5), (Power.STEAL, 1)])
def test_an_invalid_target_leaves_the_power_armed(power, column):
    seat = Seat("12")
    seat.press(power)
    assert isinstance(seat.pick(column)[0], Refused)
    assert (power in seat.table.shop.armed, seat.moves) == (True, "12")


@pytest.mark.parametrize(
    ("power", "top", "height"), [(Power.POP, Side.RED, 5), (Power.STEAL, Side.RED, 6)]
)
def test_pop_and_steal_work_on_a_full_column_pass_the_turn_and_pay_nothing(power, top, height):
    seat = Seat("444444")
    seat.press(power)
    seat.pick(4)
    seat.wait(1)
    position = seat.table.round.position
    assert (position.top(3), position.height(3), seat.turn) == (top, height, Side.YELLOW)
    assert seat.tokens == 20 - power.price


def test_a_winning_steal_ends_the_round_and_refunds_the_unused_extra_turn():
    seat = Seat("112234")
    seat.press(Power.EXTRA_TURN, Power.STEAL)
    seat.pick(4)
    assert (seat.table.round.position.result, seat.tokens) == (Result.RED, 14)


def test_extra_turn_waits_for_a_drop_and_can_be_bought_again():
    seat = Seat("12")
    seat.press(Power.EXTRA_TURN, Power.POP)
    seat.pick(2)
    assert (seat.turn, list(seat.table.shop.armed)) == (Side.YELLOW, [])
    for column in (6, 7):
        seat.wait(1)
        seat.pick(column)
    assert seat.moves == "12P26E7"
    seat = Seat("12")
    for column in (6, 7):
        seat.press(Power.EXTRA_TURN)
        seat.pick(column)
        seat.wait(1)
    assert (seat.moves, seat.turn) == ("12E6E7", Side.RED)


def test_a_full_board_comes_before_an_extra_turn():
    seat = Seat(DRAWN_ROUND[:-1])
    seat.press(Power.EXTRA_TURN)
    seat.pick(int(DRAWN_ROUND[-1]))
    assert seat.table.round.position.result is Result.DRAW


def test_freeze_runs_four_seconds_from_the_start_of_the_opponents_turn():
    seat = Seat(MIDDLE_GAME)
    seat.press(Power.FREEZE, Power.EXTRA_TURN)
    seat.pick(1)
    seat.wait(6)
    assert isinstance(seat.pick(2)[0], Moved)
    seat.wait(4.2)
    assert (seat.table.round.lock, seat.pick(3)) == (Lock.FROZEN, [])
    seat.wait(0.3)
    assert (seat.table.round.lock, seat.turn) == (None, Side.RED)


def test_a_frozen_bot_still_gets_its_turn():
    seat = Seat(level=Level.EASY)
    seat.press(Power.FREEZE)
    seat.pick(4)
    seat.wait(4.4)
    assert seat.moves == "F4"
    seat.wait(1)
    assert len(seat.table.round.line.moves) == 2


def test_a_record_restores_armed_powers():
    seat = Seat("12")
    seat.press(Power.FREEZE, Power.POP)
    record = seat.table.record
    seat.table.restore(replace(record, armed={}))
    seat.table.restore(record)
    seat.pick(1)
    assert seat.moves == "12FP1"


def test_a_second_freeze_is_not_sold_while_the_first_still_waits():
    seat = Seat(MIDDLE_GAME)
    seat.press(Power.FREEZE, Power.EXTRA_TURN)
    seat.pick(1)
    seat.wait(1)
    assert "already waiting" in seat.press(Power.FREEZE)[0].reason


def test_the_hinted_column_pays_nothing_after_a_resume():
    seat = Seat("121317")
    seat.press(Power.HINT)
    seat.wait(0.1)
    seat.table.restore(seat.table.record)
    seat.pick(1)
    assert seat.tokens == 15


@pytest.mark.parametrize("undone", [False, True])
def test_a_late_verdict_pays_on_leaving_unless_the_move_was_undone(undone):
    seat = Seat()
    seat.table.restore(RoundRecord(parse_line("4455"), None, classic=True))
    seat.pick(6)
    if undone:
        seat.table.undo()
    seat.thinker.finish()
    seat.take(seat.table.close())
    assert seat.tokens == 21 - undone


def test_cancelling_all_refunds_an_extra_turn_held_for_the_other_side():
    seat = Seat("12")
    seat.press(Power.EXTRA_TURN, Power.POP)
    seat.pick(2)
    seat.take(seat.table.cancel_all())
    assert (seat.tokens, seat.table.record.held) == (16, {})
