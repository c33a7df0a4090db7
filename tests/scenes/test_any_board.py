"""Rules that the game does not ship are drawn, played, spoken and reviewed like those it does."""

import pygame
import pytest

from game.input.actions import Action, Context, Device
from game.input.bindings import Bindings
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.notation import parse_moves, write_line
from game.rules.fourdrop.variant import Incomes, PowerSpec, SideRules, Variant
from game.rules.power import Power
from tools.harness.pixels import pictured_board

SQUARES = SideRules(
    line=5,
    shapes=(("##", "##"),),
    purse=2,
    incomes=Incomes(edge=1),
    powers=(PowerSpec(Power.FREEZE, 2, ices=True),),
)
GRIDS = [Grid(6, 5), Grid(8, 7), Grid(9, 6)]
MISSED_SQUARE = "2536253"  # Yellow's last move leaves Red's square open.


def review(game, line):
    pygame.scrap.put_text(write_line(line))
    game.do("click Menu; click History; click Paste code; click Paste; click Review; settle")


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_every_column_takes_a_key_and_a_click_and_no_other_does(local, grid):
    variant, last = Variant("Squares", grid, SQUARES), grid.columns
    review(local, parse_moves("1", variant))
    local.do("key home; click Try moves; settle")
    assert [name for name in local.controls if name.startswith("Column")][-1] == f"Column {last}"
    local.do(f"key {last}; settle; click Column {last}; settle; click Freeze — 2; key 1; settle")
    end = parse_moves(f"{last}{last}F1", variant).end
    for missing in range(last + 1, 10):
        local.do(f"key {missing}; settle")
    assert (local.game["board"], local.game["duel"]["ice"]) == (end.cells, 1)
    local.do("click Undo; settle")
    assert pictured_board(local) == parse_moves(f"{last}{last}", variant).end.cells
    local.do("key f2; settle; key w; settle")
    assert local.state()["spoken"][-1] == f"Row 1: {'empty, ' * (last - 1)}Red"


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_a_missed_square_is_explained_and_retried(local, grid):
    review(
        local, parse_moves(MISSED_SQUARE, Variant("Squares", grid, SideRules(5, SQUARES.shapes)))
    )
    local.do("key end; click Previous move; settle")
    assert local.says("Red wins in column 3.") and not local.says("four")
    local.do("click Previous move; settle")
    assert local.says("Missed block") and local.says("This move lets Red win in column 3.")
    local.do("click Retry; settle; key 1; settle")
    assert local.says("Try again")
    local.do("click Back; click Try moves; key 1; settle; key f2; settle; key 3; settle")
    holes = "column 2, row 1; column 2, row 2; column 3, row 1; column 3, row 2"
    assert f"The winning discs: {holes}." in local.state()["spoken"]


def test_a_key_that_was_given_away_is_not_also_a_columns():
    bindings = Bindings({"keyboard.hint": "8", "keyboard.add_1": "9"})
    assert bindings.action(Device.KEYBOARD, "8", Context.FOUR_DROP) is Action.HINT
    assert bindings.name(Device.KEYBOARD, Action.COLUMN_8) is None
    assert bindings.action(Device.KEYBOARD, "9", Context.FOUR_DROP) is Action.COLUMN_9
    assert bindings.action(Device.KEYBOARD, "9", Context.RACE) is Action.ADD_1
