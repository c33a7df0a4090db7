"""Frame times of each screen in a real window, beside the cheapest full-window pass.

`uv run -m tools.benchmarks.frames WORDS ...` takes only the screens whose names hold such words.
"""

import multiprocessing
import os
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from statistics import median
from typing import NamedTuple, TypeVar

import moderngl

from game.app.loop import App
from game.app.script import STEP
from game.system import sdl
from game.system.window import DEFAULT_SIZE, HiddenWindow, Window
from game.system.worker import Worker
from tools.benchmarks.figures import percentile
from tools.benchmarks.plays import SCREENS, Visit
from tools.harness.driver import running_app
from tools.harness.xvfb import virtual_display

T = TypeVar("T")

_TRIANGLE = """#version 330 core
out vec2 p;
void main() {
    p = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(p, 0.0, 1.0);
}"""
_RADIAL_MIX = """#version 330 core
in vec2 p;
out vec4 colour;
void main() { colour = mix(vec4(1.0), vec4(0.8, 0.9, 1.0, 1.0), length(p)); }"""


class Cost(NamedTuple):
    """Of a frame, in milliseconds."""

    wall: float
    thread: float  # The processor time of the game's own thread.


@contextmanager
def real_window() -> Iterator[Window]:
    with closing(Window(DEFAULT_SIZE)) as window:
        sdl.library().SDL_GL_SetSwapInterval(0)
        yield window


def timed(window: Window, frame: Callable[[], object]) -> Cost:
    wall, thread = time.perf_counter(), time.thread_time()
    frame()
    window.context.finish()
    return Cost((time.perf_counter() - wall) * 1000, (time.thread_time() - thread) * 1000)


class Baseline:
    """One full-window triangle with a radial mix of two colours: no texture and no blending."""

    def __init__(self, window: Window) -> None:
        self._window = window
        program = window.context.program(vertex_shader=_TRIANGLE, fragment_shader=_RADIAL_MIX)
        self._triangle = window.context.vertex_array(program, [])

    def measure(self) -> float:
        def draw() -> None:
            self._triangle.render(moderngl.TRIANGLES, vertices=3)
            self._window.swap()

        self._window.context.screen.use()
        self._window.context.disable(moderngl.BLEND)
        return timed(self._window, draw).wall


def frames_of(visit: Visit, window: Window, worker: Worker) -> Iterator[Cost]:
    """Whole turns of the main loop, one straight after the other, and each of them drawn."""

    def turn(app: App) -> None:
        app.stage.needs_frame = True
        app.turn(STEP)

    with running_app(window, worker, "home") as app:
        app.warm_up()
        for _ in visit.way_in(app):
            app.pump()
            app.advance(STEP)
        if worker.finish():
            app.stage.invalidate()
        for _ in range(20):
            turn(app)
        for _ in visit.play(app):
            yield timed(window, lambda: turn(app))


def python_times(titles: list[str]) -> dict[str, float]:
    """The thread's median with Mesa's driver that draws nothing, so nearly all of it is Python."""
    os.environ["GALLIUM_NOOP"] = "1"
    with closing(HiddenWindow(DEFAULT_SIZE)) as window, closing(Worker()) as worker:
        return {
            title: median(cost.thread for cost in frames_of(SCREENS[title], window, worker))
            for title in titles
        }


def in_a_new_process(job: Callable[..., T], *arguments: object) -> T:
    """There it meets every module, font and shader for the first time."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


def _row(title: str, *cells: object) -> None:
    shown = (f"{cell:9.2f}" if isinstance(cell, float) else f"{cell!s:>9}" for cell in cells)
    print(f"{title:26}", *shown, sep="", flush=True)


def report_screens(titles: list[str]) -> None:
    python = in_a_new_process(python_times, titles)
    with real_window() as window, closing(Worker()) as worker:
        print(f"{window.context.info['GL_RENDERER']}, {window.drawable_size}, times in ms")
        _row("", "median", "95%", "worst", "baseline", "ratio", "thread", "Python")
        baseline = Baseline(window)
        for title in titles:
            costs, bases = [], []
            # In turns, so that a machine whose speed drifts treats both alike.
            for count, cost in enumerate(frames_of(SCREENS[title], window, worker)):
                costs.append(cost)
                if count % 30 == 0:
                    bases += [baseline.measure() for _ in range(15)][5:]
            walls, base = [cost.wall for cost in costs], median(bases)
            spread = (median(walls), percentile(walls, 0.95), max(walls))
            thread = median(cost.thread for cost in costs)
            _row(title, *spread, base, median(walls) / base, thread, python[title])


def main(*words: str) -> None:
    titles = [t for t in SCREENS if any(each.lower() in t.lower() for each in words or [""])]
    if not titles:
        sys.exit(f"The screens are: {'; '.join(SCREENS)}")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with ExitStack() as stack:
        if sys.platform == "linux" and "DISPLAY" not in os.environ:
            os.environ.update(stack.enter_context(virtual_display()))
            stack.callback(os.environ.pop, "DISPLAY")
        report_screens(titles)


if __name__ == "__main__":
    main(*sys.argv[1:])
