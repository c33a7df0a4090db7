"""What the first frame leaves for later, which is what makes the start quick."""

import sys
from itertools import pairwise

import pytest
from PIL import ImageChops

from game.store.store import Store
from tests.support import run_game

_NETWORK = {"game.net", "websockets", "zeroconf", "truststore", "asyncio", "ssl"}
_NEVER = {"numpy", "pygame_gui", "bidi", *_NETWORK}
_NOT_FOR_HOME = {
    "pyglm", "uniseg", "game.ai.exact.solver", "game.match.table", "game.store.account",
    "game.scenes.board.view", "game.scenes.play", "game.scenes.study", "game.scenes.settings",
}  # fmt: skip
_AT_THE_FIRST_FRAME = """
import game.cli.main, game.system.window, os, sys
game.system.window.Window.swap = lambda _: (print(*sys.modules, flush=True), os._exit(0))
game.cli.main.main()
"""
_LIBRARIES_LOADED_LATE = """
import game.app.launch, importlib, sys
for name in game.app.launch.COMPILED_MODULES:
    importlib.import_module(name)
early = set(sys.modules)
import game.app.run
late = (vars(sys.modules[name]).get("__file__") or "" for name in set(sys.modules) - early)
print([file for file in late if file.endswith((".so", ".pyd"))])
"""


def imported_for_the_first_frame(*arguments):
    result = run_game(
        "-c", _AT_THE_FIRST_FRAME, *arguments, command=[sys.executable], SDL_VIDEODRIVER="offscreen"
    )
    modules = set(result.stdout.split())
    assert "game.scenes.stage.stack" in modules, result.stderr
    return modules


@pytest.mark.parametrize("game", ["four-drop", "race"])
def test_a_games_first_frame_comes_before_the_slow_imports(window, tmp_path, game):
    assert not imported_for_the_first_frame("--data-dir", tmp_path, "--game", game) & _NEVER


@pytest.mark.parametrize("language", ["en", "ja"])
def test_home_comes_before_the_rules_of_play(window, tmp_path, language):
    with Store(tmp_path) as store:
        store.profiles.sign_in("Ada")
    modules = imported_for_the_first_frame("--data-dir", tmp_path, "--language", language)
    assert not modules & (_NEVER | _NOT_FOR_HOME)


def test_no_library_is_left_to_wait_for_the_graphics_driver():
    assert run_game("-c", _LIBRARIES_LOADED_LATE, command=[sys.executable]).stdout == "[]\n"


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
    assert counts[0] <= 9, list(programs)[: counts[0]]
    assert max(after - before for before, after in pairwise(counts)) <= 3
