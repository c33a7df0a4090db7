"""Pop Out on the screen, by every device and by ear."""

from itertools import pairwise

import pytest

from game.match import pace
from game.match.seats import BOT_DELAY
from game.rules.commands import Pick
from game.rules.fourdrop.house_rules import house_variant
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.notation import parse_moves
from game.rules.side import Side
from game.scenes.board.animator import BoardAnimator
from tests.input.devices import Hands
from tests.scenes.house import drag, sit_down
from tools.harness.pixels import pictured_board

# All of these are on the 6×5 board.
GIFT = "3543665P5"
BOTH = "54423344513526P3"
FULL = "251314446421515416536333222665"


def line(moves):
    return parse_moves(moves, house_variant("pop-out", "6x5"))


@pytest.fixture
def table(launch):
    game = launch()
    return lambda moves, **options: sit_down(game, "pop-out", "6x5", moves, **options)


def heard(game, commands):
    game.do(commands)
    game.skip()
    return game.state()["spoken"]


def test_the_column_slides_down_behind_the_disc_that_leaves():
    sounds = []
    animator = BoardAnimator(lambda cue, _volume: sounds.append(cue))
    animator.apply(Moved.of(line("1112P1"), 4))
    frames = []
    for _ in range(9):
        frames.append([disc.row for disc in animator.picture().moving])
        animator.update(pace.POWER_SECONDS / 9)
    assert frames[0] == [0, 1, 2]
    assert frames[-1][0] < -1 and frames[-1][1] < 0.3
    for rows in zip(*frames, strict=True):
        assert list(rows) == sorted(rows, reverse=True)
    assert all(upper - lower >= 0.99 for rows in frames for lower, upper in pairwise(rows))
    animator.update(1)
    assert (sounds, animator.picture().moving) == (["pull", "clack_0", "clack_0"], [])


@pytest.mark.parametrize("moves", [GIFT, BOTH])
def test_only_the_winner_s_line_lights_up_once_the_column_has_landed(moves):
    played, animator = line(moves), BoardAnimator()
    animator.apply(Moved.of(played, len(played.moves) - 1))
    animator.update(pace.POWER_SECONDS - 0.01)
    assert not animator.picture().lights
    animator.update(3)
    lit = [disc for disc in animator.picture().discs if disc.opacity == 1]
    assert [disc.side for disc in lit] == [played.end.outcome.winner] * 4


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "pad"])
def test_the_button_and_a_column_pop_and_a_column_alone_drops(table, plug_in, device):
    game = table("12")
    hands = Hands(game, device, plug_in(game) if device == "pad" else None)
    hands.choose("Column 1", "Column 1", "Pop", "Column 1")
    assert game.game["board"] == pictured_board(game) == line("1211P1").end.cells
    assert (game.game["size"], game.game["rules"], "duel" in game.game) == (
        [6, 5],
        "pop-out",
        False,
    )


@pytest.mark.parametrize("touch", [False, True])
def test_only_one_s_own_bottom_disc_can_be_dragged_out(table, touch):
    game = table("1211")
    at = game.layout.board.geometry.centre
    for start, end in (((1, 0), (1, -0.8)), ((0, 1), (0, -0.8)), ((0, 0), (-1.5, -0.8))):
        drag(game, at(*start), at(*end), touch)
        assert game.game["board"] == line("1211").end.cells
    drag(game, at(0, 0), at(0, -0.8), touch)
    drag(game, at(1, 0), at(1, -0.2), touch)
    assert game.game["board"] == line("1211P12").end.cells


def test_a_dragged_column_falls_on_from_where_it_was_let_go(table):
    game = table("1211")
    board = game.layout.board
    at, let_go = board.geometry.centre, []
    game.table.listeners.append(lambda _event: let_go.append(board.animator.picture().moving))
    drag(game, at(0, 0), at(0, -0.8), touch=False)
    assert [disc.row for disc in let_go[-1]] == pytest.approx([-0.7, 0.3, 1.3])


def test_a_wrong_pop_says_why_and_costs_nothing(table):
    game = table("")
    game.do("key p")
    assert game.says("The bottom row has no disc that you can pop")
    game.drop("12")
    game.do("key p; key 2")
    assert game.says("That disc in column 2 is your opponent’s")
    game.do("key escape; key 2; settle")
    assert game.game["board"] == line("122").end.cells


def test_on_a_full_board_the_player_is_told_to_pop(table):
    game, must = table(FULL), "The board is full, so you must pop a disc"
    assert game.says(must) and must in heard(game, "key f2")
    assert heard(game, "key 2")[0] == must
    game.do("key p; key 2; settle")
    assert game.game["board"] == line(f"{FULL}P2").end.cells


@pytest.mark.parametrize(
    ("moves", "result", "words"),
    [(GIFT, "R", "That pop completed a line for Red."), (BOTH, "R", "Both sides have a line")],
)
def test_a_result_that_a_pop_brings_is_explained(table, moves, result, words):
    game = table(moves[:-2])
    said = " ".join(heard(game, f"key f2; key p; key {moves[-1]}"))
    assert (game.game["result"], game.says(words)) == (result, True)
    assert f"pops column {moves[-1]}. Four from column" in said and words in said


def test_a_second_occurrence_warns_and_a_third_draws(table):
    game, warning = table("12P1"), "This position has come up twice. A third time is a draw."
    assert not game.says(warning)
    assert warning in heard(game, "key f2; key p; key 2") and game.says(warning)
    game.do("key 1; settle; key 2; settle; key p; key 1; settle; key p; key 2; settle")
    assert game.game["result"] == "draw" and game.says("same position three times")
    assert not game.says(warning)


def test_a_bot_s_pop_is_no_purchase_and_takes_no_longer_than_a_drop(table):
    game = table(FULL[:-1], bot="easy", first=Side.YELLOW)
    game.do("key f2; settle")
    assert game.table.submit(Side.RED, Pick(int(FULL[-1]) - 1))
    while game.table.playing_out:
        game.do("wait 50")
    for _ in range(round(BOT_DELAY / 0.05) + 2):
        game.do("wait 50")
        assert not game.says("buys")
    assert not game.table.state.line.moves[-1].drops
    assert "buys" not in " ".join(game.state()["spoken"])
