"""Journeys from home to past the result, in real time, and what each long frame did.

Each is played in a new process, in a real window, with sound.
"""

import argparse
import gc
import importlib
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import current_thread, main_thread
from typing import Any, NamedTuple

from game.app.assembly import assemble
from game.app.loop import App
from game.app.title import show_title
from game.audio.mixer import Mixer
from game.input.pads import Pads
from game.language.languages import ENGLISH
from game.render import fonts, room, sign
from game.render.gl import Gl, Program
from game.scenes.stage.compositor import Compositor
from game.scenes.stage.stack import SceneStack
from game.store.database import Database
from game.store.store import Store
from game.system import memory
from game.system.error_log import ErrorLog
from game.system.options import Options, Reach
from game.system.window import DEFAULT_SIZE, Window
from game.system.worker import Worker
from game.ui.screen import Screen
from tools.benchmarks.figures import percentile
from tools.benchmarks.plays import JOURNEYS, OTHER_JOURNEYS
from tools.harness.xvfb import virtual_display

SLOW_MS = 50
_LEAST_NAMED_MS = 2
_DEEDS: dict[str, tuple[Any, str]] = {
    "input": (App, "pump"),
    "update": (SceneStack, "update"),
    "layout": (Screen, "show"),
    "strokes": (Compositor, "draw"),
    "shader compile": (Program, "__init__"),
    "draw calls": (Program, "draw"),
    "targets": (Gl, "target"),
    "glyphs": (fonts, "rasterize"),
    "signs": (sign, "_paint"),
    "wall": (room, "room_picture"),
    "shading and swap": (Window, "present"),
    "save": (Database, "write"),
    "marking the save": (Database, "mark_ahead"),
    "reading the save": (Database, "read"),
    "import": (vars(importlib)["_bootstrap"], "_find_and_load"),
    "malloc_trim": (memory, "give_back"),
    "starting a process": (Worker, "start"),
    "opening sound": (Mixer, "open"),
    "sound": (Mixer, "update"),
    "opening pads": (Pads, "open"),
}


class Frame(NamedTuple):
    """In milliseconds."""

    wall: float
    thread: float  # The processor time of the game's own thread,
    process: float  # and with the software renderer's threads.
    second: float
    scene: str
    deeds: list[tuple[str, float]]
    is_held: bool  # The old picture stayed, while a new scene was being made.


class Ledger:
    """Shares out the main thread's time among deeds. An inner one's is not the outer's too."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._since = clock, clock()
        self._doing = ["other"]
        self._spent: Counter[str] = Counter()
        for deed, (owner, name) in _DEEDS.items():
            setattr(owner, name, self._charging(deed, getattr(owner, name)))
        gc.callbacks.append(lambda phase, _: self._turn_to("garbage" if phase == "start" else None))

    def take(self) -> list[tuple[str, float]]:
        """What has been done since the last call."""
        self._turn_to("other")
        self._turn_to(None)
        spent, self._spent = self._spent.most_common(), Counter()
        return [(deed, micro / 1000) for deed, micro in spent if micro > _LEAST_NAMED_MS * 1000]

    def _turn_to(self, deed: str | None) -> None:
        """With None, back to the outer deed."""
        if current_thread() is not main_thread():
            return
        now = self._clock()
        self._spent[self._doing[-1]] += round((now - self._since) * 1e6)
        self._since = now
        if deed:
            self._doing.append(deed)
        else:
            self._doing.pop()

    def _charging(self, deed: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def charged(*arguments: Any, **named: Any) -> Any:
            self._turn_to(deed)
            try:
                return function(*arguments, **named)
            finally:
                self._turn_to(None)

        return charged


def _clocks() -> tuple[float, ...]:
    return (time.perf_counter(), time.thread_time(), time.process_time())


def _start(stack: ExitStack, seed: int) -> App:
    """As the game itself does."""
    folder = Path(stack.enter_context(TemporaryDirectory()))
    options = Options(None, DEFAULT_SIZE, False, None, seed, folder, None, language=ENGLISH)
    store = stack.enter_context(Store(folder))
    window = stack.enter_context(closing(Window(DEFAULT_SIZE)))
    title = show_title(window, gl := Gl(window.context))
    app = assemble(stack, options, store, window, gl, ErrorLog(folder))
    app.stage.reach = Reach()
    app.fade_in_from(title)
    return app


def play(title: str, seed: int, by_processor: bool) -> list[Frame]:
    ledger, frames = Ledger(time.thread_time if by_processor else time.perf_counter), []
    with ExitStack() as stack:
        app = _start(stack, seed)
        turns = app.turns()
        began = due = next(turns)  # The first frame is the start-up benchmark's.
        for _ in (JOURNEYS | OTHER_JOURNEYS)[title](app):
            time.sleep(max(due - time.perf_counter(), 0))
            ledger.take()
            before, due = _clocks(), next(turns)
            wall, thread, process = (1000 * (b - a) for a, b in zip(before, _clocks(), strict=True))
            place = (before[0] - began, app.stage.top.name)
            frames.append(
                Frame(wall, thread, process, *place, ledger.take(), app.holds_the_picture)
            )
    return frames


def _holds(frames: list[Frame]) -> Iterator[float]:
    """The milliseconds from each change of scene to the end of its first frame."""
    since = None
    for frame in frames:
        if frame.is_held and since is None:
            since = frame.second
        elif not frame.is_held and since is not None:
            yield 1000 * (frame.second - since) + frame.wall
            since = None


def _report(title: str, frames: list[Frame], by_processor: bool, listed: int) -> bool:
    """Says whether it was smooth."""
    lengths = [frame.thread if by_processor else frame.wall for frame in frames]
    worst, slow = max(lengths), sum(length > SLOW_MS for length in lengths)
    print(f"{title}: {len(frames)} turns, 99% {percentile(lengths, 0.99):.0f} ms,", end=" ")
    print(f"worst {worst:.0f} ms, {slow} over {SLOW_MS};", end=" ")
    print("new scenes showed after", *(f"{hold:.0f}" for hold in _holds(frames)), "ms", flush=True)
    for frame, length in zip(frames, lengths, strict=True):
        if length > listed:
            costs = f"{frame.wall:4.0f} ms (thread {frame.thread:.0f}, process {frame.process:.0f})"
            deeds = ", ".join(f"{deed} {spent:.0f}" for deed, spent in frame.deeds)
            print(f"  {frame.second:5.1f} s {costs} {frame.scene}: {deeds}", flush=True)
    return not slow


def main(arguments: list[str] | None = None) -> None:
    from tools.benchmarks.frames import in_a_new_process  # It imports scenes ahead of need.

    parser = argparse.ArgumentParser(description=__doc__)
    known = ", ".join(JOURNEYS | OTHER_JOURNEYS)
    parser.add_argument("titles", nargs="*", default=list(JOURNEYS), metavar="NAME", help=known)
    parser.add_argument("--times", type=int, default=4, help="how often to play each")
    parser.add_argument("--cold", action="store_true", help="with an empty shader cache")
    parser.add_argument("--busy", action="store_true", help="go by the thread's processor time")
    parser.add_argument("--list", type=int, default=30, help="the frames over so many ms")
    options = parser.parse_args(arguments or [])
    smooth = []
    with ExitStack() as stack:
        os.environ.update(stack.enter_context(virtual_display()), SDL_AUDIODRIVER="dummy")
        for seed in range(1, options.times + 1):
            for title in options.titles:
                if options.cold:
                    os.environ["MESA_SHADER_CACHE_DIR"] = stack.enter_context(TemporaryDirectory())
                frames = in_a_new_process(play, title, seed, options.busy)
                smooth.append(_report(title, frames, options.busy, options.list))
    print(f"{sum(smooth)} of {len(smooth)} journeys had no frame over {SLOW_MS} ms.")


if __name__ == "__main__":
    main(sys.argv[1:])
