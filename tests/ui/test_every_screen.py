"""Walks every screen at every size and in every language."""

import importlib
import itertools
import pkgutil
import re
from collections import defaultdict
from contextlib import closing
from random import Random

import pytest
from pygame import Rect

import game.scenes
from game.input.actions import DIRECTIONS, Action
from game.language import i18n
from game.language.languages import ENGLISH, languages
from game.render.gl import Gl
from game.scenes.stage.scene import Scene
from game.scenes.stage.speech.narrator import Narrator
from game.text.speech import character, roles
from game.ui.controls import Control, Role
from game.ui.layout import Box
from game.ui.metrics import LARGER_TEXT, TOUCH, Viewport
from tests.ui.lettering import Recorder, text_faults
from tests.ui.pseudo import Pseudo
from tools.content.game_text import template
from tools.harness.screen_walk import AREAS, SCREENS, SIZES, prepare_walk, walk

LANGUAGE_SIZES = ((360, 640), (640, 360), (1280, 720))
PLAYERS_TEXT = re.compile("WW|MM|Дмит|ws://")
SAME_EVERYWHERE = (
    *("Neon", "Parlor", "W+", "M+", "Ada", "Bo"),
    *(r"\S*\.parlor", r"\S*/\S+"),  # A file and its folder.
    r"[0-9A-Z]{4}(-[0-9A-Z]{4})+",  # A seed.
    *(re.escape(language.name) for language in languages().values()),
)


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


def faults(stage, recorder, strict=False):
    """`strict` holds custom-drawn text to its place too."""
    screen, view = stage.top.screen, stage.top.screen.view
    # Only a window smaller than a phone's screen may shrink its text and controls.
    shorter, longer = sorted(side / view.density for side in view.size)
    full_size = shorter >= 360 and longer >= 640
    recorder.drawn = []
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
        # The board is covered by its columns, and a plate with charms by the control of its shelf.
        is_covered = getattr(node, "id", "") == "board" or getattr(node, "shelf", None)
        if isinstance(node, Control) or (node.texts() and not is_covered):
            solid.append((name, rect))
        if not strict and not isinstance(node, Box) and getattr(node, "draw", None) is None:
            node.paint(stage.top.brush(recorder), rect)
    for (name, rect), (other_name, other) in itertools.combinations(solid, 2):
        if rect.colliderect(other):
            yield f"{name} overlaps {other_name}"
    if strict:
        yield from text_faults(stage.top, recorder, PLAYERS_TEXT.search)
    if full_size and any(drawn.font.size < 12 for drawn in recorder.drawn):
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


def faults_in_english(stage, recorder, rng):
    for view in views(rng):
        stage.top.screen.show(stage.top.build, view, stage.top.default_focus, force=True)
        yield from (f"in {stage.top.screen.view}: {fault}" for fault in faults(stage, recorder))


def faults_in_each_language(stage, recorder):
    for code, size in itertools.product(languages(), LANGUAGE_SIZES):
        stage.window.resize(size)
        stage.choose_language(code)
        yield from (f"in {code} at {size}: {fault}" for fault in faults(stage, recorder, True))


def untranslated(player, recorder):
    """Also finds text that outlives a change of language."""
    stage = player.app.stage
    stage.choose_language(ENGLISH)
    i18n.use(ENGLISH, Pseudo(template()))
    for scene in stage.scenes:
        scene.on_language()
    for size in LANGUAGE_SIZES:
        stage.window.resize(size)
        stage.refresh(force=True)
        recorder.record(stage.top)
        shown = [*player.texts, *player.controls, *recorder.texts]
        same_everywhere = [player.state()["room"] or "Neon", *SAME_EVERYWHERE]
        for text in shown:
            if re.search("[A-Za-z]{2}", re.sub("|".join(same_everywhere), "", text)):
                yield f"“{text}” went through no catalogue"
    stage.choose_language(ENGLISH)


def unspoken(stage):
    """Reading the screen must name it, and give each control words of its own and a role."""
    with closing(Narrator(stage)) as narrator:
        narrator.ask(Action.READ_SCREEN)
        said, _interrupts = narrator.follow(stage.scenes)
    if not re.search("[A-Za-z]{2}", said[0]):
        yield f"is spoken of as “{said[0]}”"
    for widget in stage.top.screen.widgets.values():
        control = widget.control
        name = re.sub(" [—·] ", ", ", control.spoken or character(control.label))
        start = (
            f"{name}:" if control.role is Role.COLUMN else f"{name}, {roles()[control.role.name]}"
        )
        if not re.search(r"\w", name) or not any(words.startswith(start) for words in said):
            yield f"has no spoken name and role for “{control.label}”"


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    prepare_walk(folder := tmp_path_factory.mktemp("walk"))
    return folder


@pytest.mark.timeout(900)
@pytest.mark.parametrize("area", AREAS)
def test_each_screen_is_whole_at_every_size_and_in_every_language(
    window, worker, save, subtests, area
):
    recorder, found, rng = Recorder(Gl(window.context)), defaultdict(set), Random(1)
    for player in walk(AREAS[area], window, worker, save):
        stage = player.app.stage
        found[stage.top.name].update(
            unspoken(stage),
            faults_in_english(stage, recorder, rng),
            faults_in_each_language(stage, recorder),
            untranslated(player, recorder),
        )
    recorder.release()
    for screen in AREAS[area].screens.split():
        with subtests.test(screen):
            assert screen in found, f"{screen} was not reached"
            assert not found[screen], "\n".join(f"{screen} {f}" for f in sorted(found[screen]))


def test_every_scene_is_in_an_area():
    for module in pkgutil.walk_packages(game.scenes.__path__, "game.scenes."):
        importlib.import_module(module.name)
    scenes = [scene for scene in subclasses(Scene) if scene.__module__.startswith("game.")]
    fleeting = {"toast", "forfeit"}  # They close by themselves, so no walk can stop on them.
    assert {scene.name for scene in scenes if "name" in vars(scene)} - SCREENS == fleeting
