"""A variant that the game does not ship needs no code: here it is data, and nothing else."""

from random import Random

from msgspec import json

from game.match.mode import Mode
from game.match.setup import Player, Setup
from game.modes.duel import DUEL
from game.rules.fourdrop.typed_rounds import read_round
from game.rules.fourdrop.variant import Variant
from game.rules.side import Side
from game.store.store import Store
from game.ui.clipboard import read_clipboard

SQUARES = """{
  "name": "Squares",
  "grid": {"columns": 9, "rows": 6},
  "chips": 5,
  "turn_limit": 90,
  "red": {
    "line": 9,
    "shapes": [["##", "##"]],
    "discs": ["a1"],
    "purse": 1,
    "incomes": {"chip": 2, "edge": 1},
    "powers": [{"power": "freeze", "price": 1, "ices": true},
               {"power": "pop", "price": 7, "effect": "remove"}]
  },
  "yellow": {"line": 9, "shapes": [["##", "##"]], "discs": ["i1"]}
}"""


def press(game, *labels):
    for label in labels:
        game.do(f"click {label}")
        game.skip()


def is_a_square(cells):
    (column, row), *_ = cells
    return cells == [(column + x, row + y) for x in (0, 1) for y in (0, 1)]


def test_a_bot_plays_it_and_it_is_saved_resumed_reviewed_and_pasted(launch, tmp_path):
    variant = json.decode(SQUARES, type=Variant)
    with Store(tmp_path) as store:
        store.profiles.sign_in("Ada")
        account = store.account(store.profiles.signed_in)
        setup = Setup(DUEL, variant, account.player, Player(bot="hard"))
        account.matches.add(Mode(Random(1)).new_match(setup))

    game = launch()
    press(game, "Continue")
    assert game.says("Custom: Squares · one round")
    assert game.game["board"][-9:] == "R.......Y"
    assert [label for label in game.controls if " — " in label] == ["Freeze — 1", "Pop — 7"]
    press(game, "Freeze — 1", "Column 9")
    left = game.game
    assert (len(left["board"]), left["board"].count("Y"), left["board"][-10]) == (54, 2, "R")
    assert left["duel"]["purses"]["R"] >= 1  # The edge has paid for the Freeze.

    game = launch()
    press(game, "Continue")
    assert game.game == left
    for column in "191919282828":
        if not game.game["result"]:
            game.drop(column)
    ended = game.game
    assert ended["result"] == "Y"

    press(game, "Review")
    assert game.scenes[-1] == "review"
    assert game.says("Missed block")
    press(game, "Copy code")
    line = read_round(code := read_clipboard())
    assert (line.variant, line.end.cells) == (variant, ended["board"])
    assert is_a_square(list(variant.grid.cells_of(line.end.shapes_of(Side.YELLOW)[0])))

    elsewhere = launch("four-drop", folder=tmp_path / "another machine")
    press(elsewhere, "Play as Guest", "History", "Paste code")
    elsewhere.do(f"type {code}; key return; settle; key end; settle")
    assert (elsewhere.scenes[-1], elsewhere.game["board"]) == ("review", ended["board"])
