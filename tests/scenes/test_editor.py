"""The board editor, by each device, and what becomes of a position that is set up in it."""

import pygame
import pytest

from game.match.setup import Player
from game.rules.fourdrop.typed_rounds import read_position
from tests.support import position_of

RED_TO_WIN = "classic-7/7/7/7/YYY4/RRR4-R"


@pytest.fixture
def editor(launch):
    game = launch("editor")
    game.do("settle")
    return game


def paste(game, text):
    pygame.scrap.put_text(text)
    game.do("click Paste; settle")


def test_duels_card_opens_it_and_the_position_outlasts_a_restart(launch):
    game = launch("duel")
    game.do("click Rules; click Editor; settle")
    game.drop("445")
    assert (game.game["board"], game.game["turn"]) == (position_of("445").cells, "Y")
    game = launch("editor")
    assert (game.game["board"], game.game["turn"]) == (position_of("445").cells, "Y")
    assert "Classic" in game.texts


@pytest.mark.parametrize(("presses", "columns", "rows"), [(2, 8, 7), (3, 9, 6)])
def test_a_finger_reaches_every_hole_of_a_large_board_on_a_phone(launch, presses, columns, rows):
    game = launch("editor", size=(360, 640))
    game.do("tap Board;" * presses + "tap Yellow")
    holes = [c["rect"] for label, c in game.controls.items() if label.startswith("Column")]
    assert len(holes) == columns * rows and min(min(rect[2:]) for rect in holes) >= 36
    for x, y, width, height in holes:
        game.do(f"tap {x + width // 2},{y + height // 2}")
    assert game.game["board"] == "Y" * columns * rows


def test_keys_and_a_pad_set_up_the_same_position(editor):
    editor.do("key 4; key 4; key b; key 5; key b; key 3; key 1; key b; key 1")
    assert editor.game["board"] == position_of("4453").cells
    editor.do("key r; key z")
    assert editor.game["board"] == position_of("4453").cells
    editor.do("key r; key 4")
    assert editor.game["board"] == "." * 42
    editor.do("pad y; pad y; pad a; pad a; pad y; pad right; pad a; pad y; pad left; pad left")
    editor.do("pad a")
    assert editor.game["board"] == position_of("4453").cells
    editor.do("pad x; settle")
    assert editor.scenes[-1] == "review"


def test_speech_names_each_hole_each_drop_and_what_is_wrong(editor):
    editor.do("click Rules; key f2; settle; key 4; settle")
    assert "Red, column 4, row 1." in editor.state()["spoken"]
    editor.do("key b; key up; key up")
    assert editor.state()["spoken"][-1] == "Column 4, row 3, empty"
    editor.do("key return")
    assert {"Red", "Column 4 has a floating disc"} <= set(editor.state()["spoken"])


@pytest.mark.parametrize(
    ("edits", "problem", "is_playable"),
    [
        ("click Yellow; click Column 6, row 3", "Column 6 has a floating disc", False),
        ("key 4", "Red has won", False),
        ("key 4; key 4", "both sides have a winning line", False),
        ("click Red; key 6; key 7", "Red has 5 and Yellow 3 discs", True),
        ("key 7; click To move", "Red is to move, but is a disc ahead", True),
    ],
)
def test_an_impossible_position_says_why(editor, edits, problem, is_playable):
    paste(editor, RED_TO_WIN)
    editor.do(f"{edits}; settle")
    assert editor.says(problem)
    editor.do("click Play; settle")
    assert editor.scenes[-1] == ("editor-play" if is_playable else "editor")


def test_pops_allow_any_counts_and_a_full_board(editor):
    full = "RRYYRR/YYRRYY/RRYYRR/YYRRYY/RRYYRR"
    paste(editor, f"popout6x5-{full}-Y")
    assert editor.controls["Play"]["enabled"] and not editor.says("Impossible")
    editor.do("click Rules; click Rules; click Rules")
    assert "Classic" in editor.texts and editor.says("the board is full")


def test_a_turn_through_the_rules_and_boards_loses_no_disc(editor):
    editor.drop("7777771")
    board = editor.game["board"]
    editor.do("click Board;" * 4 + "click Rules;" * 3 + "click Erase; click Column 1, row 1")
    assert editor.game["board"][-9] == "Y"  # Five in a Row's outer columns stay.
    editor.do("click Rules")
    assert editor.game["board"] == board


def test_a_copied_duel_is_read_back_with_its_chips_purses_and_side(editor):
    paste(editor, "duel8x7-8/8/8/8/8/8/8-R-2-3")
    editor.do("key 8; click Chip; click Column 2, row 2; click Column 2, row 1; click Red purse")
    editor.do("click Copy")
    code, shown = pygame.scrap.get_text(), editor.game
    assert code == "duel8x7-8/8/8/8/8/1C6/7R-Y-3-3"
    assert read_position(code) == editor.app.stage.top.position
    editor.do("click Clear")
    paste(editor, code)
    assert editor.game == shown


def test_a_set_up_win_resumes_and_is_reviewed_but_earns_nothing(launch):
    game = launch("editor")
    paste(game, RED_TO_WIN)
    tokens = game.account.profile.tokens
    game.do("click Play; click Start; settle")
    game = launch("home")
    game.do("settle; click Continue; settle")
    game.drop("4")
    assert game.game["result"] == "R" and not game.says("medal")
    account = game.account
    assert account.profile.tokens == tokens and not account.matches.has_beaten(Player(bot="easy"))
    assert (account.history.records().rounds.total(), account.history.records().streak) == (0, 0)
    game = launch("four-drop")
    game.do("click Play as Guest; click History; settle")
    assert game.says("Classic · set up")
    game.do("click Won against Easy AI; settle; key home; settle")
    assert game.game["board"] == read_position(RED_TO_WIN).cells


@pytest.mark.parametrize(("choices", "result"), [("", "R"), ("click Opponent;" * 4, None)])
def test_the_player_may_take_either_side_against_a_bot_or_a_friend(editor, choices, result):
    paste(editor, RED_TO_WIN)
    editor.do(f"click Play; {choices} click You play; click Start; settle")
    assert editor.game["result"] == result


@pytest.mark.parametrize("disguise", ["", "click Red purse;", "click Chip; click Column 1, row 5;"])
def test_the_position_of_an_open_match_gets_no_verdicts(editor, disguise):
    editor.drop("4453")
    editor.do("click Play; click Start; settle; key f1; click Leave; settle")
    editor.do(f"{disguise} click Analyze; settle")
    assert editor.says("unfinished round") and not editor.app.stage.top.board.verdicts()
