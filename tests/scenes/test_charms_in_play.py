"""Charms at a table: shelves, acts, marks, prices and speech."""

import pytest
from msgspec.structs import replace

from game.match.clock import TimeControl
from game.render.board import BoardPicture
from game.render.shape_marks import hole_mark, mark_threats
from game.render.threat_marks import strokes_of
from game.rules.fourdrop.charms import charmed
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.purses import turns_to_wage
from game.rules.side import Side
from game.scenes.board.plates import Plate
from game.scenes.play.charms import _RULE_ID, CharmsPanel
from game.scenes.play.shelf import badge_id
from game.text import charms_in_play as text
from game.ui.metrics import TOUCH
from tests.speech.listener import Listener
from tools.harness.charmed import play, sit_with, sit_with_ten


def position(red_hand, yellow_hand, red, yellow, purses=(0, 0)):
    variant = charmed(tuple(red_hand.split()), tuple(yellow_hand.split()))
    discs = (variant.grid.named(names.split()) for names in (red, yellow))
    return Position(*discs, Side.RED, variant, purses=purses)


def purses(game):
    plates = (node for node, _ in game.play_scene.screen.placed if isinstance(node, Plate))
    return {plate.side.value: plate.purse for plate in plates}


def labels(game):
    return next(p for p in game.play_scene.panels if isinstance(p, CharmsPanel)).flares.labels


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1000, 520), (1280, 720)])
def test_ten_charms_and_seven_powers_fit_with_clocks_on_any_board(launch, size):
    game = launch(size=size)
    for board in ("7x6", "9x6"):
        sit_with_ten(game, board=board, clock=TimeControl(3, 2), best_of=5)
        screen = game.play_scene.screen
        assert screen.view.zoom == 1
        assert all(screen.rect_of(badge_id(side, 4)) for side in Side)
        pressed = [c for label, c in game.controls.items() if " — " in label or "Charms" in label]
        assert len(pressed) == 9
        assert min(min(control["rect"][2:]) for control in pressed) >= TOUCH


def test_a_charm_is_told_on_hover_and_opened_by_a_press(launch):
    game = sit_with(launch(), "window bouncer", "glue", rule="pillar")
    point = "{},{}".format(*game.play_scene.screen.rect_of(badge_id(Side.RED, 1)).center)
    game.do(f"hover {point}")
    assert game.says("Bouncer: +2 when your disc fills")
    game.do(f"click {point}; settle")
    assert (game.scenes[-1], game.app.stage.top.title()) == ("charm", "Bouncer")
    game.do("key escape; settle; click Pillar; settle")
    assert game.says("Two stones stand")


def test_a_pad_reaches_a_shelf_which_is_not_in_the_way_of_the_powers(launch):
    game = sit_with(launch(size=(360, 640)), "window", "glue")
    screen = game.play_scene.screen
    game.do("pad down")
    assert " — " in screen.focused.control.label
    game.do("pad up; pad a; settle")
    assert game.app.stage.top.title() == "Window"
    game.do("pad b; settle; pad b")
    assert (game.scenes[-1], screen.focused.control.label) == ("match", "Column 4")


@pytest.mark.parametrize("is_still", [False, True])
def test_pay_is_named_and_reaches_the_purse_when_it_has_flown(launch, is_still):
    game = launch()
    game.app.stage.change_settings(reduced_motion=is_still)
    sit_with(game, "stacker wallflower", "", "1 4")
    game.do("wait 3000")
    before = purses(game)["R"]
    game.do("click Column 1; wait 750")
    assert labels(game) == ["Stacker +1", "Wallflower +1"]
    assert purses(game)["R"] == before + 2 * is_still
    game.do("settle; wait 0")
    assert purses(game)["R"] == before + 2
    game.do("wait 3000")
    assert (labels(game), game.play_scene.moving) == ([], False)


def test_savings_glue_and_the_rule_of_the_table_light_up(launch):
    game = sit_with(launch(), "cold_snap", "", "F1")
    assert labels(game) == ["Cold Snap saves 2"]
    sit_with(game, "corkscrew", "glue", "1 2")
    game.do("click Pop; click Column 2; wait 50")
    assert labels(game) == ["Glue holds"]
    sit_with(game, "", "", "1 2 3 4 5 6 7", rule="payday")
    assert labels(game) == ["Payday +3"]


def test_buttons_and_the_card_show_present_prices(launch):
    game = sit_with(launch(), "cold_snap cover_charge", "anvil", "F1 4")
    assert "Freeze — 2" in game.controls
    assert not game.says("1 of 3")
    game.do("click Menu; settle; click Prices; settle")
    assert game.texts[game.texts.index("Anvil") + 1] == "5"


def test_only_urgent_shapes_are_traced_when_there_are_many():
    crowded = position("tee", "carousel", "b1 c1 b2 c2", "a1 f1 g1 a2 g2 a3 g3 b3")
    holes = [(Side.RED, (3, 1), False), (Side.YELLOW, (4, 0), True), (Side.YELLOW, (2, 2), True)]
    holes += [(Side.YELLOW, hole, hole == (1, 3)) for hole in ((5, 2), (2, 3), (1, 3))]
    marks, traced = {hole_mark(*each) for each in holes}, []
    for aimed in (None, 3):
        mark_threats(picture := BoardPicture(), crowded, aimed)
        assert marks <= set(picture.overlays)
        traced.append(len(set(picture.overlays) - marks))
    assert traced == [3, 4]


def test_a_wrapped_line_leaves_by_one_side_and_enters_by_the_other():
    grid = Grid()
    leaving, entering = strokes_of(grid, grid.named(["f1", "g2", "a3", "b4"]))
    assert (leaving[0], entering[1]) == ((5, 0), (1, 3))
    assert leaving[1][0] > 6.5
    assert entering[0][0] < -0.5


@pytest.mark.parametrize(
    ("charm", "red", "yellow", "purse", "warning"),
    [
        ("heist", "c1", "a1 b1 d1", 6, "Bo could win next turn with Steal, in column 3."),
        ("heist", "c1", "a1 b1 d1", 5, ""),
        ("", "c1", "a1 b1 d1", 6, ""),
        ("heist", "g1", "a1 b1 c1", 6, "After a drop in column 4, Bo could win with Steal."),
        ("encore", "g1", "a1 b1", 5, "Bo could win next turn with Extra Turn, in column 3."),
    ],
)
def test_a_win_that_the_other_side_can_buy_is_warned_of(charm, red, yellow, purse, warning):
    assert text.power_warning(position("", charm, red, yellow, (0, purse)), "Bo") == warning


def test_the_turn_limit_is_announced_as_it_nears():
    start = position("", "", "", "")
    said = [text.turns_left(replace(start, turns=turns)) for turns in (59, 60, 69)]
    assert said == ["", "10 turns are left before a draw.", "1 turn is left before a draw."]


def test_speech_has_hands_acts_marks_and_prices(launch):
    ear = Listener(game := launch())
    ear.press("f2")
    sit_with(game, "window stacker", "nest_egg", rule="open_tab")
    said = ear.do("wait 0")
    assert {"Red holds Window, Stacker.", "Nest Egg pays Yellow 2."} <= set(said)
    assert ear.has_heard("Rule of the table: Open Tab")
    play(game, "3 7 4 F7")
    assert "Freeze now costs Yellow 4." in ear.do("wait 0")
    mark = "Red would win at column 4, row 2, by Window."
    assert {"Stacker pays Red 1.", mark} <= set(ear.press("3"))
    asked = ear.press("t")
    assert {mark, "Yellow holds Nest Egg."} <= set(asked)
    assert any(words.startswith("Prices for Yellow: Freeze 4") for words in asked)


def test_the_countdown_of_wages_ends_when_they_are_paid(launch):
    game, due = sit_with(launch(), "wages", "wages"), []
    for column in "1212343456":
        due.append("".join(str(turns_to_wage(game.table.state.position, side)) for side in Side))
        play(game, column)
        assert game.table.state.position.purse(Side.RED) == 2 + (len(due) > 6)
    assert " ".join(due) == "44 34 33 23 22 12 11 41 44 34"


def test_glue_lights_once_when_a_bot_could_afford_what_it_stops(launch):
    game = sit_with(launch(), "glue", "nest_egg", bot="easy")
    play(game, "4 1")
    game.skip()
    assert "Glue holds" in labels(game)
    game.do("wait 3000")
    play(game, "4 1")
    game.skip()
    assert "Glue holds" not in labels(game)


def test_a_bridge_is_traced_over_its_gap():
    grid = Grid(7, 6)
    strokes = strokes_of(grid, grid.named(["a1", "b1", "e1", "f1"]))
    assert [ends for ends in strokes if ends[0][1] == ends[1][1] == 0] == [
        ((0, 0), (1, 0)),
        ((4, 0), (5, 0)),
    ]


def test_payday_is_counted_down_on_its_badge(launch):
    game, shown = sit_with(launch(), "", "", rule="payday"), ""
    for column in "1212343456":
        shown += str(game.play_scene.screen.widgets[_RULE_ID].control.countdown)
        play(game, column)
        game.do("wait 100")
    assert shown == "4433221144"
    game.do("hover Payday; wait 100")
    assert game.says("Payday pays Red after 3 more turns.")
