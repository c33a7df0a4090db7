"""Frame times of each scene in a real window, beside the cheapest full-window pass."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from statistics import median
from typing import TYPE_CHECKING

import moderngl

from game.app import App
from game.input.actions import ADDS, COLUMN_PICKS, Action
from game.match.gauntlet import mapped_stages
from game.rules.notation import parse_line
from game.script import STEP
from game.system import sdl
from game.system.window import DEFAULT_SIZE, Window
from game.system.worker import Worker
from tools.benchmarks.figures import percentile
from tools.harness.driver import running_app
from tools.harness.xvfb import virtual_display

if TYPE_CHECKING:
    from game.scenes.fourdrop.game import FourDropScene

FRAMES = 300
ROUND = "4467452455615466353"  # Red wins on a diagonal.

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


@contextmanager
def real_window() -> Iterator[Window]:
    with ExitStack() as stack:
        if sys.platform == "linux" and "DISPLAY" not in os.environ:
            os.environ.update(stack.enter_context(virtual_display()))
            stack.callback(os.environ.pop, "DISPLAY")
        window = stack.enter_context(closing(Window(DEFAULT_SIZE)))
        sdl.library().SDL_GL_SetSwapInterval(0)
        yield window


def timed(window: Window, frame: Callable[[], None]) -> float:
    started = time.perf_counter()
    frame()
    window.context.finish()
    return (time.perf_counter() - started) * 1000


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
        return timed(self._window, draw)


def frame(app: App, action: Callable[[], object] | None = None) -> float:
    """One whole turn of the main loop, in milliseconds."""

    def turn() -> None:
        if action:
            action()
            app.stage.refresh(force=True)
        app.stage.needs_frame = True
        app.turn(STEP)

    return timed(app.window, turn)


def act(app: App, action: Action) -> float:
    return frame(app, lambda: app.stage.top.act(action))


def two_player_round(app: App) -> "FourDropScene":
    from game.scenes.fourdrop.game import FourDropScene  # The whole round times this import.

    app.stage.store.profiles.sign_in("Bench")
    app.stage.open("four-drop")
    scene = app.stage.scenes[0]
    assert isinstance(scene, FourDropScene)
    app.stage.pop_to(scene)
    scene.start(two_players=True)
    while app.stage.pending:
        frame(app)
    return scene


def falling_discs(app: App, patient: bool = True) -> Iterator[float]:
    scene = two_player_round(app)
    for column in ROUND[:-1]:
        act(app, COLUMN_PICKS[int(column) - 1])
        while not scene.table.match.awaits_input:
            yield frame(app)
        if patient:
            app.worker.finish()


def parlor_match(app: App) -> Iterator[float]:
    """A Duel between two people: falling discs, chips, ice and signs that act."""
    two_player_round(app).open_menu()
    for key in ("duel", "two", "start"):
        app.stage.refresh()
        app.stage.top.screen.widgets[key].control.on_press()  # type: ignore[misc]
        yield from (frame(app) for _ in range(20))
    for index, column in enumerate(ROUND[:-1]):
        if index % 4 == 1:
            yield act(app, Action.FREEZE)
        yield act(app, COLUMN_PICKS[int(column) - 1])
        while app.stage.pending:
            yield frame(app)


def while_thinking(app: App) -> Iterator[float]:
    from game.ai.adviser import advise

    hard = parse_line("E14").end
    tickets = [app.worker.submit(partial(advise, hard)) for _ in range(30)]
    yield from falling_discs(app, patient=False)
    for ticket in tickets:
        app.worker.cancel(ticket)


def race(app: App) -> Iterator[float]:
    for count in range(FRAMES):
        yield frame(app) if count % 70 else act(app, ADDS[2])


def gauntlet_stage(app: App) -> Iterator[float]:
    """The last one: 31 tiles, with portals, broken tiles and marks."""
    store = app.stage.store
    for stage in mapped_stages()[:-1]:
        store.account(store.profiles.named("Guest")).awards.grant(stage.award(1))
    for key in ("modes", "gauntlet", "play", "first"):
        app.stage.refresh()
        app.stage.top.screen.widgets[key].control.on_press()  # type: ignore[misc]
        for _ in range(20):
            frame(app)
    return race(app)


def idle(app: App) -> Iterator[float]:
    return (frame(app) for _ in range(FRAMES))


def tutorial(app: App) -> Iterator[float]:
    two_player_round(app).screen.widgets["tutorial"].control.on_press()  # type: ignore[misc]
    return idle(app)


def whole_round(app: App) -> Iterator[float]:
    """From the first frame to the confetti, with sound, a card and a theme switch on the way."""
    stage = app.stage

    def then(action: Callable[[], object], frames: int = 20) -> Iterator[float]:
        yield frame(app, action)
        yield from (frame(app) for _ in range(frames))

    chores = app.chores()
    for _ in range(60):
        yield frame(app, lambda: next(chores, None))
    way_in = ("four-drop", "play as guest", "local")
    for key in (*way_in, "hint", "settings", "dark_theme", "close"):
        yield from then(lambda key=key: stage.top.screen.widgets[key].control.on_press())  # type: ignore[misc]
    for column in ROUND:
        yield from then(partial(stage.top.act, COLUMN_PICKS[int(column) - 1]), 32)
    yield from idle(app)


SCENES = {
    # First, so that it meets everything for the first time.
    "A whole round": ("home", whole_round),
    "Four Drop, a disc falling": ("four-drop", falling_discs),
    "The same, the AI thinking": ("four-drop", while_thinking),
    "A match in the parlor": ("four-drop", parlor_match),
    "Race to 21": ("race", race),
    "The Gauntlet's last stage": ("race", gauntlet_stage),
    "Home": ("home", idle),
    "The tutorial": ("four-drop", tutorial),
}


def main() -> None:
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with real_window() as window, closing(Worker()) as worker:
        print(f"{window.context.info['GL_RENDERER']}, {window.drawable_size}, times in ms")
        print(f"{'':30}{'median':>8}{'95%':>8}{'worst':>8}{'baseline':>10}{'ratio':>8}")
        baseline = Baseline(window)
        for title, (scene, play) in SCENES.items():
            with running_app(window, worker, scene) as app:
                app.warm_up()
                for _ in range(20):
                    frame(app)
                times, bases = [], []
                # In turns, so that a machine whose speed drifts treats both alike.
                for count, milliseconds in enumerate(play(app)):
                    times.append(milliseconds)
                    if count % 30 == 0:
                        bases += [baseline.measure() for _ in range(20)][5:]
            print(
                f"{title:30}{median(times):8.1f}{percentile(times, 0.95):8.1f}"
                f"{max(times):8.1f}{median(bases):10.1f}{median(times) / median(bases):8.1f}"
            )
