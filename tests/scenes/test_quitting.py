"""Quitting asks first if it would lose progress, and only then."""

import signal
import sqlite3
from contextlib import closing

import pygame
import pytest

from game.store import files, schema
from game.store.store import Store
from tests.desktop import needs
from tests.support import run_game
from tools.harness.xvfb import wait_for

QUESTION = "Quit without saving?"


def close_window(game, kinds=(pygame.WINDOWCLOSE, pygame.QUIT)):
    for kind in kinds:
        pygame.event.post(pygame.Event(kind))
    game.do("wait 0")


@pytest.fixture
def lock(local, tmp_path, monkeypatch):
    """Another program's lock on the save, under which a move has been played."""
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.05)
    local.app.stage.store.database.read("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(tmp_path / "saves.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        local.drop("4")
        yield other


def test_with_everything_saved_it_asks_nothing(local):
    close_window(local)
    assert not local.app.stage.running


@pytest.mark.parametrize("yes", ["tap Quit anyway", "key right; key return", "pad right; pad a"])
def test_the_quit_button_asks_and_says_why(local, lock, yes):
    local.do("click Home; click Quit")
    assert local.says(QUESTION) and local.says("locked the save. If you quit")
    local.do("key return")
    assert (local.scenes, local.app.stage.running) == (["home"], True)
    local.do(f"click Quit; {yes}")
    assert not local.app.stage.running


@pytest.mark.parametrize("kinds", [(pygame.WINDOWCLOSE, pygame.QUIT), (pygame.QUIT,)])
def test_closing_the_window_asks_once(local, lock, kinds):
    for _ in range(2):  # A double click on the button is one request.
        close_window(local, kinds)
        local.do("wait 480")
        assert (local.says(QUESTION), local.app.stage.running) == (True, True)
    close_window(local, kinds)
    assert not local.app.stage.running


def test_it_tries_to_save_before_it_asks(local, lock):
    lock.rollback()
    close_window(local)
    assert not local.app.stage.running
    assert lock.execute("SELECT command FROM commands").fetchall()[-1] == ("pick 4",)


def test_the_question_changes_when_the_game_is_saving_again(local, lock):
    close_window(local)
    lock.rollback()
    local.do("wait 1100")
    assert "Quit?" in local.texts and "Quit anyway" not in local.controls


def make_save_newer(folder):
    Store(folder).close()
    with closing(sqlite3.connect(folder / "saves.db")) as save:
        save.execute(f"PRAGMA user_version = {schema.VERSION + 1}")


def test_a_scripts_end_asks_nothing(window, tmp_path):
    make_save_newer(tmp_path)
    result = run_game("--script", "-", "--data-dir", tmp_path, text="state\nkey m")
    assert (result.returncode, "not saving" in result.stdout) == (0, True)


def test_a_minimized_window_comes_back_to_ask(desktop):
    needs("wmctrl")
    make_save_newer(desktop.folder)
    with desktop.game("--size", "640x400", enters=False):
        desktop.xdo("key", "B", "Return", "sleep", 0.5, "windowminimize", "--sync", desktop.window)
        desktop.run("wmctrl", "-i", "-c", desktop.window)
        wait_for(lambda: desktop.xdo("getwindowfocus").strip() == desktop.window)
        assert desktop.xdo("search", "--onlyvisible", "--class", "neon-parlor")
        wait_for(lambda: desktop.process.poll() is not None or close_again(desktop))


def close_again(desktop):
    desktop.xdo("key", "alt+F4", "sleep", 0.3)


@pytest.mark.parametrize("signals", [False, True])
def test_a_real_window_asks_once_and_a_signal_is_never_asked(desktop, signals):
    make_save_newer(desktop.folder)
    with desktop.game("--size", "640x400", enters=False):
        desktop.xdo("key", "B", "Return", "sleep", 0.5, "key", "alt+F4", "sleep", 0.5)
        desktop.xdo("key", "F11")
        wait_for(lambda: desktop.process.poll() is not None or desktop.size == (1600, 900))
        assert desktop.process.poll() is None
        if signals:
            desktop.xdo("key", "Escape", "sleep", 0.5)
            desktop.process.send_signal(signal.SIGTERM)
        else:
            wait_for(lambda: desktop.process.poll() is not None or close_again(desktop))
        assert desktop.process.wait(60) == 0
