"""A new player starts gently, and is shown the way back to where they were."""

import pytest

from game.modes.puzzles.library import easy_daily_puzzle
from game.store.store import Store


def test_a_first_daily_puzzle_is_the_easy_one(launch):
    game = launch()
    game.do("click Daily puzzle")
    assert game.app.stage.top.goal.puzzle == easy_daily_puzzle(game.app.stage.today())


def test_continue_leads_to_the_gauntlet_until_something_else_is_played(launch):
    launch("race").do("click Modes; click Gauntlet; click Play; click I start")
    game = launch()
    game.do("click Continue")
    assert (game.scenes[-1], "Resume" in game.controls) == ("gauntlet", True)
    game = launch("four-drop")
    game.do("click Play as Guest; click 2 Player Local; key 4; click Home; click Continue")
    assert game.scenes == ["four-drop"]


def test_a_bout_is_reviewed_in_the_parlor_and_continue_leads_on_to_the_next(launch):
    game = launch("four-drop", size=(360, 640))
    game.do("type Maximiliana Wolfe; key return; click Tour; click Play")
    game.play_both_sides("1212121")
    assert game.says("Red wins the round!")
    bout = game.app.stage.top
    game.do("wait 2000; click Review; settle")
    assert game.says("Missed block")  # Not the winner's own first drop, which only search faults.
    game.do("click Try moves")
    assert (game.app.stage.top.skin, game.app.stage.top.look) == (bout.skin, bout.look)
    game.do("click Back; click Back; click Next round")
    game.play_both_sides("71212131")
    game = launch()
    game.do("click Continue")
    assert (game.scenes[-1], game.says("Puddle")) == ("tour", True)


def test_an_error_in_a_lost_position_is_no_turning_point(local):
    local.drop("4142434")
    local.do("click Review; settle; key end; settle")
    assert local.says("The clearest error was move 6.")


def test_a_first_bout_says_the_aim_and_its_menu_says_the_rules(launch):
    game = launch()
    game.do("click Play the Tour; settle; click Play; settle")
    assert game.says("across, up or diagonally")
    game.play_both_sides("1234")
    assert not game.says("across, up or diagonally")
    game.do("click Menu; click How to play; wait 100")
    assert game.says("with no powers, hints or undo")


@pytest.mark.parametrize(("button", "keeps"), [("Keep my progress", True), ("Sign In", False)])
def test_a_guest_who_has_played_may_keep_it_under_a_name(launch, button, keeps):
    assert "Keep my progress" not in launch("four-drop").controls
    launch("tour").do("click Play; settle; key 4; settle")
    game = launch("four-drop")
    game.do(f"click {button}")
    assert game.says("empty")
    game.do(f"type Mia; click {button}")
    assert game.game["player"] == "Mia"
    assert ("Continue" in launch().controls) is keeps


def test_a_guest_who_has_taken_a_name_in_another_window_is_not_renamed(launch, tmp_path):
    launch("tour").do("click Play; settle; key 4; settle")
    game = launch("four-drop")
    with Store(tmp_path) as other:
        other.player().rename("Bo")
    game.do("type Mia; click Keep my progress")
    assert game.account.profiles.all_names() == ["Bo", "Mia"]
