"""`saves.db` alone is the save, and a journal or a log is applied only to its own file."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game.match.rewards import TokenChange
from game.store import side_files
from game.store.profiles import apply_change
from game.store.store import Store
from tests.store.test_faults import earn, tokens, told
from tests.support import ROOT

posix = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")


def play(folder, *amounts):
    with Store(folder) as store:
        for amount in amounts:
            earn(store, f"{folder.name} {amount}", amount)
    return folder / "saves.db"


def look(folder):
    """The balance, which is the same for a game that cannot write."""
    with closing(side_files.load(folder / "saves.db")) as memory:
        ((loaded,),) = memory.execute("SELECT tokens FROM profiles")
    with Store(folder) as store:
        assert (tokens(store), told(store)) == (loaded, "")
    assert [path.name for path in folder.glob("saves.db*")] == ["saves.db"]
    return loaded


def copy_alone(save, folder):
    folder.mkdir()
    shutil.copy(save, folder)
    return folder


def earn_and_die(folder, death):
    code = f"""if True:
        import os, pathlib, resource, signal, sys
        from tests.store.test_faults import Store, earn
        store = Store(pathlib.Path(sys.argv[1]))
        earn(store, "seen", 5)
        {death}
    """
    return -subprocess.run([sys.executable, "-c", code, folder], cwd=ROOT, check=False).returncode


@posix
@pytest.mark.parametrize("name", ["SIGKILL", "SIGHUP"])
def test_after_a_kill_the_file_alone_is_the_whole_save(tmp_path, name):
    save = play(tmp_path / "game", 7)
    assert earn_and_die(save.parent, f"os.kill(os.getpid(), signal.{name})") == getattr(
        signal, name
    )
    assert list(save.parent.glob("saves.db*")) == [save]
    assert look(copy_alone(save, tmp_path / "new")) == 22


@pytest.fixture(scope="module")
def torn_once(tmp_path_factory):
    """The system kills the game when its commit reaches the ledger's page, the sixth."""
    save = play(tmp_path_factory.mktemp("torn"), 7)
    death = """signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (5 * 4096, 5 * 4096))
        from tests.store.test_side_files import pay
        store.database.write(lambda connection: pay(connection, "unseen", 100))"""
    assert earn_and_die(save.parent, death) == signal.SIGXFSZ
    with closing(sqlite3.connect(f"{save.as_uri()}?immutable=1", uri=True)) as alone:
        query = "SELECT tokens, sum(amount) FROM profiles, token_changes"
        assert alone.execute(query).fetchall() == [(122, 22)]
    return save.parent


@pytest.fixture
def torn(torn_once, tmp_path):
    return shutil.copytree(torn_once, tmp_path / "game")


def pay(connection, key, amount):
    ((profile,),) = connection.execute("SELECT id FROM profiles")
    apply_change(connection, profile, TokenChange(key, amount))


@posix
def test_a_kill_inside_a_commit_is_taken_back_by_its_journal(torn):
    assert (look(torn), list(torn.glob("*stray*"))) == (22, [])


@posix
def test_a_journal_is_not_applied_to_a_backup_that_was_copied_over(torn):
    journal = (torn / "saves.db-journal").read_bytes()
    shutil.copy(torn / "saves.backup.db", torn / "saves.db")
    assert look(torn) == 17
    assert [path.read_bytes() for path in torn.glob("*stray*")] == [journal]


@posix
@pytest.mark.parametrize("ahead", [-1, 0, 1, 2])
def test_nor_to_another_save_that_has_had_as_many_commits(torn, tmp_path, ahead):
    other = bytearray(play(tmp_path / "other", 55).read_bytes())
    commits = int.from_bytes((torn / "saves.db").read_bytes()[24:28]) - 1 + ahead
    other[24:28] = other[92:96] = commits.to_bytes(4)
    (torn / "saves.db").write_bytes(other)
    assert look(torn) == 65


def with_log(save):
    """As releases up to 2.0 opened it."""
    connection = sqlite3.connect(save, isolation_level=None)
    connection.execute("PRAGMA journal_mode = WAL")
    return closing(connection)


@pytest.fixture
def logged(tmp_path):
    """A killed 2.0: the file has 17 tokens, and its log 32."""
    save = play(tmp_path / "running", 7)
    with with_log(save) as connection:
        pay(connection, "in the log", 15)
        return shutil.copytree(save.parent, tmp_path / "game")


@pytest.mark.parametrize("index_is_left", [True, False])
def test_a_log_that_an_old_release_left_is_moved_into_its_file(logged, tmp_path, index_is_left):
    if not index_is_left:
        (logged / "saves.db-shm").unlink()
    before = (logged / "saves.db").read_bytes()
    with Store(logged) as store:
        earn(store, "since")
        assert look(copy_alone(logged / "saves.db", tmp_path / "new")) == 33
    assert [path.read_bytes() for path in logged.glob("*before-log*")] == [before]


def test_so_is_one_that_was_half_moved(logged, tmp_path):
    moved, unmoved = ((each / "saves.db").read_bytes() for each in (tmp_path / "running", logged))
    (logged / "saves.db").write_bytes(moved[: 5 * 4096] + unmoved[5 * 4096 :])
    assert look(logged) == 32


@pytest.mark.parametrize("from_old_release", [True, False])
@pytest.mark.parametrize("same_player", [True, False])
def test_a_log_is_not_applied_to_a_save_that_was_copied_over(
    logged, tmp_path, same_player, from_old_release
):
    if same_player:
        other = play(copy_alone(logged / "saves.db", tmp_path / "other"), 48)
    else:
        other = play(tmp_path / "other", 55)
    if from_old_release:
        with with_log(other):
            pass
    log = (logged / "saves.db-wal").read_bytes()
    shutil.copy(other, logged)
    assert look(logged) == 65
    assert [path.read_bytes() for path in logged.glob("*stray*-wal")] == [log]


def test_nor_to_its_own_backup(logged):
    shutil.copy(logged / "saves.backup.db", logged / "saves.db")
    assert look(logged) == 17
