"""What the first frame leaves for later, which is what makes the start quick."""

import sys
from itertools import pairwise

import pygame
import pytest
from PIL import Image, ImageChops

from game.app.title import PICTURE, show_title
from game.store.store import Store
from tests.support import run_game
from tools.pictures.title import title_of

_NETWORK = {"game.net", "websockets", "zeroconf", "truststore", "asyncio", "ssl"}
_NEVER = {"numpy", "bidi", *_NETWORK}
_NOT_FOR_HOME = {
    "pyglm", "uniseg", "game.ai.exact.solver", "game.match.table", "game.store.account",
    "game.scenes.board.view", "game.scenes.play", "game.scenes.study", "game.scenes.settings",
}  # fmt: skip
_AT_THE_TITLE = """
import game.app.title, game.cli.main, os, sys
show = game.app.title.show_title
def show_and_stop(window, gl):
    show(window, gl)
    print(len(gl._programs), *sys.modules, flush=True)
    os._exit(0)
game.app.title.show_title = show_and_stop
game.cli.main.main()
"""
_AT_THE_FIRST_FRAME = """
import game.app.loop, game.cli.main, os, sys
game.app.loop.App.warm_up = lambda _: (print(*list(sys.modules), flush=True), os._exit(0))
game.cli.main.main()
"""


def printed_by(code, *arguments):
    result = run_game("-c", code, *arguments, command=[sys.executable], SDL_VIDEODRIVER="offscreen")
    assert "game.store.store" in result.stdout.split(), result.stderr
    return result.stdout.splitlines()[-1].split()


def imported_for_the_first_frame(*arguments):
    return set(printed_by(_AT_THE_FIRST_FRAME, *arguments))


def test_the_title_needs_no_shader_and_no_scene(window, tmp_path):
    shaders, *modules = printed_by(_AT_THE_TITLE, "--data-dir", tmp_path)
    assert shaders == "0"
    assert not {*modules} & {"game.scenes", "game.ui", "pygame_gui", *_NEVER}


def test_the_title_is_homes_room_and_name_as_they_are_now(launch):
    """If it is not, run tools/pictures/title.py."""
    with Image.open(PICTURE) as title:
        difference = ImageChops.difference(title.reduce(4), title_of(launch().app).reduce(4))
    assert difference.convert("L").getextrema()[1] < 16


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360), (3440, 1440), (360, 360)])
def test_the_title_fills_any_window_and_shows_the_whole_name(launch, window, size):
    game = launch(size=size)
    show_title(window, game.app.canvas.gl)
    shown = Image.frombytes("RGB", size, pygame.image.tobytes(window.pixels(), "RGB"))
    left, top, right, _ = shown.convert("L").point(lambda level: level > 200).getbbox()
    assert left > 20 and top > 8 and abs(size[0] - right - left) < size[0] / 100
    assert max(shown.getpixel((size[0] // 4, size[1] - 2))) > 8


def test_home_fades_in_from_the_title_and_takes_the_input_given_meanwhile(launch, window):
    game = launch()
    app = game.app
    app.fade_in_from(show_title(window, app.canvas.gl))
    title = window.pixels()
    game._key("tab")
    next(turns := app.turns())
    assert pygame.transform.average_color(window.pixels()) == pytest.approx(
        pygame.transform.average_color(title), abs=1
    )
    assert app.stage.top.screen.focus != "first choice"
    game.do("wait 300")
    next(turns)
    assert sum(pygame.transform.average_color(window.pixels())) > 20 + sum(
        pygame.transform.average_color(title)
    )


@pytest.mark.parametrize("game", ["four-drop", "race"])
def test_a_games_first_frame_comes_before_the_slow_imports(window, tmp_path, game):
    assert not imported_for_the_first_frame("--data-dir", tmp_path, "--game", game) & _NEVER


@pytest.mark.parametrize("language", ["en", "ja"])
def test_home_comes_before_the_rules_of_play(window, tmp_path, language):
    with Store(tmp_path) as store:
        store.profiles.sign_in("Ada")
    modules = imported_for_the_first_frame("--data-dir", tmp_path, "--language", language)
    assert not modules & (_NEVER | _NOT_FOR_HOME)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_homes_decoration_comes_on_a_few_shaders_at_a_time(launch, reduced_motion):
    def picture_after_lighting_up(game):
        game.do("wait 1500")
        return game.picture()

    game = launch()
    game.app.stage.change_settings(reduced_motion=reduced_motion)
    whole = picture_after_lighting_up(launch())

    game = launch()
    programs = game.app.canvas.gl._programs
    steps = game.app.stage.top.put_off(game.app.canvas)
    game.app.draw()
    counts = [len(programs)]
    for _ in steps:
        game.app.draw()
        counts.append(len(programs))
    difference = ImageChops.difference(picture_after_lighting_up(game), whole)
    assert difference.convert("L").getextrema()[1] < 8
    counts.append(len(programs))
    assert counts[0] <= 12, list(programs)[: counts[0]]
    assert max(after - before for before, after in pairwise(counts)) <= 3
