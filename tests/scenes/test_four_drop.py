import pytest

from tests.support import DRAWN_ROUND, position_of
from tools.harness.pixels import brightness, colour_name, pictured_board

EMPTY = "." * 42


def test_the_way_in_and_back(launch):
    game = launch()
    game.do("click Four Drop")
    assert (game.scenes, game.says("Welcome to Four Drop")) == (["four-drop", "sign-in"], True)
    game.do("click Play as Guest; click Play vs AI")
    assert (game.scenes, game.says("Your turn — Red")) == (["four-drop"], True)
    game.do("click Home")
    assert (game.scenes, game.state()["game"]) == (["home"], None)


def test_the_status_follows_a_turn_against_the_bot(versus):
    versus.do("click Column 4")
    assert versus.says("AI’s turn")
    versus.do("wait 500")
    assert versus.says("AI thinking…")
    versus.do("settle")
    assert versus.says("Your turn — Red")
    assert sorted(versus.game["board"].replace(".", "")) == ["R", "Y"]


def test_a_win_is_announced_when_its_disc_lands(local):
    local.drop("121212")
    local.do("click Column 1; wait 50")
    assert local.says("Your turn — Red") and not local.says("Play again")
    local.do("wait 300")
    assert local.says("Red wins!")


def test_the_bot_can_win(versus):
    versus.do("click Bot")
    assert "Bot: Hard" in versus.controls
    while not versus.game["result"]:
        versus.drop(str(versus.game["board"].index(".") % 7 + 1))
    assert versus.says("AI wins!")


@pytest.mark.parametrize(
    ("columns", "result", "status"),
    [
        ("1212121", "R", "Red wins!"),
        ("71212121", "Y", "Yellow wins!"),
        (DRAWN_ROUND, "draw", "Draw — board full!"),
    ],
)
def test_a_round_ends_and_stays_on_the_board(local, columns, result, status):
    local.drop(columns + "5")
    assert (local.game["result"], local.says(status)) == (result, True)
    assert local.game["board"] == position_of(columns).cells
    local.do("click Play Again; settle")
    assert local.game["board"] == pictured_board(local) == EMPTY


def test_play_again_takes_the_focus_from_the_board(local):
    local.drop("1212121")
    assert local.controls["Play Again"]["focused"]


def test_only_the_winning_discs_get_the_white_stroke(local):
    local.drop("1212121")
    local.do("wait 4000")
    picture, board = local.picture(), local.layout.board.geometry
    stroked = [
        (column, row)
        for column in range(2)
        for row in range(6)
        if min(picture.getpixel(board.centre(column + 0.425, row))) > 235
    ]
    assert stroked == [(0, row) for row in range(4)]


def test_twenty_clicks_and_keys_during_a_fall_make_one_move(local):
    local.do(
        "click Column 4;" + "click Column 2; key 3; wait 30;" * 10 + "settle; hover 1,1; wait 600"
    )
    assert local.game["board"] == pictured_board(local) == position_of("4").cells


def test_hover_shows_a_preview_and_a_highlight(local):
    local.do("hover 1,1; wait 500")
    board = local.layout.board.geometry
    before = local.picture()
    local.do("hover Column 2; wait 500")
    after, between_holes = local.picture(), board.centre(1.4, 2.5)
    assert brightness(after, between_holes, 1) > brightness(before, between_holes, 1) + 10
    red, green, _ = after.getpixel(board.centre(1, 6.2))
    assert red > green + 60


def test_a_disc_falls_behind_the_plate(local):
    board, through_hole, over_plate = local.layout.board.geometry, set(), set()
    local.do("key 1")
    for _ in range(14):
        local.do("wait 25")
        picture = local.picture()
        through_hole.add(colour_name(picture.getpixel(board.centre(0, 4))))
        over_plate.add(colour_name(picture.getpixel(board.centre(0, 4.5))))
    assert (through_hole, over_plate) == ({".", "R"}, {"."})


def test_arrows_enter_and_number_keys_drop(local):
    local.do("key left; key return; settle; key 7; settle; key [2]; settle")
    assert local.game["board"] == position_of("372").cells


def test_a_full_column_refuses_and_keeps_the_turn(local):
    local.drop("1111111")
    assert (local.says("Column 1 is full"), local.game["turn"]) == (True, "R")


def test_the_mode_button_resets_and_the_bot_button_does_not(versus):
    versus.drop("4")
    board = versus.game["board"]
    versus.do("click Bot")
    assert versus.game["board"] == board
    versus.do("click 1P: vs AI")
    assert versus.game["board"] == EMPTY
    assert "2P: Local" in versus.controls
    assert not any(label.startswith("Bot") for label in versus.controls)


@pytest.mark.parametrize("way_out", ["click Reset", "click 1P; click 2P"])
def test_no_bot_move_lands_after_a_restart_on_any_frame(versus, way_out):
    for frame in range(0, 60, 2):
        versus.do(f"key 4; wait {frame * 16}; {way_out}; wait 1000")
        assert versus.game["board"] == EMPTY


def test_a_card_pauses_the_bot_and_the_click_that_closes_it_drops_nothing(versus):
    versus.do("key 4; click Menu; wait 5000")
    assert versus.game["board"].count("Y") == 0
    versus.do("click Close; settle; click Menu")
    board = versus.game["board"]
    versus.do("resize 1280x1000")  # So that the board reaches out from behind the menu.
    x, y = versus.layout.board.geometry.centre(0, 6)
    versus.do(f"click {x:.0f},{y:.0f}; settle")
    assert (versus.scenes, versus.game["board"]) == (["four-drop"], board)


def test_a_drawable_twice_the_window_keeps_corners_and_clicks_right(launch):
    game = launch("four-drop", (800, 600), density=2)
    game.do("click Play as Guest; click 2 Player Local; settle")
    left, top, width, height = game.controls["Column 7"]["rect"]
    assert left + width < 800 and top + height < 600
    game.do(f"click {left + width - 2},{top + height - 2}; settle; hover 1,1; wait 1500")
    assert game.game["board"] == pictured_board(game) == position_of("7").cells
    picture = game.picture()
    assert picture.size == (1600, 1200)
    assert all(min(picture.getpixel((x, y))) > 150 for x in (0, 1599) for y in (0, 1199))


def test_a_double_click_does_not_press_what_appears_under_it(launch):
    game = launch("four-drop")
    game.do("settle; click 740,401; wait 120; click 740,401; settle")
    assert (game.scenes[-1], "Red starts" in game.controls) == ("menu", True)
