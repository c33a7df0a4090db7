"""The rules of tokens, the shop and hints."""

import time

import pytest

from game.ai.bots.levels import Level
from game.ai.coach.adviser import explained
from game.match.log import SeatBot
from game.match.table import Refused
from game.rules.events import Hinted
from game.rules.fourdrop.moves import Moved
from game.rules.outcome import Result
from game.rules.power import Power
from game.rules.side import Side
from tests.match.sitting import SPECS, Sitting
from tests.support import DRAWN_ROUND

MIDDLE_GAME = "4467452455615"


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
def test_a_drop_pays_only_its_highest_reward(sit, moves, column, pay):
    seat = sit(moves)
    seat.wait(0.1)
    seat.pick(column)
    seat.wait(1)
    assert seat.tokens == 20 + pay


@pytest.mark.parametrize("thought_first", [True, False])
def test_a_best_move_pays_once_however_quickly_it_is_played(sit, thought_first):
    seat = sit("4455")
    seat.wait(0.1, think=thought_first)
    seat.pick(6)
    assert seat.tokens == 20 + thought_first
    seat.reset()
    seat.wait(2)
    assert seat.tokens == 21


@pytest.mark.parametrize("levels", [(Level.EASY, Level.HARD), (Level.HARD, Level.EASY)])
def test_the_bot_earns_nothing_and_the_round_is_credited_to_the_lowest_that_moved(sit, levels):
    seat = sit("1", level=Level.PERFECT)
    for level in levels:
        seat.table.submit(Side.YELLOW, SeatBot(level.value))
        before = seat.tokens
        seat.wait(2, think=True)
        assert (seat.turn, seat.tokens) == (Side.RED, before)
        seat.pick(4)
    seat.table.submit(Side.YELLOW, SeatBot(Level.NORMAL.value))
    assert seat.resumed().table.match.credited_level is Level.EASY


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


def test_the_hinted_column_pays_nothing_after_a_resume(sit):
    seat = sit("121317")
    seat.press(Power.HINT)
    seat.wait(0.1)
    seat = seat.resumed()
    seat.pick(1)
    assert seat.tokens == 15


@pytest.mark.parametrize("undone", [False, True])
def test_a_verdict_that_comes_after_leaving_pays_unless_the_move_was_undone(sit, undone):
    seat = sit("4455", classic=True)
    seat.pick(6)
    if undone:
        seat.rewind()
    later, also = sit(), sit()
    for window in (later, also):
        window.wait(0.1)
    assert (later.tokens, later.store.claims.open_claims()) == (21 - undone, [])


def test_cancelling_all_refunds_an_extra_turn_held_for_the_other_side(sit):
    seat = sit("12")
    seat.press(Power.EXTRA_TURN, Power.POP)
    seat.pick(2)
    seat.table.cancel_armed()
    assert (seat.tokens, seat.state.armed) == (16, ())


def test_a_verdict_that_comes_late_pays_only_a_best_move(sit):
    for column, pay in ((1, 0), (6, 1)):
        seat, paid = sit("4455"), []
        seat.claims.on_paid = paid.append
        seat.pick(column)
        seat.wait(1, think=False)
        assert seat.claims.pending
        seat.wait(0.1)
        assert (seat.tokens, len(paid), seat.claims.pending) == (20 + pay, pay, False)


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


def test_a_round_that_is_brought_back_pays_for_its_new_moves_alone(sit):
    seat = sit("12")
    seat.pick(4)
    seat.wait(1)
    seat.press(Power.POP)
    seat.table.cancel_armed()
    abandoned = seat.table.match
    for _ in range(2):
        seat.reset()
    seat.table.switch(abandoned)
    seat.press(Power.POP)
    assert (sit().moves, sit().shop.armed, seat.tokens) == ("124", [Power.POP], 17)


def test_a_round_that_is_undone_after_its_result_is_open_again_and_is_scored_once(sit):
    seat = sit("121212", classic=True)
    for _ in range(2):
        seat.pick(1)
        assert (sit().moves, seat.tokens, seat.account.history.count()) == ("", 25, 1)
        assert seat.rewind()
        assert sit().moves == "121212"


def test_each_command_is_saved_with_its_time(sit):
    started = time.time()
    seat = sit("")
    seat.press(Power.FREEZE)
    seat.pick(4)
    times = [entry.time for entry in seat.table.match.log]
    assert [entry.time for entry in sit().table.match.log] == times
    assert started <= times[0] <= times[1] <= times[2] <= time.time()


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


def test_only_a_drop_that_might_yet_pay_is_claimed_and_it_notes_an_extra_turn(sit):
    seat = sit("4455")
    seat.press(Power.EXTRA_TURN)
    for column in (7, 3):
        seat.pick(column)
        seat.wait(0.5, think=False)
    assert [(c.column, c.extra_turn) for c in seat.store.claims.open_claims()] == [(6, True)]


def test_there_is_a_round_to_resume_from_the_first_save_on(sit):
    seat = sit(level=Level.HARD)
    assert not seat.account.matches.in_progress()
    seat.pick(4)
    assert sit().moves == "4"
    assert sit().table.match.credited_level is Level.HARD


@pytest.mark.parametrize(("powers", "pay"), [([], 0), ([Power.EXTRA_TURN], 1)])
def test_a_late_verdict_takes_the_extra_turn_into_account(sit, powers, pay):
    seat = sit("55745565334774532621")
    seat.press(*powers)
    before = seat.tokens
    seat.pick(2)
    seat.wait(0.1)
    assert seat.tokens == before + pay
