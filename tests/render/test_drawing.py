import gc
import itertools
import shutil
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest
from PIL import ImageChops, ImageStat

from game.language.languages import languages
from game.modes.collection import set_data
from game.render import bloom, gl
from game.render.arena import tile_constants
from game.render.canvas import sky_constants
from game.render.colour import BLACK, WHITE
from game.render.fonts import Font
from game.render.gl import Program
from game.render.looks import look_of
from game.render.room import rooms, wall_constants
from game.render.strokes import QUAD
from game.render.typefaces import Family, Typefaces, path_of
from game.system import sdl
from game.system.window import Window
from tools.harness.pixels import brightness

MATERIALS = [look_of(set_id).plate.constants for set_id in set_data()]
CONSTANTS = {
    "sky": [sky_constants(WHITE, BLACK)],
    "tile": [tile_constants(True), tile_constants(False, broken=True)],
    "wall": [wall_constants(False), *(wall_constants(True, r.finish) for r in rooms().values())],
    "plate": MATERIALS,
    "disc": MATERIALS,
}
PROGRAMS = sorted(file.stem for file in gl.SHADERS.glob("*.frag"))
VARIANTS = [(name, each) for name in PROGRAMS for each in CONSTANTS.get(name, [""])]


@pytest.mark.skipif(not shutil.which("glslangValidator"), reason="needs glslang-tools")
@pytest.mark.parametrize(("name", "constants"), VARIANTS, ids=[name for name, _ in VARIANTS])
def test_a_shader_pair_is_valid_glsl(name, constants, tmp_path):
    files = [gl.vertex_file(name), f"{name}.frag"]
    for file in files:
        (tmp_path / file).write_text(gl.shader_source(file, constants * file.endswith("frag")))
    result = subprocess.run(
        ["glslangValidator", "-l", *files], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout


def test_every_vertex_shader_is_in_a_program():
    assert {file.name for file in gl.SHADERS.glob("*.vert")} == set(map(gl.vertex_file, PROGRAMS))


@pytest.mark.parametrize("high_quality", [False, True])
def test_bloom_spreads_light_beyond_what_emits_it(launch, high_quality):
    game = launch()
    canvas, window = game.app.canvas, game.window
    canvas.high_quality = high_quality
    with canvas.frame(window.size) as frame:
        canvas.clear()
        area = pygame.Rect(100, 100, 400, 400)
        bloom.add_bloom(
            canvas, "test", area, 4, lambda: canvas.circle((300, 300), 20, (1, 1, 1, 1)), 1, "dot"
        )
    window.present(frame.framebuffer)
    levels = [window.pixels().get_at((300 + distance, 300)).r for distance in (0, 30, 50, 190)]
    assert levels[0] > levels[1] > levels[2] > levels[3] == 0


def test_text_survives_an_atlas_that_fills_up_in_mid_frame(local, monkeypatch):
    before, scene = local.picture(), local.app.stage.top

    def draw(canvas):
        type(scene).draw(scene, canvas)
        for size in range(40, 400, 2):
            canvas.text_sprite("Overflowing", Font(Family.BOLD, size))

    monkeypatch.setattr(scene, "draw", draw)
    for _ in range(2):
        local.app.canvas.gl.discard("frame")
        assert ImageChops.difference(before, local.picture()).getbbox() is None


def test_scenes_cross_fade(local):
    levels = []
    for commands in ("wait 0", "click Home; wait 110", "settle"):
        local.do(commands)
        levels.append(brightness(local.picture(), (20, 400), 5))
    assert levels[0] - 60 > levels[1] > levels[2] + 60


def test_a_button_shows_that_it_is_hovered(local):
    before = local.picture()
    local.do("hover Reset; wait 500")
    left, top, right, bottom = ImageChops.difference(before, local.picture()).getbbox()
    assert pygame.Rect(left, top, right - left, bottom - top).colliderect(
        local.controls["Reset"]["rect"]
    )


def test_after_a_suspend_the_game_goes_on_from_where_it_was(race, monkeypatch):
    clock = itertools.count(step=60.0)
    fake = SimpleNamespace(perf_counter=clock.__next__, sleep=lambda _: race.app.stage.quit())
    monkeypatch.setattr("game.app.loop.time", fake)
    monkeypatch.setattr(race.app, "chores", lambda: iter(()))
    race.do("key 1")
    race.app.run()
    assert race.game["total"] == 1


@pytest.mark.parametrize("scene", ["race", "four-drop"])
def test_motion_looks_the_same_at_any_frame_rate(launch, tmp_path, scene):
    pictures = []
    for rate in (30, 60, 144):
        game = launch(scene, folder=tmp_path / str(rate))
        game.do(
            "key 3" if scene == "race" else "click Play as Guest; click 2 Player; settle; key 3"
        )
        for _ in range(rate // 3):
            game.app.advance(1 / rate)
        pictures.append(game.picture())
    for other in pictures[1:]:
        assert max(ImageStat.Stat(ImageChops.difference(pictures[0], other)).mean) < 0.1


@pytest.mark.parametrize("commands", ["key 4", "click Settings"])
def test_a_still_board_or_card_draws_nothing_until_there_is_input(versus, commands):
    app = versus.app
    versus.do(f"{commands}; settle; wait 1000")
    app.draw()
    for _ in range(200):
        app.advance(1 / 60)
    assert not app.stage.needs_frame
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(600, 300)))
    app.pump()
    assert app.stage.needs_frame


def test_a_minimized_window_draws_nothing_and_an_unfocused_one_slows_down(race, monkeypatch):
    frames = []
    monkeypatch.setattr(race.window, "present", frames.append)
    pauses = []
    for event in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
        pygame.event.post(pygame.Event(event))
        pauses.append(race.app.turn(1 / 60))
    assert len(frames) == 2
    assert pauses[0] < pauses[1] <= pauses[2]


def test_a_card_sits_on_a_darkened_blur_of_the_scene(local):
    board = local.app.stage.top.layout.board.geometry
    edge, sharp = (board.plate.left, board.plate.bottom - 60), local.picture()
    local.do("click Menu; settle")
    soft = local.picture()
    steps = [
        brightness(p, (edge[0] - 4, edge[1]), 1) - brightness(p, (edge[0] + 2, edge[1]), 1)
        for p in (sharp, soft)
    ]
    assert steps[0] > 100 > 20 > steps[1]
    assert brightness(soft, (40, 400), 5) < brightness(sharp, (40, 400), 5) / 2


def test_drawing_the_arena_leaks_no_objects(race):
    def blocks_after(frames):
        for _ in range(frames):
            race.app.advance(0.001)
            race.app.draw()
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after(10)
    assert blocks_after(40) - before < 400


def test_a_window_that_reports_no_size_keeps_its_last(window, monkeypatch):
    size = Window.drawable_size.fget(window)
    monkeypatch.setattr(sdl, "drawable_size", lambda: (0, 0))  # As Windows does when minimized.
    assert Window.drawable_size.fget(window) == size != (0, 0)


def test_the_screensaver_may_start_only_once_the_game_is_left_alone(race):
    race.app.turn(0.1)
    assert not pygame.display.get_allow_screensaver()
    race.app.turn(300)
    assert pygame.display.get_allow_screensaver()
    race.do("pad left")
    race.app.turn(0.1)
    assert not pygame.display.get_allow_screensaver()


def test_opening_and_closing_cards_leaks_no_objects(local):
    def blocks_after(times):
        for _ in range(times):
            local.do("key f1; key escape")
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after(5)
    assert blocks_after(30) - before < 400


@pytest.mark.parametrize("family", Family)
def test_every_family_has_all_of_ascii(family):
    pygame.freetype.init()
    for face in {Typefaces(language).main("A", family) for language in languages().values()}:
        font = pygame.freetype.Font(path_of(face), 12)
        assert all(font.get_metrics("".join(map(chr, range(32, 127)))))


def test_confetti_adds_only_a_few_draw_calls_in_the_parlor(launch):
    game = launch("four-drop")
    game.do("click Play as Guest; click Duel; click Two players; click Start; settle")
    game.drop("121212")
    game.do("click Column 1; wait 1200")
    game.picture()
    game.do("wait 16")
    with patch.object(Program, "draw", autospec=True, side_effect=Program.draw) as draw:
        game.picture()
    quads = sum(len(call.args[1]) for call in draw.call_args_list) // QUAD.size
    assert draw.call_count < 100 < quads
