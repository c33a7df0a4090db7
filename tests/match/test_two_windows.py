"""A window that is behind the save is told so, and catches up."""

from game.ai.bots.levels import Level
from game.match.record import RoundRecord
from game.rules.events import Rewound
from game.rules.fourdrop.powers import Power
from game.rules.fourdrop.round import CLASSIC_RULES

BEHIND = "another window"


def test_a_power_that_the_other_window_cancelled_is_not_used_for_free(sit):
    one = sit("12")
    one.press(Power.STEAL)
    sit().press(Power.STEAL)
    one.pick(2)
    assert (BEHIND in one.refusal, one.moves, one.state.armed, one.tokens) == (True, "12", (), 20)


def test_a_power_that_the_other_window_armed_is_not_lost(sit):
    one, other = sit("12"), sit()
    one.press(Power.STEAL)
    one.table.close()
    other.pick(7)
    assert (other.moves, other.table.shop.armed, other.tokens) == ("12", [Power.STEAL], 14)


def test_a_reset_refunds_what_the_other_window_armed(sit):
    one, other = sit("12"), sit()
    one.press(Power.STEAL)
    other.table.start(RoundRecord())
    assert (other.moves, other.tokens, sit().moves) == ("", 20, "")


def test_the_other_windows_moves_are_not_overwritten(sit):
    one, other = sit(""), sit()
    for column in "12345671":
        one.pick(int(column))
        one.wait(0.5, think=False)
    other.pick(4)
    assert (BEHIND in other.refusal, other.moves) == (True, "12345671")
    other.pick(4)
    assert sit().moves == "123456714"


def test_a_round_that_the_other_window_finished_is_scored_and_paid_once(sit):
    one, other = sit("121212"), sit()
    one.pick(1)
    other.pick(1)
    assert (other.moves, other.tokens, other.account.history.count()) == ("", 25, 1)


def test_the_round_after_one_finished_elsewhere_keeps_its_rules_bot_and_first_side(sit):
    one, other = sit("Y7121213", level=Level.EASY, rules=CLASSIC_RULES), sit()
    one.pick(1)
    assert Rewound() in other.pick(1)
    record = other.table.record
    assert (other.moves, record.rules, record.level) == ("Y", CLASSIC_RULES, Level.EASY)
