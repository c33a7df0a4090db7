import sqlite3
from contextlib import closing

import pygame
from pixels import pictured_board

from tests.store.test_faults import FIXTURES
from tests.support import position_of

LOST_BY_YELLOW = "4734443433255113515"


def paste(game, code):
    pygame.scrap.put_text(code)
    game.do("click Menu; click History; click Paste code; click Paste; click Review")


def test_review_opens_at_the_turning_point_and_steps_and_scrubs(local):
    local.drop(LOST_BY_YELLOW)
    local.do("click Review; settle")
    assert (
        local.says("Turning point: Blunder")
        and local.says("Yellow’s column")
        and local.says("Accuracy")
    )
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


def test_a_round_in_progress_gets_no_free_verdicts(local):
    local.drop("4453")
    assert "Review" not in local.controls
    paste(local, "4453")
    assert (local.scenes[-1], local.says("still being played")) == ("paste", True)
    local.do("key ctrl+a; type 44; key return; click Try moves")
    assert local.says("Win ")
    local.drop("35")
    assert not local.says("Win ") and not local.says("Loss ")


def test_a_bad_code_changes_nothing(local):
    before = local.game
    paste(local, "44x")
    assert (local.says("Move 3"), local.scenes[-1], local.game) == (True, "paste", before)


def test_history_lists_the_newest_first_and_reads_one_page_of_10000(local):
    store = local.app.stage.store
    insert = """INSERT INTO rounds
        VALUES (?, ?, 1e9, '71212121', 'hard', 'Y', 0, 0, 0, 0, NULL, 'R', NULL, NULL)"""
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
    insert = (
        "INSERT INTO rounds VALUES (?, ?, 1e9, '1212121', ?, ?, 0, ?, 0, 0, NULL, 'R', NULL, NULL)"
    )
    rows = [(str(n), store.profiles.signed_in, *row) for n, row in enumerate(rounds)]
    store.database.write(lambda connection: connection.executemany(insert, rows))
    local.do("click Home; click Race;" + "key 1; settle;" * 6 + "click Show me why; settle")
    assert local.says("No move gave it away") and local.says("You lose")
    local.do("click Home; click Four Drop; click Profile")
    assert [text for text in local.texts if text.startswith("Medal")] == ["Medal: Easy"]
    assert {"Best streak: 2", "1 won, 1 lost, 0 drawn", "Race to 21: 0 won, 1 lost"} <= set(
        local.texts
    )
    assert local.says("% lately")


def test_retry_stops_praising_once_the_round_is_lost_again(local):
    local.drop("4433552")
    local.do("click Review")
    assert local.says("The numbers show how Red wins.")
    scene = local.app.stage.top
    local.do(f"click Retry; key {scene.review.better_moves(scene.index)[0].column + 1}; settle")
    assert local.says("That wins.")
    while not local.game["result"]:
        local.drop(str(local.game["board"].index(".") % 7 + 1))
    assert (local.says("AI wins!"), local.says("That wins.")) == (True, False)
