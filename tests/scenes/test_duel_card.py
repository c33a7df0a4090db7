"""The options of Duel's card, and where they show afterwards."""

import pytest

from game.render.gl import Gl
from game.rules.commands import Concede
from game.rules.fourdrop.house_rules import rule_set_of
from game.rules.side import Side
from game.scenes.parlor import board_preview
from tests.ui.lettering import Recorder, text_faults


@pytest.fixture
def card(launch):
    game = launch("duel")
    game.do("settle")
    return game


def value(game, option):
    return game.app.stage.top.screen.widgets[option.lower()].control.value


def values(game, option, count):
    found = []
    for _ in range(count):
        found.append(value(game, option))
        assert found[-1] in game.texts
        game.do(f"click {option}")
    return found


def test_each_click_moves_an_option_on(card):
    assert values(card, "Board", 4) == ["7×6", "6×5", "8×7", "9×6"]
    assert values(card, "Clock", 4) == ["Off", "1+1", "3+2", "10+5"]
    favours = ("starts", "+1 disc", "+3 purse")
    handicaps = [f"{side} {favour}" for side in ("Red", "Yellow") for favour in favours]
    assert values(card, "Handicap", 7) == ["None", *handicaps]
    assert values(card, "Rules", 4) == ["Duel", "Classic", "Pop Out", "Five in a Row"]
    shown = [value(card, option) for option in ("Rules", "Board", "Clock", "Handicap")]
    assert shown == ["Duel", "7×6", "Off", "None"]


def test_rules_pass_over_a_choice_that_they_lack_and_it_returns_with_other_rules(card):
    card.do("click Board" + "; click Handicap" * 3 + "; click Rules" * 3 + "; click Board")
    assert (value(card, "Board"), value(card, "Handicap")) == ("9×6", "None")
    assert card.says("the board is always 9×6") and not card.controls["Board"]["enabled"]
    card.do("click Rules")
    assert (value(card, "Board"), value(card, "Handicap")) == ("6×5", "Red +3 purse")


def test_the_choices_are_remembered_and_named_in_play_on_home_and_in_history(card, launch):
    card.do("click Rules; click Rules; click Board; click Board; click Clock; click Clock")
    card.do("click Handicap; " * 4 + "settle")
    game = launch("duel")
    game.do("settle; click Two players; click Yellow; click New player; type Bo; key return")
    game.do("settle; click Start; settle")
    assert game.says("Pop Out 8×7 · round 1 of 3 · Yellow +1 disc")
    assert game.game["board"] == "." * 48 + "...Y...."
    game.table.submit(Side.RED, Concede())
    assert launch_says(launch, "home", "settle", "Pop Out 8×7 · 0–1")
    words = "3+2 · Pop Out 8×7 · resigned · handicap: Yellow +1 disc"
    opening = "type Guest; key return; settle; click History; settle"
    assert launch_says(launch, "four-drop", opening, words)


def launch_says(launch, scene, commands, words):
    game = launch(scene)
    game.do(commands)
    return game.says(words)


@pytest.mark.parametrize(("clicks", "has_medal"), [(0, True), (1, False)])
def test_a_win_with_a_handicap_brings_no_medal(card, clicks, has_medal):
    card.do("click Rules" + "; click Handicap" * clicks)
    assert card.says("A win earns no medal.") != has_medal
    card.do("click Start; settle")
    card.play_both_sides("1212121")
    assert ("Medal: Easy" in map(str, card.layout.gains())) == has_medal


def test_each_rule_set_has_its_lesson(card):
    for rules in ("duel", "classic", "pop-out", "five"):
        card.do("click Lesson; settle")
        assert rule_set_of(card.app.stage.top.board.animator.position.variant) == rules
        card.do("key escape; settle; click Rules")


@pytest.mark.parametrize("scene", ["duel", "network"])
def test_the_pictured_board_can_be_made_out_in_a_middling_window(launch, monkeypatch, scene):
    game, cells = launch(scene), []
    monkeypatch.setattr(
        board_preview, "draw_board", lambda _canvas, _picture, board, *_: cells.append(board.cell)
    )
    for size in ("800x600", "700x560", "600x600", "880x540"):
        game.do(f"resize {size}; settle")
        cells.clear()
        game.picture()
        assert min(cells) >= 14, size


def test_a_narrow_plate_with_no_purse_still_says_whose_turn_it_is(card):
    card.do("click Rules; click Clock; click Start; settle; resize 790x600; settle")
    recorder = Recorder(Gl(card.window.context))
    assert not list(text_faults(card.app.stage.top, recorder, lambda _: False))
    recorder.release()
    assert "Your turn" in recorder.texts
