"""The other boards and Five in a Row, in a match."""

import pytest

from game.match.clock import CLOCKS
from game.rules.commands import Pick
from game.rules.fourdrop.moves import Move
from tests.scenes.house import sit_down
from tools.harness.pixels import pictured_board


@pytest.mark.parametrize(("size", "least"), [((360, 640), 38), ((640, 360), 40)], ids=str)
@pytest.mark.parametrize("board", ["8x7", "9x6"])
def test_a_finger_hits_every_cell_of_a_broad_board_in_a_small_window(launch, board, size, least):
    """A held move shows which column was hit, and leaves the board as it is."""
    game = sit_down(launch(size=size), "duel", board)
    game.app.stage.change_settings(confirm_moves=True)
    view = game.layout.board
    assert view.geometry.cell >= least
    for row in range(view.grid.rows):
        for column in range(view.grid.columns):
            off_centre = 0.4 if row % 2 else -0.4
            x, y = map(round, view.geometry.centre(column + off_centre, row + off_centre))
            game.do(f"tap {x},{y}")
            assert view.held_move == Move(column)
    game.app.stage.change_settings(confirm_moves=False)
    for column in range(view.grid.columns):
        x, y = map(round, view.geometry.centre(column, column % view.grid.rows))
        game.do(f"tap {x},{y}")
        game.skip()
    assert [move.column for move in view.table.state.line.moves] == [*range(view.grid.columns)]


@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=str)
def test_clocks_and_a_power_s_words_shrink_nothing_beside_a_broad_board(launch, size):
    game = sit_down(launch(size=size), "duel", "9x6", clock=CLOCKS[0])
    game.do("hover Pop")
    assert game.says("remove any top disc") and game.play_scene.screen.view.zoom == 1
    assert game.layout.board.geometry.cell >= 36


def test_keys_and_a_pad_reach_the_last_column_from_the_middle(launch):
    game = sit_down(launch(), "classic", "9x6")
    game.app.stage.change_settings(bindings={"keyboard.hint": "j"})
    game.do("pad a; settle; pad right; pad right; pad right; pad right; pad a; settle")
    game.do("key 8; settle; key 9; settle")
    assert game.game["board"][-18:] == "........Y" + "....R..RY"
    assert (game.game["size"], game.game["rules"]) == ([9, 6], "classic")


def test_five_in_a_row_starts_with_its_discs_and_never_speaks_of_four(launch):
    game = launch()
    game.do("key f2")
    sit_down(game, "five")
    assert pictured_board(game) == game.game["board"] == "R.......YY.......R" * 3
    assert game.game["rules"] == "five" and game.says("Five in a row wins.")
    game.do("key f3")
    said = game.state()["spoken"]
    assert {"Columns: 9. Rows: 6.", "Five in a row wins."} <= set(said)
    assert "Column 9: Red, Yellow, Red, Yellow, Red, Yellow, full" in said
    for column in "22334457":
        game.table.submit(game.table.state.turn, Pick(int(column) - 1))
    game.skip()
    assert game.game["result"] is None
    game.do("key 6; settle")
    said += game.state()["spoken"]
    assert "Five from column 2, row 1, to column 6, row 1." in said
    assert "four" not in " ".join(said + game.texts).lower()


def test_the_quick_round_names_no_board_and_no_rules(local):
    assert "board" in local.game and {"size", "rules"}.isdisjoint(local.game)
