"""Memory at the end of an evening: every mode first, in a real window, with sound."""

import compileall
import os
import sys
import time
from collections.abc import Callable
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from game.app.loop import App
from game.store.store import Store
from game.system.jobs import release_kept
from game.system.window import DEFAULT_SIZE, Window
from game.system.worker import Worker
from tools import ROOT
from tools.benchmarks import plays
from tools.benchmarks.plays import Frames, click, wait
from tools.harness.xvfb import running, virtual_display

_MORE_SCREENS = (
    ("daily",), ("tonight",), ("profile",), ("settings",), ("about",),
    (*plays.TO_THE_MENU, "history"), ("puzzles", "my mistakes"), ("puzzles", "pack 1"),
)  # fmt: skip
_MOST_FRAMES = 2000  # To wait for the guest.


def _start_over(app: App) -> Frames:
    app.stage.store.profiles.sign_out()
    app.stage.open("home")
    return wait(30)


def _duel(app: App, way_in: str, columns: str) -> Frames:
    yield from _start_over(app)
    yield from click(app, *plays.TO_THE_MENU, "duel", "bot", way_in)
    yield from plays.pressing(columns, app)
    yield from wait(2 * plays.FRAMES)


def _quick_round(app: App) -> Frames:
    """The bot and the hint both ask the solver."""
    yield from _start_over(app)
    app.stage.change_settings(bot_level="perfect")
    yield from click(app, *plays.TO_THE_MENU, "versus")
    yield from plays.pressing("4 3 5", app)
    yield from click(app, "hint")


def _until(condition: Callable[[], object]) -> Frames:
    for _ in range(_MOST_FRAMES):
        if condition():
            return
        yield
    raise TimeoutError("The network match came to a stop")


def _network_match(app: App) -> Frames:
    """The game hosts it on loopback, where it has no use for mDNS, but that is loaded too."""
    stage = app.stage
    import_module("game.net.client.discovery")
    yield from _start_over(app)
    yield from click(app, "network", "host")
    yield from _until(lambda: not stage.top.awaits_answer)
    with running(sys.executable, "-m", "tools.benchmarks.guest", stage.top.link or ""):
        yield from _until(lambda: "accept" in stage.top.screen.widgets)
        yield from click(app, "accept")
        yield from _until(lambda: (play := stage.top.in_play()) and play.accepts)
        yield from plays.pressing("4 4", app)


def _report(moment: str) -> None:
    game = psutil.Process()
    workers = [child for child in game.children() if "python" in child.name()]
    sizes = [process.memory_info().rss / 2**20 for process in (game, *workers)]
    parts = " + ".join(f"{size:.0f}" for size in sizes)
    print(f"{moment:34} {sum(sizes):.0f} MiB ({parts})", flush=True)


def _evening(app: App) -> Frames:
    yield from plays.tour_bout(app)
    release_kept()  # The engine chose the player's moves: the game itself has none here.
    _report("At the end of a first bout")
    for visit in plays.SCREENS.values():
        yield from _start_over(app)
        yield from visit.way_in(app)
        yield from visit.play(app)
    for ids in _MORE_SCREENS:
        yield from _start_over(app)
        yield from click(app, *ids)
    app.stage.open("editor")
    yield from wait(60)
    yield from plays.browsing(app)
    yield from _duel(app, "start", "4 3 5")
    _report("A Duel, after all but Network")
    yield from _network_match(app)
    yield from _duel(app, "resume", "2")
    _report("A Duel, after every mode")
    yield from _quick_round(app)
    _report("A quick round, just after a hint")
    yield from wait(2 * plays.FRAMES)
    _report("The same, at rest")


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
    compileall.compile_dir(ROOT / "game", quiet=1)  # As tools/dev.py does.
    with virtual_display() as environment, TemporaryDirectory() as folder:
        os.environ.update(environment, SDL_AUDIODRIVER="dummy")
        play(Path(folder))
