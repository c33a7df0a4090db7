"""A slip of the hand, or of the machine, costs the player nothing."""

import pytest

from tests.support import DRAWN_ROUND, position_of

BRING_BACK = "Bring the round back"


@pytest.mark.parametrize("columns", ["1212121", DRAWN_ROUND])
@pytest.mark.parametrize("press", ["click Play Again", "key return", "pad a"])
def test_a_late_press_does_not_wipe_the_ending(local, columns, press):
    local.drop(columns[:-1])
    local.do(f"key {columns[-1]}; wait 400; {press}; wait 600; {press}")
    assert local.game["board"] == position_of(columns).cells
    local.do(f"settle; {press}")
    assert local.game["board"] == "." * 42


@pytest.mark.parametrize(
    "slip", ["click Reset", "click 2P", "click Menu; click Play vs AI", "click Reset; click 2P"]
)
def test_an_abandoned_round_can_be_brought_back_and_pays_nothing_twice(local, launch, slip):
    local.drop("445")
    before = local.game
    local.do(f"click Freeze; {slip}; settle")
    assert local.game["board"] == "." * 42
    local.do(f"click {BRING_BACK}; settle")
    assert (local.game, "2P: Local" in local.controls) == (before, True)
    assert not local.says("armed") and BRING_BACK not in local.controls
    assert launch("four-drop").game == before


@pytest.mark.parametrize("going_on", ["wait 8100", "key 1"])
def test_the_offer_ends_with_time_or_with_a_move(local, going_on):
    local.do("click Reset")
    assert BRING_BACK not in local.controls
    local.do("key 4; settle; click Reset; settle")
    assert BRING_BACK in local.controls
    local.do(going_on)
    assert BRING_BACK not in local.controls


@pytest.mark.parametrize("option", ["Rules", "Red starts"])
def test_resuming_says_that_a_changed_option_waits_for_the_next_round(local, option):
    local.do(f"key 4; settle; click Menu; click {option}; click Resume")
    assert local.says("from the next round")
    local.do("click Menu; click 2 Player Local")
    assert not local.says("from the next round")


@pytest.mark.parametrize("press", ["pad x", "tap +1"])
def test_race_names_no_key_to_a_player_without_a_keyboard(race, press):
    race.do(press)
    assert race.says("Tip: Settings has a Mute switch.")


def test_a_finished_race_is_nobodys_turn(race):
    race.do("key 1; settle;" * 6)
    assert (race.says("Game over"), race.says("Turn: ")) == (True, False)
