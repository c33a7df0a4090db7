"""A commit waits for the disk, so a turn of the main loop makes one at most."""

import sqlite3
from contextlib import closing

from game.store import files
from game.store.awards import LAST_PLAYED
from game.store.store import Store
from tools.benchmarks.plays import click


def commits_so_far(folder):
    """By SQLite's own count, in the file's header."""
    return int.from_bytes((folder / files.SAVE_NAME).read_bytes()[24:28])


def test_no_turn_on_the_way_to_a_table_makes_two_commits(launch, tmp_path):
    app = (game := launch()).app
    app.stage.change_settings(reduced_motion=True)
    app.stage.store.database.is_paced = True
    most, last = 0, commits_so_far(tmp_path)
    for _ in click(app, "after-hours", "first choice", "offer 0", "play"):
        app.turn(0.1)
        most, last = max(most, commits_so_far(tmp_path) - last), commits_so_far(tmp_path)
    assert (game.scenes[-1], most) == ("table", 1)
    assert {"seen draft", "seen chips"} <= game.account.awards.held()


def test_the_first_change_after_a_mark_ahead_is_one_commit(tmp_path):
    with Store(tmp_path) as store:
        store.database.mark_ahead()
        before = commits_so_far(tmp_path)
        store.profiles.named("Ada")
        assert commits_so_far(tmp_path) == before + 1


def test_a_mark_ahead_gives_way_to_another_windows_lock(tmp_path):
    with Store(tmp_path) as store, closing(sqlite3.connect(tmp_path / files.SAVE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        store.database.mark_ahead()
        other.rollback()
        before = commits_so_far(tmp_path)
        store.profiles.named("Ada")
        assert (commits_so_far(tmp_path), store.database.notices) == (before + 2, [])


def test_a_note_that_waits_is_seen_by_a_reader_and_outlasts_the_exit(tmp_path):
    with Store(tmp_path) as store:
        awards = store.account(store.profiles.named("Ada")).awards
        store.database.is_paced = True
        awards.choose(LAST_PLAYED, "tour")
        assert awards.choices() == {LAST_PLAYED: "tour"}
        awards.note_seen("seen draft")
        assert "seen draft" not in awards.held()
    with Store(tmp_path) as store:
        assert "seen draft" in store.account(store.profiles.named("Ada")).awards.held()
