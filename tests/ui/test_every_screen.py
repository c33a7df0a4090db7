"""Walks every screen at every size. A new scene joins by being reachable."""

import importlib
import itertools
import pkgutil
from random import Random

import pytest
from pygame import Rect
from tour import SIZES, every_screen

import game.scenes
from game.input.actions import DIRECTIONS
from game.render.canvas import Canvas
from game.render.gl import Gl
from game.scenes.scene import Scene
from game.ui.controls import Control, Role
from game.ui.layout import Box
from game.ui.metrics import LARGER_TEXT, TOUCH, Viewport


class TextRecorder(Canvas):
    """Notes the size of all text, and draws nothing."""

    def text(self, text, font, *_args, **_kwargs):
        self.sizes.append(font.size)

    def _nothing(self, *_args, **_kwargs):
        pass

    icon = quad = fill = flush = _nothing


def subclasses(base):
    return [found for child in base.__subclasses__() for found in (child, *subclasses(child))]


def reachable(screen):
    start = screen.focus
    found, waiting = {start}, [start]
    while waiting:
        origin = waiting.pop()
        for direction in DIRECTIONS.values():
            if (key := screen.neighbour(origin, direction)) and key not in found:
                found.add(key)
                waiting.append(key)
    return found


def faults(stage, recorder):
    screen, view = stage.top.screen, stage.top.screen.view
    # Only a window smaller than a phone's screen may shrink its text and controls.
    shorter, longer = sorted(side / view.density for side in view.size)
    full_size = shorter >= 360 and longer >= 640
    window, solid = Rect((0, 0), view.size), []
    for node, rect in screen.placed:
        name = node.label if isinstance(node, Control) else str(node.texts() or type(node).__name__)
        width, height = node.measure(view, rect.size)
        if not window.contains(rect) and rect.width and rect.height:
            yield f"{name} is off screen"
        if width > rect.width or height > rect.height:
            yield f"{name} is clipped: needs {width}x{height} in {rect.width}x{rect.height}"
        if (
            full_size
            and isinstance(node, Control)
            and node.role is not Role.COLUMN
            and min(rect.size) < TOUCH
        ):
            yield f"{name} is too small to touch"
        if isinstance(node, Control) or (node.texts() and getattr(node, "id", "") != "board"):
            solid.append((name, rect))
        if not isinstance(node, Box) and getattr(node, "draw", None) is None:
            node.paint(stage.top.brush(recorder), rect)
    for (name, rect), (other_name, other) in itertools.combinations(solid, 2):
        if rect.colliderect(other):
            yield f"{name} overlaps {other_name}"
    if full_size and min(recorder.sizes, default=12) < 12:
        yield "some text is under 12 px"
    if unreachable := set(screen.widgets) - reachable(screen):
        yield f"the focus cannot reach {unreachable}"


def random_view(rng):
    """Small windows are the hard ones, so most are."""
    density = rng.choice([1, 1, 1, 1.25, 1.5, 1.75, 2, 3])
    reach = rng.choice([700, 700, 1100, 2000]) * density
    size = (rng.randint(360, int(reach * 1.3)), rng.randint(360, int(reach)))
    return Viewport(size, density, rng.choice([1, LARGER_TEXT]))


def views(rng):
    usual = itertools.product([*SIZES, (640, 700), (360, 400), (360, 360)], [1], [1, LARGER_TEXT])
    yield from itertools.starmap(Viewport, usual)
    yield Viewport((1081, 521), 1.75, LARGER_TEXT)
    yield from (random_view(rng) for _ in range(24))


@pytest.mark.timeout(1800)
def test_every_screen_is_whole_at_every_size(window, worker):
    recorder, found, visited = TextRecorder(Gl(window.context)), set(), set()
    rng = Random(1)
    for player in every_screen(window, worker):
        stage = player.app.stage
        visited.add(stage.top.name)
        for view in views(rng):
            stage.top.screen.show(stage.top.build, view, stage.top.default_focus, force=True)
            recorder.sizes = []
            where = f"{stage.top.name} in {stage.top.screen.view}"
            found |= {f"{where}: {fault}" for fault in faults(stage, recorder)}
    recorder.release()
    for module in pkgutil.walk_packages(game.scenes.__path__, "game.scenes."):
        importlib.import_module(module.name)
    assert not found, "\n".join(sorted(found))
    assert visited == {scene.name for scene in subclasses(Scene) if "name" in vars(scene)} - {
        "toast"
    }
