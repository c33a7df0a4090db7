"""Runs the game on a virtual X display, and drives it with xdotool."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import pytest
from PIL import ImageGrab

from game.store.store import Store
from tests.support import GAME
from tools.harness.rounds import save_round
from tools.harness.xvfb import running, wait_for


def needs(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"needs {', '.join(missing)}")


class Desktop:
    def __init__(self, environment, folder):
        self.environment, self.folder = environment, folder
        with closing(Store(folder)) as store:
            store.profiles.sign_in("Ada")
            save_round(store.account(store.profiles.signed_in), "")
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

    def quit(self):
        self.xdo("key", "alt+F4")
        assert self.process.wait(60) == 0

    def until_size(self, size):
        wait_for(lambda: self.size == size)
        wait_for(self.shows_the_board)

    def sign_out(self):
        with closing(Store(self.folder)) as store:
            store.profiles.sign_out()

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
        """The columns of the open round, in which the last `begin` starts afresh."""
        log = self.read("SELECT group_concat(command, ',') FROM commands") or ""
        return "".join(re.findall(r"pick (\d)", log.rpartition("begin")[2]))

    def until_moves(self, expected, *words):
        """Input during a fall is dropped, so it is repeated until it takes."""
        before = self.moves
        wait_for(lambda: self.moves != before or self.xdo(*words, "sleep", 0.15) is None)
        assert self.moves == expected
