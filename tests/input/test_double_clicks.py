"""The second half of a double click or tap acts on nothing but what the first did."""

import pygame
import pytest

from tools.harness.xvfb import wait_for

EMPTY = "." * 42


def centre(game, label, right=0):
    left, top, width, height = next(c for n, c in game.controls.items() if label in n)["rect"]
    return f"{left + width // 2 + right},{top + height // 2}"


@pytest.fixture
def menu(launch):
    game = launch("four-drop")
    game.do("click Play as Guest; settle")
    return game


@pytest.mark.parametrize(("press", "gap"), [("click", 0.1), ("click", 220), ("tap", 500)])
@pytest.mark.parametrize(
    ("before", "label"),
    [
        ("", "Play vs AI"),
        ("click Duel; settle", "Start"),
        ("click 2 Player Local; key 1; settle; click Menu; settle", "Resume Game"),
    ],
)
def test_a_double_click_that_opens_the_board_drops_no_disc(menu, before, label, press, gap):
    menu.do(before)
    inside = pygame.Rect(menu.controls[label]["rect"]).inflate(-16, -16)
    middle = pygame.Rect([side // 2 for side in menu.state()["size"]], (1, 1))
    spot = "{},{}".format(*middle.clamp(inside).topleft)
    menu.do(f"{press} {spot}")
    board = menu.game["board"]
    columns = (pygame.Rect(menu.controls[f"Column {n}"]["rect"]) for n in range(1, 8))
    assert any(column.collidepoint(*map(int, spot.split(","))) for column in columns)
    menu.do(f"wait {gap}; {press} {spot}; settle")
    assert menu.game["board"] == board


@pytest.mark.parametrize("between", ["wait 520", "settle", "wait 0", "wait 100; key left"])
def test_a_click_that_is_no_second_half_counts(menu, between):
    spot = centre(menu, "2 Player Local")
    menu.do(f"click {spot}; {between}; click {spot}; settle")
    assert menu.game["board"] != EMPTY


def test_a_scripts_click_on_a_label_always_counts(local):
    spot = centre(local, "Column 4")
    local.do("click Menu; settle")
    local.do(f"hover {spot}; click Close; wait 300; click Column 4; settle")
    assert local.game["board"] != EMPTY


def test_clicking_on_and_on_gets_through(menu):
    spot = centre(menu, "2 Player Local")
    menu.do(f"click {spot}; wait 300; click {spot}; wait 300; click {spot}; settle")
    assert menu.game["board"].count("R") == 1


def test_a_double_click_that_opens_a_card_does_not_close_it(local):
    spot = centre(local, "Settings")
    local.do(f"click {spot}; wait 400; click {spot}; settle")
    assert local.scenes[-1] == "settings"


def test_a_column_that_takes_a_buttons_place_on_one_screen_is_not_pressed(local):
    local.drop("1212121")
    local.do("resize 360x640; wait 2000")
    left, top, _, height = local.controls["Play Again"]["rect"]
    spot = (left + 9, top + height - 1)
    local.do("click {0},{1}; wait 450; click {0},{1}; settle".format(*spot))
    assert pygame.Rect(local.controls["Column 1"]["rect"]).collidepoint(spot)
    assert local.game["board"] == EMPTY


def test_two_quick_presses_on_one_control_both_count(local):
    local.app.stage.change_settings(fast_drops=True)
    spot = centre(local, "Column 4")
    local.do(f"click {spot}; wait 480; click {spot}; settle; click Settings; settle")
    assert local.game["board"].count(".") == 40
    spot = centre(local, "Dark theme")
    local.do(f"tap {spot}; wait 100")
    assert local.app.stage.settings.dark_theme
    local.do(f"tap {spot}")
    assert not local.app.stage.settings.dark_theme


def test_quick_taps_on_neighbouring_keys_type_both_but_a_slip_does_not(launch):
    game = launch("four-drop")
    game.do("type A; click Keyboard; settle")
    left, top, *_ = game.controls["w"]["rect"]
    game.do(f"tap {left - 14},{top + 20}; wait 150; tap {left + 10},{top + 20}; settle")
    game.do(f"tap {left - 8},{top + 20}; wait 150; tap {left + 2},{top + 20}")
    assert "Aqwq" in game.texts


def test_a_double_tap_on_a_field_types_nothing_on_the_keyboard_that_it_opens(launch):
    game = launch("four-drop")
    game.do("settle")
    field = game.app.stage.top.screen.entry.rect
    game.do(f"tap {field.centerx},{field.centery}; wait 300; tap {field.centerx},{field.centery}")
    assert (game.scenes[-1], game.app.stage.scenes[-2].text) == ("keyboard", "")


def test_a_real_double_click_drops_no_disc_and_the_next_click_does(launch, desktop):
    game = launch("four-drop", size=(900, 620), folder=desktop.folder)
    spot = centre(game, "2 Player Local").split(",")
    with desktop.game("--size", "900x620", enters=False):
        desktop.xdo("mousemove", "--window", desktop.window, *spot)
        desktop.xdo("click", "--repeat", 2, "--delay", 300, 1)
        wait_for(desktop.shows_the_board)
        desktop.until_moves("7", "key", "7")
        desktop.point_at(0.5, 0.5)
        desktop.until_moves("74", "click", 1)
