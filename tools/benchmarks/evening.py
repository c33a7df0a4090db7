"""A Duel's memory at the end of an evening: every mode first, in a real window, with sound."""

import os
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from game.ai.engine.deepening import shared_engine
from game.app.loop import App
from game.store.store import Store
from game.system.window import DEFAULT_SIZE, Window
from game.system.worker import Worker
from tools.benchmarks import plays
from tools.benchmarks.plays import Frames, click, wait
from tools.harness.xvfb import virtual_display

_MORE_SCREENS = (("puzzles", "daily"), ("history",), ("profile",), ("settings",))


def _start_over(app: App) -> Frames:
    app.stage.store.profiles.sign_out()
    app.stage.open("home")
    return wait(30)


def _duel(app: App, way_in: str, columns: str) -> Frames:
    yield from _start_over(app)
    yield from click(app, *plays.TO_THE_MENU, "duel", "bot", way_in)
    yield from plays.pressing(columns, app)
    yield from wait(2 * plays.FRAMES)


def _report(moment: str) -> None:
    game = psutil.Process()
    workers = [child for child in game.children() if "python" in child.name()]
    sizes = [process.memory_info().rss / 2**20 for process in (game, *workers)]
    parts = " + ".join(f"{size:.0f}" for size in sizes)
    print(f"{moment:34} {sum(sizes):.0f} MiB ({parts})", flush=True)


def _evening(app: App) -> Frames:
    yield from plays.tour_bout(app)
    shared_engine.cache_clear()  # It chose the player's moves: the game itself has none here.
    _report("At the end of a first bout")
    for visit in plays.SCREENS.values():
        yield from _start_over(app)
        yield from visit.way_in(app)
        yield from visit.play(app)
    for ids in _MORE_SCREENS:
        yield from _start_over(app)
        yield from click(app, *plays.TO_THE_MENU, *ids)
    yield from _duel(app, "start", "4 3 5")
    _report("After every mode but Network")
    yield from _start_over(app)
    yield from click(app, *plays.TO_THE_MENU, "network")
    yield from _duel(app, "resume", "2")
    _report("With the network's libraries too")


def play(folder: Path) -> None:
    with (
        closing(Window(DEFAULT_SIZE)) as window,
        closing(Worker()) as worker,
        closing(Store(folder)) as store,
        closing(App(window, worker, store, seed=1)) as app,
    ):
        for due, _ in zip(app.turns(), _evening(app), strict=False):
            time.sleep(max(due - time.perf_counter(), 0))


def main() -> None:
    with virtual_display() as environment, TemporaryDirectory() as folder:
        os.environ.update(environment, SDL_AUDIODRIVER="dummy")
        play(Path(folder))
