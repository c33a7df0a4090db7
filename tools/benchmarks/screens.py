"""What it costs to open each screen that reads a profile's whole past."""

import gc
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median

from game.ai.engine.jobs import LEVELS
from game.app.loop import App
from game.scenes.hub.entries import ENTRIES
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from tools.harness.autoplay import play_turn
from tools.harness.driver import Driver, running_app
from tools.soak.modes import follow, go_home

VISITS = 5
# The last step of each is timed.
_WAYS = {
    "Puzzles": "puzzles",
    "Next puzzle": "puzzles > next puzzle",
    "A theme": "puzzles > theme 4",
    "A theme's puzzle": "puzzles > theme 4 > practice",
    "A pack": "puzzles > pack 1",
    "My mistakes": "puzzles > my mistakes",
    "Tour": "four-drop > tour",
    "Profile": "four-drop > profile",
    "History": "four-drop > history",
    "History's last page": "four-drop > history > previous page",
    "Duel's card": "four-drop > duel",
    "Home": "four-drop > home",
    "Four Drop": "four-drop",
}


class _Stopwatch(Driver):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.samples: defaultdict[str, list[float]] = defaultdict(list)
        self._turns: list[float] = []

    def _advance(self, dt: float) -> None:
        self._turn(dt)
        while self.app.worker.finish():
            self.app.stage.invalidate()
            self._turn(0)

    def _turn(self, dt: float) -> None:
        started = time.thread_time()
        self.app.pump()
        self.app.advance(dt)
        self._turns.append(time.thread_time() - started)

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        """Notes the longest turn of the main loop, without its drawing."""
        self._turns.clear()
        yield
        self.samples[name].append(max(self._turns))


def _win(game: _Stopwatch, name: str) -> None:
    """Only the turn that ends the round is kept."""
    while not game.game["result"]:
        with game.timing("turn"):
            play_turn(game, LEVELS["hard"])
            game.skip()
    game.samples[name].append(game.samples.pop("turn")[-1])


def _miss_and_go_on(game: _Stopwatch) -> None:
    """The process's first rated try also loads the rating's library."""
    for name, control in (("A rated try", "solution"), ("The puzzle after", "next")):
        game.app.stage.top.screen.focus = control
        with game.timing(name):
            game.do("key return; wait 300")
        game.do("settle; wait 2000")


def time_screens(folder: Path) -> dict[str, tuple[float, float]]:
    """The processor time of each one's first visit, and the median of the later ones."""
    rng = Random(1)
    with (
        closing(HiddenWindow(DEFAULT_SIZE)) as window,
        closing(Worker()) as worker,
        running_app(window, worker, "home", folder) as app,
    ):
        game = _Stopwatch(app)
        game.do("key tab")  # This loads pygame-gui, as the main loop does for its second frame.
        for screen in (*(entry.screen for entry in ENTRIES), "hub.lobby", "profile.profile"):
            import_module(f"game.scenes.{screen}")  # The main loop does this on a thread.
        gc.freeze()  # As the main loop does.
        app.stage.change_settings(bot_level="easy", match_bot="easy", match_length=1)
        for _ in range(1 + VISITS):
            for name, way in _WAYS.items():
                *before, last = way.split(" > ")
                for step in before:
                    follow(game, step, rng)
                app.stage.top.screen.focus = last
                with game.timing(name):
                    game.do("key return; wait 300")
                go_home(game)
            follow(game, _WAYS["Next puzzle"], rng)
            _miss_and_go_on(game)
            go_home(game)
            for name, way in (("A round", "versus"), ("A Duel", "duel > start")):
                follow(game, f"four-drop > {way}", rng)
                _win(game, f"{name}'s result")
                go_home(game)
        damaged = "SELECT id FROM rounds WHERE profile GLOB 'damaged *'"
        assert not app.stage.store.database.read(damaged)
    return {name: (first, median(later)) for name, (first, *later) in game.samples.items()}
