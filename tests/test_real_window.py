"""The game in a real window, under Xvfb and a window manager, driven by xdotool."""

import signal
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import pytest
from PIL import ImageGrab
from pixels import colour_name
from xvfb import running, wait_for

from game.play.record import RoundRecord
from game.rules.moves import Line
from game.store.store import Store
from tests.support import GAME


class Desktop:
    def __init__(self, environment, folder):
        self.environment, self.folder = environment, folder
        with closing(Store(folder)) as store:
            store.profiles.sign_in("Ada")
            store.rounds.save(store.profiles.signed_in, RoundRecord(Line(), None))
            store.change_settings(fast_drops=True)

    def run(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def xdo(self, *words):
        return self.run("xdotool", *map(str, words))

    @contextmanager
    def game(self, *arguments, enters=True):
        command = (*GAME, "--game", "four-drop", "--data-dir", str(self.folder), *arguments)
        with running(*command, env=self.environment) as self.process:
            self.window = wait_for(
                lambda: self.xdo("search", "--onlyvisible", "--class", "neon-parlor")
            ).strip()
            wait_for(lambda: self.xdo("getwindowfocus").strip() == self.window)
            wait_for(lambda: sum(self.pixel(0.02, 0.5)) > 100)
            if enters:
                self.xdo("key", "Return")
                wait_for(self.shows_the_board)
            yield

    @property
    def size(self):
        lines = dict(
            line.split("=")
            for line in self.xdo("getwindowgeometry", "--shell", self.window).split()
        )
        return int(lines["WIDTH"]), int(lines["HEIGHT"])

    def point_at(self, across, down):
        width, height = self.size
        self.xdo("mousemove", "--window", self.window, int(width * across), int(height * down))

    def pixel(self, across, down):
        self.point_at(across, down)
        spot = dict(line.split("=") for line in self.xdo("getmouselocation", "--shell").split())
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"]).getpixel(
            (int(spot["X"]), int(spot["Y"]))
        )

    def shows_the_board(self):
        return all(min(self.pixel(*corner)) > 190 for corner in ((0.005, 0.4), (0.99, 0.99)))

    def read(self, query):
        with closing(sqlite3.connect(self.folder / "saves.db")) as save:
            return save.execute(query).fetchone()[0]

    @property
    def moves(self):
        return self.read("SELECT moves FROM open_rounds")

    def until_moves(self, expected, *words):
        """Input during a fall is dropped, so it is repeated until it takes."""
        before = self.moves
        wait_for(lambda: self.moves != before or self.xdo(*words, "sleep", 0.15) is None)
        assert self.moves == expected


@pytest.fixture
def desktop(display, tmp_path):
    return Desktop(display, tmp_path)


def test_fullscreen_twenty_times_keeps_pixels_clicks_and_size(desktop):
    with desktop.game("--size", "900x620"):
        for toggle in range(20):
            desktop.xdo("key", "F11" if toggle % 4 < 2 else "alt+Return")
            wait_for(
                lambda toggle=toggle: desktop.size == ((900, 620) if toggle % 2 else (1600, 900))
            )
            wait_for(desktop.shows_the_board)
            if toggle >= 18:
                desktop.point_at(0.5, 0.5)
                desktop.until_moves("4" * (toggle - 17), "click", 1)


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_number_keys_the_keypad_and_r_work_on_any_layout(desktop, layout):
    desktop.run("setxkbmap", layout)
    number_row, keypad_2, r = range(10, 17), 88, 27  # X key codes, which are places.
    with desktop.game("--size", "640x400"):
        for count, code in enumerate([*number_row, keypad_2], 1):
            desktop.until_moves("12345672"[:count], "key", code)
        desktop.until_moves("", "key", r)


def test_the_first_window_fits_the_desktop_and_its_size_is_remembered(desktop):
    with closing(Store(desktop.folder)) as store:
        store.change_settings(window_width=3000, window_height=2000)
    with desktop.game():
        assert desktop.size[0] <= 1600 and desktop.size[1] < 900
        desktop.xdo("windowsize", "--sync", desktop.window, 700, 560)
        wait_for(desktop.shows_the_board)
        desktop.xdo("key", "alt+F4")
        assert desktop.process.wait(60) == 0
    with desktop.game():
        assert desktop.size == (700, 560)


def test_play_goes_on_after_the_game_was_suspended_in_mid_drop(desktop):
    with desktop.game("--size", "640x400"):
        desktop.until_moves("4", "key", "4")
        desktop.process.send_signal(signal.SIGSTOP)
        desktop.xdo("sleep", 1)
        desktop.process.send_signal(signal.SIGCONT)
        desktop.until_moves("45", "key", "5")


def test_a_name_can_be_typed_and_the_picture_is_upright(desktop):
    with desktop.game("--size", "900x620"):
        desktop.until_moves("4", "key", "4")
        wait_for(lambda: colour_name(desktop.pixel(0.51, 0.76)) == "R")
    with closing(Store(desktop.folder)) as store:
        store.profiles.sign_out()
    with desktop.game(enters=False):
        desktop.xdo("type", "Grace")
        desktop.xdo("key", "Return")
        wait_for(lambda: desktop.read("SELECT count(*) FROM profiles WHERE name = 'Grace'"))
