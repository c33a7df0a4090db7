"""What a drop pays in tokens, and that it pays once."""

import pytest

from game.ai.bots.levels import Level
from game.match.log import SeatBot
from game.rules.power import Power
from game.rules.side import Side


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


def test_a_verdict_that_comes_late_pays_only_a_best_move(sit):
    for column, pay in ((1, 0), (6, 1)):
        seat, paid = sit("4455"), []
        seat.claims.on_paid = paid.append
        seat.pick(column)
        seat.wait(1, think=False)
        assert seat.claims.pending
        seat.wait(0.1)
        assert (seat.tokens, len(paid), seat.claims.pending) == (20 + pay, pay, False)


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


def test_only_a_drop_that_might_yet_pay_is_claimed_and_it_notes_an_extra_turn(sit):
    seat = sit("4455")
    seat.press(Power.EXTRA_TURN)
    for column in (7, 3):
        seat.pick(column)
        seat.wait(0.5, think=False)
    assert [(c.column, c.extra_turn) for c in seat.store.claims.open_claims()] == [(6, True)]


@pytest.mark.parametrize(("powers", "pay"), [([], 0), ([Power.EXTRA_TURN], 1)])
def test_a_late_verdict_takes_the_extra_turn_into_account(sit, powers, pay):
    seat = sit("55745565334774532621")
    seat.press(*powers)
    before = seat.tokens
    seat.pick(2)
    seat.wait(0.1)
    assert seat.tokens == before + pay
