"""Damage is found, kept out of the backups, and told to the player."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from game.ai.bots.levels import Level
from game.modes.puzzles.library import counts_for_streak, streak
from game.store import backups, files, inspection, seal
from game.store.history import History
from game.store.puzzles import PuzzleProgress
from game.store.store import Store
from game.text.notices import notice_text
from tests.match.sitting import keep, quick_match
from tests.store.test_faults import earn, tokens, tokens_on_disk, told
from tools.benchmarks.saves import FAILED, flip_bits


@pytest.fixture
def folder(tmp_path):
    """The backup has 17 tokens, and the save 18."""
    with Store(tmp_path / "game") as store:
        store.profiles.sign_in("Ada")
        earn(store, "first", 7)
        ada = store.account(store.profiles.signed_in)
        keep(ada, quick_match(ada.player, "1212121", Level.EASY))
        keep(ada, quick_match(ada.player, "44"))
        PuzzleProgress(store.database, store.profiles.signed_in).note_solved(
            "a", None, date.today()
        )
    with pytest.raises(ZeroDivisionError), Store(tmp_path / "game") as store:
        earn(store, "second")
        raise ZeroDivisionError
    return tmp_path / "game"


def edit(folder, script):
    with closing(sqlite3.connect(folder / "saves.db")) as connection:
        connection.executescript(script)


def look(folder):
    with Store(folder) as store:
        profile = store.profiles.named("Ada")
        History(store.database, profile).newest(5)
        PuzzleProgress(store.database, profile).solved_days()
        store.account(profile).matches.in_progress()
        return tokens(store), told(store)


def test_flipped_bits_never_crash_or_change_a_profile_or_a_balance(tmp_path):
    outcomes = flip_bits(tmp_path, 30)
    assert outcomes["restored"] and not FAILED & outcomes.keys()


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE profiles SET name = CAST(x'41ff' AS TEXT)",
        "UPDATE profiles SET name = 'Adc'",
        "UPDATE profiles SET tokens = 'many'",
        "UPDATE profiles SET tokens = 19",
        "UPDATE token_changes SET amount = 'one' WHERE key = 'first'",
        "DELETE FROM profiles",
        "DROP TABLE puzzles",
        "ALTER TABLE rounds RENAME moves TO mover",
        *(f"PRAGMA user_version = {version}" for version in (-1, 0, 1, 2, 259)),
    ],
)
def test_a_save_that_fails_gives_way_to_the_backup_that_a_crash_left_alone(folder, script):
    edit(folder, script)
    balance, said = look(folder)
    assert (balance, "restored" in said, look(folder)) == (17, True, (17, ""))


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE rounds SET moves = x'31'",
        "UPDATE rounds SET moves = '44'",
        "UPDATE rounds SET moves = CAST(x'ff' AS TEXT)",
        "UPDATE rounds SET finished = 9e999",
        "UPDATE rounds SET level = 'hare'",
        "UPDATE rounds SET accuracy = 'high'",
        "UPDATE rounds SET profile = 'nobody'",
        "UPDATE daily_puzzles SET day = NULL",
        "UPDATE daily_puzzles SET day = 0",
        "UPDATE commands SET command = 'rewind 9' WHERE number = 2",
        "UPDATE commands SET command = 'hint 8' WHERE number = 2",
        "UPDATE commands SET command = 'waited 9e999' WHERE number = 2",
        "UPDATE open_matches SET profile = 'nobody'",
        "UPDATE open_matches SET setup = printf('%.99999c', '[')",
        "INSERT INTO seats VALUES ('none', '', '', '', '', '', '', 0, '')",
        "INSERT INTO races SELECT id, id, 0, '1', 'R', NULL, 'R', 'R', '', 'x', NULL FROM profiles",
        "INSERT INTO claims SELECT 'key', id, 'cells', 99, 0 FROM profiles",
        "INSERT INTO settings VALUES ('bindings', printf('%.99999c', '['))",
        "UPDATE settings SET value = '\"nobody\"' WHERE name = 'signed_in'",
    ],
)
def test_one_bad_row_is_set_aside_and_costs_no_other_progress(folder, script):
    edit(folder, script)
    balance, said = look(folder)
    assert (balance, "damaged" in said, look(folder)) == (18, True, (18, ""))


def test_a_header_that_forbids_writing_is_damage(folder):
    with (folder / "saves.db").open("r+b") as file:
        file.seek(18)
        file.write(b"\6")
    assert "restored" in look(folder)[1]


def test_one_backup_a_day_is_kept_and_the_newest_good_one_restored(folder):
    for day in range(1, 9):
        for visit in "ab":
            os.utime(folder / backups.NEWEST_NAME, (day * 86400, day * 86400))
            with Store(folder) as store:
                earn(store, f"{day}{visit}")
    kept = backups.newest_first(folder)
    assert len(kept) == 1 + backups.DATED_COUNT
    for path in (folder / "saves.db", *kept[:2]):
        path.write_bytes(b"garbage")
    assert tokens_on_disk(folder) == 18 + 2 * 6


def test_a_sealed_save_is_judged_only_once_others_have_changed_it(folder, monkeypatch):
    monkeypatch.setattr(seal, "LARGE_BYTES", 0)
    look(folder)
    with monkeypatch.context() as patch:
        patch.setattr(inspection, "judge", lambda *_: pytest.fail("judged again"))
        with Store(folder) as store:
            earn(store, "third")
            store.database.update(1)
            earn(store, "fourth")
            killed = shutil.copytree(folder, folder.with_name("killed"))
        assert look(folder) == (20, "")
        after_the_kill = Store(killed)
        assert tokens(after_the_kill) == 20
    after_the_kill.close()
    with monkeypatch.context() as patch:
        patch.setattr(inspection, "judge", lambda *_: pytest.fail("judged again"))
        assert look(killed) == (20, "")
    with Store(folder):
        edit(folder, "UPDATE profiles SET tokens = 99")
    edit(killed, "UPDATE profiles SET tokens = 99")
    for balance, said in (look(folder), look(killed)):
        assert (balance, "restored" in said) == (20, True)


def test_damage_that_a_launch_after_a_kill_lets_by_reaches_no_backup(folder, monkeypatch):
    monkeypatch.setattr(seal, "LARGE_BYTES", 0)
    with Store(folder) as store:
        earn(store, "third")
        killed = shutil.copytree(folder, folder.with_name("killed"))
    save = killed / "saves.db"
    times = save.stat()
    save.write_bytes(save.read_bytes().replace(b"Ada", b"Adc"))
    os.utime(save, ns=(times.st_atime_ns, times.st_mtime_ns))
    Store(killed).close()
    balance, said = look(killed)
    assert (balance, "restored" in said) == (17, True)


def test_a_lock_at_launch_is_noticed_to_be_gone_without_a_write(folder, monkeypatch):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.05)
    with closing(sqlite3.connect(folder / "saves.db")) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        store = Store(folder)
        earn(store, "while locked")
        store.database.update(1)
        assert (tokens(store), "locked" in notice_text(store.not_saving())) == (19, True)
    with store:
        store.database.update(1)
        assert (store.database.not_saving, tokens_on_disk(folder)) == (None, 19)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not delete an open file")
@pytest.mark.parametrize("delete", [shutil.rmtree, lambda folder: (folder / "saves.db").unlink()])
def test_a_save_deleted_in_mid_play_is_written_again(folder, delete):
    with Store(folder) as store:
        earn(store, "before")
        delete(folder)
        store.database.update(1)
        assert "deleted" in told(store)
        earn(store, "after")
    assert look(folder) == (20, "")


def test_copies_that_a_kill_cut_short_are_removed(folder):
    for name in ("saves.backup.7.partial", "saves.backup.7.partial-journal", "saves.7.partial"):
        (folder / name).touch()
    look(folder)
    assert not list(folder.glob("*partial*"))


def test_rounds_of_two_players_neither_add_to_the_best_streak_nor_break_it(tmp_path):
    won, lost = "1212121", "71212121"
    with Store(tmp_path) as store:
        profile = store.profiles.named("Ada")
        for played in [(won, Level.EASY), (lost, None), (won, Level.HARD), *[(won, None)] * 3]:
            keep(ada := store.account(profile), quick_match(ada.player, *played))
        assert History(store.database, profile).records().best_streak == 2


@pytest.mark.parametrize("wrong", [5, 10, 400])
def test_a_puzzle_solved_under_a_future_date_does_not_hold_up_the_streak(wrong):
    first = date(2027, 3, 1)
    days = [first, first + timedelta(wrong)]
    for today in (first + timedelta(passed) for passed in range(1, 14)):
        days += [today] * counts_for_streak(days, today)
        assert streak(days, today) > (today - first).days
    assert streak(days, today) == 14
