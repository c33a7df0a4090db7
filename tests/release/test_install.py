"""Installs a copy of the source for real, with a C compiler and without one."""

import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from tests.support import ROOT, run_game
from tools import dev

UV = shutil.which("uv")
pytestmark = pytest.mark.skipif(not UV, reason="needs uv")


@pytest.fixture
def source(tmp_path):
    junk = shutil.ignore_patterns(
        ".*", "build", "dist", "*.so", "*.pyd", "*.mo", "*.c", "*.egg-info", "tests"
    )
    return shutil.copytree(ROOT, tmp_path / "source", ignore=junk)


def files_in(folder, *patterns):
    return {file.relative_to(folder) for pattern in patterns for file in folder.rglob(pattern)}


@pytest.mark.timeout(900)
def test_a_wheel_holds_the_whole_game_and_runs_outside_the_checkout(window, source, tmp_path):
    site, picture = tmp_path / "site", tmp_path / "home.png"
    install = ("install", "--python", sys.executable, "--no-deps", "--target", site, source)
    subprocess.run([UV, "pip", *install], check=True, cwd=tmp_path)
    for kept, installed in (("game", "game"), ("data", "game/_data")):
        patterns = ("*.py", "*.json", "*.glsl", "*.frag", "*.vert", "*.mo", "*.ttf", "*.txt")
        assert files_in(source / kept, *patterns) <= files_in(site / installed, *patterns)

    code = "import game.cli.main; print(game.__file__); game.cli.main.main()"
    script = f"shot {picture}\nclick Four Drop\nclick Play as Guest\nclick Play vs AI\n"
    script += "key 4\nsettle\nclick Hint\nsettle\nstate"
    result = run_game(
        "-Pc", code, "--script", "-", text=script, command=[sys.executable], PYTHONPATH=str(site)
    )
    where, state = result.stdout.splitlines()
    assert where.startswith(str(site))
    assert "Hint: " in state
    assert np.asarray(Image.open(picture)).std() > 20


@pytest.mark.skipif(sys.platform == "win32", reason="there CC does not name the compiler")
def test_without_a_compiler_the_first_command_says_how_to_get_one(source):
    play = [sys.executable, str(source / "tools" / "dev.py"), "play"]
    result = run_game("--version", command=play, CC=str(source / "no-such-compiler"))
    assert (result.returncode, result.stdout) == (1, "")
    assert "needs a C compiler" in result.stderr
    assert result.stderr.rstrip().endswith(dev.COMPILER_STEPS[sys.platform])
