import sqlite3
from contextlib import closing
from random import Random

import pygame
import pytest

from game.render.board import HOLE, BoardGeometry
from game.render.canvas import square
from game.render.power_marks import LabelMark
from game.ui.layout import Panel
from game.ui.metrics import BOLD, Viewport
from tests.support import ROOT, position_of, random_line
from tools.harness.pixels import pictured_board

FIXTURES = ROOT / "tests" / "store" / "fixtures"
LOST_BY_YELLOW = "4734443433255113515"

INSERT_ROUND = """INSERT INTO rounds
    (id, profile, finished, moves, level, result, used_powers, used_hints, accuracy) VALUES"""


def paste(game, code):
    pygame.scrap.put_text(code)
    game.do("click Menu; click History; click Paste code; click Paste; click Review")


def test_review_opens_at_the_turning_point_and_steps_and_scrubs(local):
    local.drop(LOST_BY_YELLOW)
    local.do("click Review; settle")
    assert local.says("Turning point: ") and local.says("Accuracy")
    index = local.app.stage.top.index
    assert local.game["board"] == position_of(LOST_BY_YELLOW[:index]).cells
    local.do("key right; click Next move; pad lb; settle")
    assert local.game["board"] == position_of(LOST_BY_YELLOW[: index + 1]).cells
    left, top, width, _ = local.controls["Moves"]["rect"]
    local.do(f"tap {left + width - 3},{top + 9}; settle")
    assert pictured_board(local) == position_of(LOST_BY_YELLOW).cells
    local.do("click Copy code")
    assert pygame.scrap.get_text() == LOST_BY_YELLOW


def test_retry_takes_a_wrong_move_back_plays_on_after_a_right_one_and_pays_nothing(local):
    local.drop(LOST_BY_YELLOW)
    tokens = local.game["tokens"]
    local.do("click Review")
    scene = local.app.stage.top
    board, better = local.game["board"], scene.review.better_moves(scene.index)[0].column
    local.do(f"click Retry; key {LOST_BY_YELLOW[scene.index]}; settle")
    assert (local.says("Try again"), local.game["board"]) == (True, board)
    local.do(f"key {better + 1}; settle")
    assert local.game["board"].count(".") == board.count(".") - 2
    local.do("click Back; click Try moves; key 7; settle; key 7; settle; click Undo")
    assert local.game["board"].count(".") == board.count(".") - 1
    local.do("click Back; click Back; click Profile")
    assert (local.game["tokens"], local.texts[local.texts.index("Games") + 1]) == (tokens, "1")


def test_the_wheel_home_end_and_the_lists_move_through_the_round(local):
    local.drop("4142434")
    local.do("click Review; settle")
    scene = local.app.stage.top
    assert (scene.index, local.says("Move 6: Missed block")) == (5, True)
    for notches, index in ((2, 3), (-1, 4), (-9, 7)):
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))
        local.do("settle")
        assert scene.index == index
    local.do("key home")
    assert local.game["board"] == "." * 42
    local.do("click Move 6: Missed block")
    assert scene.index == 5
    local.do("key end")
    assert local.game["result"] == "R"
    local.do("click All moves; settle; click Move 2")
    assert (local.scenes[-1], scene.index) == ("review", 1)


def test_an_error_is_played_out_retried_with_reasons_and_linked_to_its_lesson(local):
    local.drop("4142434")
    local.do("click Review; settle; click Play it out; settle")
    assert pictured_board(local) == local.game["board"] == position_of("4142434").cells
    local.do("click Rewind; click Retry; settle; key 7; settle")
    assert local.says("Red threatened four in column 4") and local.says("Try again")
    local.do("key 4; settle")
    assert local.says("play on against the bot")
    local.do("key escape; settle; click Lesson; settle")
    assert local.scenes[-2:] == ["review", "lesson"]


def test_the_profile_lists_errors_and_works_old_accuracies_out_again(local):
    store = local.app.stage.store
    insert = f"{INSERT_ROUND} (?, ?, 1e9, ?, 'easy', 'Y', 0, 0, 100)"
    codes = ["Y4142434"] * 3 + ["Y4455362"]
    rows = [(str(n), store.profiles.signed_in, code) for n, code in enumerate(codes)]
    store.database.write(lambda connection: connection.executemany(insert, rows))
    formula = "INSERT OR REPLACE INTO choices VALUES (?, 'accuracy formula', '2')"
    store.database.write(lambda connection: connection.execute(formula, rows[0][1:2]))
    local.do("click Profile; settle")
    assert local.says("3 times · rarer: 2, then 1")
    assert all(0 <= row[0] < 100 for row in store.database.read("SELECT accuracy FROM rounds"))
    local.do("click Missed block; settle")
    assert local.scenes[-1] == "lesson"


@pytest.mark.parametrize("cell", [30, 44, 90])
def test_the_hints_label_covers_no_disc(window, cell):
    board, font = BoardGeometry(0, 8 * cell, cell), Viewport((1280, 720)).font(BOLD)
    for seed in range(20):
        position = random_line(Random(seed), length=24).positions[-2]
        discs = tuple(position.grid.cells_of(position.taken))
        bodies = [square(board.centre(*disc), HOLE * cell) for disc in discs]
        for column in position.open_columns:
            label = LabelMark(column, position.height(column), "Column 4", font, avoids=discs)
            assert label.tag(board).collidelist(bodies) == -1


def test_review_says_whose_error_it_is_and_how_each_column_ends(local):
    paste(local, "1272627")
    local.do("settle; key end; click Previous move; settle")
    assert local.says("Red’s error") and local.says("Missed block · Red")
    assert "Move 7: Missed block · Red" in local.controls
    assert local.texts.count("Red loses in 1 move") == 6
    local.do("click Try moves; settle")
    assert local.app.stage.top.in_play().verdicts[0] == "Red loses in 1 move"


def shows_verdicts(game):
    return game.says(" wins in ") or game.says(" loses in ")


@pytest.mark.parametrize("code", ["4453", "4435"])
def test_a_game_through_an_open_round_opens_and_only_that_position_is_withheld(local, code):
    local.drop("445")
    assert "Review" not in local.controls
    paste(local, code)
    local.do("key home; click Next move; click Next move; settle")
    assert shows_verdicts(local)
    local.do("click Next move; settle")
    assert local.says("No verdicts here") and not shows_verdicts(local)
    assert not local.app.stage.top.in_play().verdicts
    assert not any(local.controls[aid]["enabled"] for aid in ("Retry", "Play it out", "Lesson"))
    local.do("click All moves; settle")
    assert "Move 4" in local.controls
    local.do("click Move 3; settle; click Try moves; settle")
    assert shows_verdicts(local)
    local.do(f"key {code[2]}")
    for _ in range(12):
        assert not shows_verdicts(local)
        local.do("wait 50")
    assert local.says("Your unfinished round")
    local.drop("1")
    assert shows_verdicts(local)


def test_the_reason_for_an_error_does_not_show_how_to_win_an_open_round(local):
    local.drop("4451")
    paste(local, "44513")
    local.do("key end; click Previous move; click Previous move; settle")
    assert local.says("The reason would show") and not local.controls["Play it out"]["enabled"]
    assert len(local.app.stage.top.pointed_out()) == 1
    local.do("click Retry; settle; key 1; settle")
    assert local.says("The reason would show")


def test_the_bot_of_a_retry_makes_no_move_in_an_open_round(local):
    local.drop("414244")
    paste(local, "4142434")
    local.do("key end; click Previous move; click Previous move; click Retry; settle")
    local.do("key 4; settle; wait 3000; settle")
    assert (local.game["board"], local.says("stops here")) == (position_of("414244").cells, True)
    assert not local.says("Thinking")
    local.do("click Start over; settle")
    assert local.says("Find the better move")


def test_a_long_round_is_copied_and_pasted_whole(local):
    code = f"powers-{'4P4' * 500}1212121"
    paste(local, code)
    pygame.scrap.put_text("")
    local.do("click Copy code")
    assert (local.scenes[-1], pygame.scrap.get_text()) == ("review", code)
    assert len(local.app.stage.toast.text) < 50


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 720)])
def test_no_toast_covers_the_screen(launch, size):
    game = launch(size=size)
    game.do("settle")
    lower = (0, size[1] // 2, *size)
    before = game.picture().crop(lower).tobytes()
    for words in ("W" * 10**6, "word " * 500, "a\n" * 500):
        game.app.stage.notify(words)
        assert game.picture().crop(lower).tobytes() == before


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
def test_a_short_toast_covers_the_whole_of_a_neon_title(launch, size):
    game = launch("puzzles", size)
    game.do("settle; key m; wait 100")
    game.picture()
    stage = game.app.stage
    note = next(rect for node, rect in stage.toast.screen.placed if isinstance(node, Panel))
    title = stage.top.screen.rect_of("title")
    assert note.bottom == title.bottom and note.width >= min(title.width, 600)


def test_a_bad_code_changes_nothing(local):
    before = local.game
    paste(local, "44x")
    assert (local.says("Move 3"), local.scenes[-1], local.game) == (True, "paste", before)


def test_history_lists_the_newest_first_and_reads_one_page_of_10000(local):
    store = local.app.stage.store
    insert = f"{INSERT_ROUND} (?, ?, 1e9, '71212121', 'hard', 'Y', 0, 0, NULL)"
    rows = [(str(number), store.profiles.signed_in) for number in range(10_000)]
    store.database.write(lambda connection: connection.executemany(insert, rows))
    local.drop("1212121")
    local.do("click Menu; click History")
    assert [label for label in local.controls if label != "Close"][:2] == [
        "2P: Red won",
        "Lost to Hard",
    ]
    local.do("click Previous page; click Lost to Hard")
    assert (local.scenes[-1], local.says("Accuracy")) == ("review", True)


def test_a_first_version_round_can_be_reviewed(launch, tmp_path):
    with closing(sqlite3.connect(tmp_path / "saves.db")) as connection:
        connection.executescript((FIXTURES / "version-1.sql").read_text(encoding="utf-8"))
    game = launch("four-drop")
    game.do("click History; click 2P: Red won")
    assert game.says("Turning point")


def test_classic_rules_and_who_starts_are_options_in_the_menu(launch):
    game = launch("four-drop")
    game.do("click Play as Guest; click Rules; click Red starts; click Play vs AI; settle")
    start = game.game["board"]
    assert (start.count("Y"), "Pop — 4" in game.controls) == (1, False)
    game.do("key 1; settle; key z")
    game = launch("four-drop")
    game.do("click Resume")
    assert (game.game["board"], game.says("Assisted")) == (start, True)
    game.do("click Redo")
    assert game.game["board"].count(".") == 39


def test_the_profile_gives_medals_only_for_unassisted_wins(local):
    store = local.app.stage.store
    rounds = [("easy", "R", 0), ("hard", "R", 1), ("hard", "Y", 0), ("easy", "R", 0)]
    insert = f"{INSERT_ROUND} (?, ?, 1e9, '1212121', ?, ?, 0, ?, NULL)"
    rows = [(str(n), store.profiles.signed_in, *row) for n, row in enumerate(rounds)]
    store.database.write(lambda connection: connection.executemany(insert, rows))
    local.do("click Home; click Race;" + "key 1; settle;" * 6 + "click Show me why; settle")
    assert local.says("No move gave it away") and local.says("You lose")
    local.do("click Home; click Four Drop; click Profile")
    assert [text for text in local.texts if text.startswith("Medal:")] == ["Medal: Easy"]
    assert {"Best streak: 2", "1 win"} <= set(local.texts)
    assert local.texts[local.texts.index("Race to 21") + 1] == "0 wins"
    assert local.says("% lately")


def test_retry_stops_praising_once_the_round_is_lost_again(local):
    local.drop("4433552")
    local.do("click Review")
    assert local.says("Allowed an open three")
    scene = local.app.stage.top
    local.do(f"click Retry; key {scene.review.better_moves(scene.index)[0].column + 1}; settle")
    assert local.says("That wins in ")
    while not local.game["result"]:
        local.drop(str(local.game["board"].index(".") % 7 + 1))
    assert (local.says("AI wins!"), local.says("That wins.")) == (True, False)
