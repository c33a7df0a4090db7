import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from game.match.rewards import TokenChange
from game.rules.fourdrop.notation import write_line
from game.store import files, schema
from game.store.history import History
from game.store.profiles import apply_change
from game.store.store import Store
from game.text.notices import notice_text
from tests.support import ROOT

FIXTURES = Path(__file__).parent / "fixtures"
FIXTURE_TOKENS = {
    1: (14, 7),
    6: (14, 7),
    7: (14, 7),
    8: (15, 8),
    9: (15, 8),
    10: (15, 8),
}  # The balance and the tokens earned, or else 17 and 10.


def earn(store, key, amount=1):
    """Says whether the change was taken."""
    ada, change = store.profiles.named("Ada"), TokenChange(key, amount)
    return store.database.write(lambda connection: apply_change(connection, ada, change))


def told(store):
    return " ".join(map(notice_text, store.database.notices))


def tokens(store):
    return store.profiles.get(store.profiles.named("Ada")).tokens


def tokens_on_disk(folder):
    with closing(Store(folder)) as store:
        return tokens(store)


@pytest.fixture
def save(tmp_path):
    with closing(Store(tmp_path)) as store:
        earn(store, "first", 7)
    return tmp_path / "saves.db"


DAMAGE = {
    "empty": lambda data: b"",
    "truncated": lambda data: data[:5000],
    "garbage": lambda data: Random(1).randbytes(9000),
    "overwritten": lambda data: data[:8192] + bytes(len(data) - 8192),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_backup_restored(save, kind):
    damaged = DAMAGE[kind](save.read_bytes())
    save.write_bytes(damaged)
    with closing(Store(save.parent)) as store:
        assert tokens(store) == 17
        assert "backup has been restored" in told(store)
    assert [file.read_bytes() for file in save.parent.glob("saves.damaged-*.db")] == [damaged]


def test_with_a_damaged_backup_too_both_are_kept(save):
    for name in ("saves.db", "saves.backup.db"):
        (save.parent / name).write_bytes(b"not a database")
    assert tokens_on_disk(save.parent) == 10
    assert len(list(save.parent.glob("*damaged*"))) == 2


def test_a_newer_save_is_left_alone(save):
    with closing(sqlite3.connect(save)) as connection:
        connection.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = {file.name: file.read_bytes() for file in save.parent.iterdir()}
    with closing(Store(save.parent)) as store:
        assert earn(store, "second")
        assert "not saving: the save is from a newer version" in notice_text(store.not_saving())
    assert {file.name: file.read_bytes() for file in save.parent.iterdir()} == before


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX permissions")
def test_a_read_only_folder_is_read_and_left_alone(save):
    code = """if True:
        import os, sys, pathlib, tempfile, shutil
        from tests.store.test_faults import Store, earn, tokens, told
        folder = pathlib.Path(shutil.copytree(sys.argv[1], tempfile.mktemp()))
        for path in [*folder.iterdir(), folder]:
            path.chmod(0o555)
        before = {file: file.read_bytes() for file in folder.iterdir()}
        user = os.geteuid()
        user or os.setresuid(65534, 65534, 0)
        store = Store(folder)
        earn(store, "second")
        print(tokens(store), told(store))
        store.close()
        assert before == {file: file.read_bytes() for file in folder.iterdir()}
        os.seteuid(user), folder.chmod(0o755), shutil.rmtree(folder)
    """
    said = subprocess.check_output([sys.executable, "-c", code, save.parent], cwd=ROOT, text=True)
    assert said == "18 The game is not saving: the disk is read-only or full.\n"


def test_a_locked_save_is_not_damaged_and_catches_up(save, monkeypatch):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.05)
    with closing(Store(save.parent)) as store, closing(sqlite3.connect(save)) as other:
        other.execute("BEGIN IMMEDIATE")
        earn(store, "while locked")
        assert "locked" in notice_text(store.not_saving())
        other.rollback()
        earn(store, "afterwards")
        assert store.database.not_saving is None
    assert (tokens_on_disk(save.parent), list(save.parent.glob("*damaged*"))) == (19, [])


def test_nonsense_settings_give_way_to_their_defaults(save):
    rows = [
        ("music_volume", "99"),
        ("dark_theme", '"yes"'),
        ("quality", "{"),
        ("fast_drops", "true"),
    ]
    with closing(sqlite3.connect(save)) as connection, connection:
        connection.executemany("REPLACE INTO settings VALUES (?, ?)", rows)
    with closing(Store(save.parent)) as store:
        found = store.settings
    assert (found.music_volume, found.dark_theme, found.quality, found.fast_drops) == (
        7,
        False,
        "auto",
        True,
    )


def test_two_processes_lose_no_tokens(tmp_path):
    code = """if True:
        import sys, pathlib
        from tests.store.test_faults import Store, earn
        store = Store(pathlib.Path(sys.argv[1]))
        assert all(earn(store, f"{sys.argv[2]} {number}") for number in range(100))
        store.close()
    """
    windows = [
        subprocess.Popen([sys.executable, "-c", code, tmp_path, name], cwd=ROOT) for name in "ab"
    ]
    assert [window.wait() for window in windows] == [0, 0]
    assert tokens_on_disk(tmp_path) == 210


def test_two_windows_cannot_overspend(save):
    with closing(Store(save.parent)) as one, closing(Store(save.parent)) as other:
        earn(one, "win", 5)
        assert (earn(one, "spend", -20), earn(other, "spend too", -20), tokens(one)) == (
            True,
            False,
            2,
        )


@pytest.mark.skipif(not hasattr(os, "fork"), reason="forks its players")
def test_a_hundred_kills_in_mid_play_lose_nothing_that_was_committed(tmp_path):
    said = subprocess.check_output([sys.executable, "-m", "tests.store.kills", tmp_path], cwd=ROOT)
    assert json.loads(said)["kills"] == 100
    assert json.loads(said)["rounds"] > 0


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_save_of_every_version_opens_whole(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "saves.db")) as connection:
        connection.executescript((FIXTURES / f"version-{version}.sql").read_text(encoding="utf-8"))
    with closing(Store(tmp_path)) as store:
        profile = store.profiles.get(store.profiles.signed_in)
        resumed, *others = store.account(profile.id).matches.in_progress()
        assert len(others) == {5: 1, 6: 4, 7: 4, 8: 5, 9: 6, 10: 6}.get(version, 0)
        assert (store.database.notices, store.settings.dark_theme) == ([], True)
        assert (profile.name, profile.tokens, profile.earned) == (
            "Zoë",
            *FIXTURE_TOKENS.get(version, (17, 10)),
        )
        assert (
            write_line(resumed.state.line),
            [spec.power.value for _, spec in resumed.state.armed],
        ) == (
            "44",
            ["freeze"],
        )
        assert all(bool(entry.time) == (version >= 6) for entry in resumed.log)
        assert History(store.database, profile.id).count() == 1 + (version >= 8) + (version >= 10)
        assert store.account(profile.id).tries.count() == (3 if version >= 10 else 0)


def test_a_purchase_that_no_longer_fits_does_not_hold_up_the_catching_up(save, monkeypatch):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.05)
    with closing(Store(save.parent)) as store, closing(sqlite3.connect(save)) as other:
        other.execute("UPDATE profiles SET tokens = 1")
        other.execute("INSERT INTO token_changes SELECT 'spent', id, -16 FROM profiles")
        earn(store, "purchase", -5)
        other.commit()
        earn(store, "reward", 2)
    assert tokens_on_disk(save.parent) == 3


def test_a_windows_share_gets_a_uri_with_no_host():
    assert files.without_host("file://nas/games/s.db") == "file:////nas/games/s.db"
    assert files.without_host("file:///C:/a%20b/s.db") == "file:///C:/a%20b/s.db"
