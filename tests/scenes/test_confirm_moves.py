"""With Confirm moves on, a first press shows a move and a second makes it."""

import pygame
import pytest

from game.modes.puzzles.library import all_puzzles
from tests.input.devices import Hands
from tests.scenes.house import drag, sit_down
from tests.scenes.test_puzzles import open_puzzle
from tools.harness.pixels import pictured_board

EMPTY = "." * 42


def confirming(game):
    game.app.stage.change_settings(confirm_moves=True)
    return game


def moves(game):
    return "".join(map(str, game.table.state.line.moves))


def test_the_switch_is_off_at_first_and_is_remembered(local, launch):
    assert not local.app.stage.settings.confirm_moves
    local.do("click Menu; click Settings; click Confirm moves")
    assert launch().app.stage.settings.confirm_moves


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "pad"])
def test_another_column_moves_the_disc_and_the_same_one_drops_it(local, plug_in, device):
    hands = Hands(confirming(local), device, plug_in(local) if device == "pad" else None)
    hands.choose("Column 2", "Column 3")
    assert local.game["board"] == EMPTY and pictured_board(local)[-7:] == "..R...."
    hands.choose("Column 3", "Column 3")
    assert moves(local) == "3" and local.says("Press again to drop in column 3, row 2.")


@pytest.mark.parametrize("back", ["key escape", "pad b"])
def test_back_clears_the_move_then_the_power_and_only_then_opens_the_menu(launch, back):
    game = sit_down(confirming(launch()), "pop-out", moves="12")
    game.do("key f2; key p; key 1")
    assert "Press again to pop column 1." in game.state()["spoken"]
    game.do(back)
    assert "Move canceled." in game.state()["spoken"] and game.table.state.armed
    game.do(f"key 1; {back}; {back}")
    assert (moves(game), game.table.state.armed, game.scenes[-1]) == ("12", (), "match")
    game.do(back)
    assert game.scenes[-1] == "match-menu"


def test_arming_a_power_needs_the_move_confirmed_afresh(local):
    confirming(local).do("key 1; key 1; settle; key 1; key p; key 1")
    assert moves(local) == "1" and local.says("Press again to pop column 1, row 1.")
    local.do("key 1; settle")
    assert moves(local) == "1P1"


def test_a_refusal_comes_at_the_first_press(launch):
    game = sit_down(confirming(launch()), "five")
    game.do("key 1")
    assert game.says("Column 1 is full") and not game.says("Press again")


def test_a_dragged_pop_waits_too(launch):
    game = sit_down(confirming(launch()), "pop-out", moves="12")
    at = game.layout.board.geometry.centre
    drag(game, at(0, 0), at(0, -0.8), touch=True)
    assert moves(game) == "12"
    game.do("tap Column 1")
    assert moves(game) == "12P1"


@pytest.mark.parametrize("press", ["click", "tap"])
def test_a_double_click_makes_one_move(launch, press):
    game = sit_down(confirming(launch(size=(360, 640))), "classic", "9x6")
    x, y = map(round, game.layout.board.geometry.centre(4, 2))
    game.do(f"{press} {x},{y}; wait 120; " * 3 + "settle")
    assert moves(game) == "5"


def test_try_moves_needs_no_second_press(local):
    confirming(local)
    pygame.scrap.put_text("4453")
    local.do("click Menu; click History; click Paste code; click Paste; click Review; settle")
    local.do("key home; click Try moves; settle; key 4; settle")
    assert local.game["board"].count("R") == 1


def test_a_puzzle_s_try_waits_for_its_second_press(launch):
    game, puzzle = confirming(launch("four-drop")), all_puzzles()[0]
    game.do("click Play as Guest; click Puzzles; settle")
    open_puzzle(game, puzzle)
    before, key = game.game["board"], f"key {puzzle.first_move.column + 1}"
    game.do(f"{key}; settle")
    assert game.game["board"] == before
    game.do(key)
    assert game.game["board"] != before
