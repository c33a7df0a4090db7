"""A game that is left alone waits for events, and hands back what it does not need."""

import gc
import time
import weakref
from itertools import pairwise
from threading import Timer

import psutil
import pygame
import pytest
from PIL import ImageChops

from game.render.batches import free_released
from game.render.colour import WHITE
from game.scenes.hub.home import DESERTED_AFTER
from game.scenes.settings.card import SettingsCard
from game.system import bell, sdl
from tools.harness.charmed import sit_with
from tools.harness.xvfb import wait_for


def test_the_wait_leaves_the_event_that_ends_it(race):
    pygame.event.clear()
    Timer(0.02, pygame.event.post, [pygame.Event(pygame.USEREVENT)]).start()
    sdl.wait_for_event(600)
    assert pygame.event.get(pygame.USEREVENT, pump=False)


def test_an_answer_rings_the_bell(worker, monkeypatch):
    rung = []
    monkeypatch.setattr(bell, "listeners", [lambda: rung.append(True)])
    worker.submit(time.time)
    assert wait_for(lambda: rung)
    assert worker.poll()


def test_a_doze_is_over_before_the_move_that_ends_it(local, monkeypatch):
    def doze(seconds):
        time.sleep(0.1)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_4, mod=0, unicode=""))

    def follow(event):
        local.app.stage.stop()
        moved_at.append(local.play_scene.time)

    moved_at = []
    monkeypatch.setattr(sdl, "wait_for_event", doze)
    monkeypatch.setattr(local.app, "chores", lambda: iter(()))
    local.table.listeners.append(follow)
    local.app.run()
    assert local.game["board"].count("R") == 1
    assert moved_at[0] > 1.1
    assert local.play_scene.time - moved_at[0] < 0.1


def test_a_still_home_does_not_doze_until_sound_and_gamepads_are_ready(launch, monkeypatch):
    app, undone = launch("home").app, [None] * 20

    def chores():
        while undone:
            app._still_for += 1  # As if each took a second.
            yield undone.pop()

    app.stage.change_settings(reduced_motion=True)
    monkeypatch.setattr(app, "chores", chores)
    monkeypatch.setattr(sdl, "wait_for_event", lambda _seconds: app.stage.stop())
    app.run()
    assert not undone


def test_a_blink_is_foreseen_and_keeps_its_length(launch):
    game = sit_with(launch("home"), "")
    game.do("wait 5000")
    stage, sign = game.app.stage, game.layout.players.signs[game.table.state.turn]
    steps = []
    while sum(steps) < 20:
        steps.append(step := min(stage.next_change + 0.001, 0.25))
        was_blinking = sign.pose.blinking
        game.app.advance(step)
        if sign.pose.blinking and not was_blinking:
            assert sign._time - sign._blinks_at < 0.002
    assert 80 < len(steps) < 110


def test_music_that_starts_on_a_still_picture_fades_in_by_small_steps(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    game = launch("home")
    stage = game.app.stage
    stage.mixer.open()
    game.do("click Settings; wait 0")
    levels = [0.0]
    for _ in range(40):
        game.app.advance(min(stage.next_change, 0.25))
        levels.append(pygame.mixer.music.get_volume())
    assert levels[-1] == pytest.approx(stage.mixer.music_volume, abs=0.01) and levels[-1] > 0.5
    assert max(after - before for before, after in pairwise(levels)) < 0.07
    assert stage.next_change > 0.25


def test_a_deserted_home_winds_down_until_the_next_input(launch):
    game = launch("home")
    stage = game.app.stage
    game.do("wait 8000")
    assert not stage.is_still
    stage.unattended_for = DESERTED_AFTER + 1
    game.do("wait 8000")
    assert stage.is_still
    cabinets = stage.top.screen.rect_of("four-drop").union(stage.top.screen.rect_of("race"))
    box = (*cabinets.topleft, *cabinets.bottomright)
    before = game.picture().crop(box)
    game.do("wait 700")
    assert not ImageChops.difference(before, game.picture().crop(box)).getbbox()
    game.do("hover 5,5; wait 700")
    assert not stage.is_still
    assert ImageChops.difference(before, game.picture().crop(box)).getbbox()


def test_a_picture_that_has_come_to_rest_lets_go_of_the_one_before(local):
    app, targets = local.app, local.app.canvas.gl._targets
    turns = app.turns()
    for _ in range(2):
        app.stage.push(SettingsCard(app.stage))
        assert wait_for(lambda: next(turns) and "outgoing" in targets, pause=0)
        assert wait_for(lambda: next(turns) and "outgoing" not in targets)


def test_a_closed_scene_is_freed_without_a_rest(launch):
    app = launch("home").app
    turns = app.turns()
    for _ in range(2):
        app.stage.open("home")
        assert wait_for(lambda: next(turns) and app.stage.transition >= 1, pause=0)
    closed = weakref.ref(app.stage.top)
    app.stage.open("home")
    gc.disable()
    try:
        assert wait_for(lambda: next(turns) and not closed(), pause=0)
    finally:
        gc.enable()
    assert not app.stage.is_still


def test_a_rest_lets_go_of_the_arena_and_it_comes_back_the_same(launch):
    def visit(name):
        game.app.stage.open(name)
        game.picture()
        game.do("settle")
        game.picture()
        game.app._compositor.tidy()
        return game.picture(), {name for name, _ in game.app.canvas.gl._programs}

    game = launch("home")
    game.app.stage.change_settings(reduced_motion=True)
    if not game.app.canvas.gl.is_software:
        pytest.skip("a graphics card keeps its shaders")
    before, shaders = visit("race")
    assert {"torus", "tile"} <= shaders
    assert "arena backdrop" in (targets := game.app.canvas.gl._targets)
    _, shaders = visit("four-drop")
    assert "arena backdrop" not in targets
    assert {"bricks", "wall"} <= shaders and not {"torus", "tile"} & shaders
    assert not ImageChops.difference(before, visit("race")[0]).getbbox()


def test_a_released_picture_is_freed_though_a_late_batch_drew_on_it(local):
    canvas, process, area = local.app.canvas, psutil.Process(), pygame.Rect(0, 0, 3000, 3000)
    if not canvas.gl.is_software:
        pytest.skip("only a software renderer keeps pictures in the process's memory")
    free_released(canvas)
    for name, size in [("small", (500, 500))] * 5 + [("large", area.size)]:
        with canvas.drawing_on(canvas.gl.target(name, size)):
            canvas.box(area, 1, WHITE)
    canvas.gl.finish()
    held = process.memory_info().vms
    canvas.gl.discard("large")
    assert wait_for(lambda: free_released(canvas) or process.memory_info().vms < held - 24 * 2**20)
