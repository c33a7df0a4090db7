"""An error on another thread reaches the player and the log."""

import json
import os
import sys
import tempfile
import threading
from contextlib import closing
from functools import partial

import pytest

from game.system.error_log import ErrorLog
from game.system.worker import Worker, WorkerError
from game.text.notices import notice_text
from tests.support import run_game

_FAULTS = {
    "importer": (
        "import game.app.launch as launch, game.system.imports as imports;"
        "launch.import_aside = lambda *_: imports.import_aside('no_such_module').join()"
    ),
    "voice": (
        "import game.app.loop, game.system.voice as voice;"
        "voice.Engine = lambda: no_such_module;"
        "game.app.loop.App.pump = lambda _: voice.Voice()._thread.join()"
    ),
}


@pytest.mark.parametrize("thread", _FAULTS)
def test_the_game_goes_on_and_a_toast_names_the_log(window, tmp_path, thread):
    code = f"import game.cli.main, sys; {_FAULTS[thread]}; sys.exit(game.cli.main.main())"
    arguments = ("-c", code, "--script", "-", "--data-dir", tmp_path)
    result = run_game(*arguments, text="state", command=[sys.executable])
    log = tmp_path / "neon-parlor.log"
    assert json.loads(result.stdout)["texts"][-1].endswith(f"The details are in {log}")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Traceback" in log.read_text() and "no_such_module" in log.read_text()


@pytest.fixture
def log(tmp_path, monkeypatch):
    log = ErrorLog(tmp_path / "data")
    monkeypatch.setattr(threading, "excepthook", log.note_thread_error)
    return log


def test_with_nowhere_to_write_the_player_is_told_the_error_itself(log, tmp_path, monkeypatch):
    (tmp_path / "data").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "data"))
    (thread := threading.Thread(target=int, args=("four",))).start()
    thread.join()
    assert "invalid literal" in notice_text(*log.notices)


def test_a_worker_that_keeps_dying_is_given_up_with_an_error():
    with closing(Worker()) as worker, pytest.raises(WorkerError, match="keeps stopping"):
        worker.submit(partial(os._exit, 1))
        worker.finish()


class Unreadable:
    def __reduce__(self):
        return (int, ("four",))


def test_an_answer_that_cannot_be_read_is_logged_and_not_waited_for(log, tmp_path):
    with closing(Worker(one_job=True)) as worker, pytest.raises(WorkerError):
        worker.submit(Unreadable)
        worker.finish()
    assert "invalid literal" in (tmp_path / "data" / "neon-parlor.log").read_text()
