"""Installs a copy of the source for real, with a C compiler and without one."""

import json
import shutil
import subprocess
import sys
import tomllib
from contextlib import closing
from http.client import HTTPConnection
from random import Random

import numpy as np
import pytest
from PIL import Image

from game.rules.fourdrop.house_rules import RULE_SETS
from tests.support import ROOT, run_game
from tools import dev
from tools.harness.caller import Pair
from tools.harness.processes import ServerProcess

UV = shutil.which("uv")
pytestmark = pytest.mark.skipif(not UV, reason="needs uv")


@pytest.fixture
def source(tmp_path):
    junk = shutil.ignore_patterns(
        ".*",
        "build",
        "dist",
        "*.so",
        "*.pyd",
        "*.mo",
        "*.c",
        "*.egg-info",
        "tests",
        "node_modules",
    )
    return shutil.copytree(ROOT, tmp_path / "source", ignore=junk)


def files_in(folder, *patterns):
    return {file.relative_to(folder) for pattern in patterns for file in folder.rglob(pattern)}


def assert_serves_the_page(server):
    for path in ("/room/", "/web/main.js", "/web/parlor.json", "/web/words/ja.json"):
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as line:
            line.request("GET", path)
            assert line.getresponse().status == 200


def as_wheel(source):
    """uv makes it from the source archive, so that must be whole too."""
    subprocess.run([UV, "build", "--python", sys.executable], check=True, cwd=source)
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    shutil.copy(ROOT / ".gitignore", source)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=", "-c", "commit.gpgsign=false")
    for words in (["init"], ["add", "."], ["commit", "--message", "All"]):
        subprocess.run([*git, *words], check=True, cwd=source, stdout=subprocess.DEVNULL)
    return f"git+{source.as_uri()}"


@pytest.mark.timeout(900)
@pytest.mark.parametrize("packed", [as_wheel, as_git_url])
def test_an_install_in_a_new_environment_is_whole_and_plays_and_serves(
    window, source, tmp_path, monkeypatch, packed
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    environment, picture = tmp_path / ".venv", tmp_path / "home.png"
    subprocess.run([UV, "venv", "--python", sys.executable, environment], check=True)
    subprocess.run([UV, "pip", "install", "--python", environment, packed(source)], check=True)
    shutil.rmtree(source)
    site = next(environment.rglob("site-packages"))
    for kept, installed in (("game", "game"), ("data", "game/_data")):
        patterns = ("*.py", "*.json", "*.glsl", "*.frag", "*.vert", "*.mo", "*.ttf", "*.txt")
        patterns += ("*.html", "*.css", "*.js", "*.svg")
        assert files_in(ROOT / kept, *patterns) <= files_in(site / installed, *patterns)

    program = [str(environment / dev.PROGRAMS.name / "neon-parlor")]
    script = f"shot {picture}\nclick Four Drop\nclick Play as Guest\nclick Play vs AI\n"
    script += "key 4\nsettle\nclick Hint\nsettle\nstate"
    result = run_game("--script", "-", text=script, command=program)
    assert "Hint: " in result.stdout, result.stderr
    assert np.asarray(Image.open(picture)).std() > 20
    with closing(ServerProcess(command=program)) as server:
        assert_serves_the_page(server)


@pytest.mark.skipif(sys.platform == "win32", reason="there CC does not name the compiler")
def test_the_server_installs_alone_with_no_compiler_and_serves_the_page_and_a_match(
    source, tmp_path, monkeypatch
):
    monkeypatch.setenv("CC", str(source / "no-such-compiler"))
    monkeypatch.chdir(tmp_path)
    subprocess.run([UV, "venv", "--python", sys.executable, ".venv"], check=True)
    pip = ("--python", tmp_path / ".venv")
    subprocess.run([UV, "pip", "install", *pip, source / "packaging" / "server"], check=True)
    listed = json.loads(subprocess.check_output([UV, "pip", "list", *pip, "--format", "json"]))
    expected = {"neon-parlor-server", "msgspec", "platformdirs", "segno", "websockets"}
    assert {each["name"] for each in listed} == expected
    shutil.rmtree(source)

    program = str(tmp_path / ".venv" / "bin" / "neon-parlor")
    assert "only the server is installed" in run_game(command=[program]).stderr
    with closing(ServerProcess(command=[program])) as server:
        assert_serves_the_page(server)
        for rules in (*RULE_SETS, "race"):
            with closing(Pair(server.url, rules=rules)) as pair:
                assert pair.play_round(Random(1))["result"]


def test_the_server_asks_for_the_same_versions_as_the_game():
    game, server = (
        tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        for folder in (ROOT, ROOT / "packaging" / "server")
    )
    needs = [
        set(each["dependencies"]).union(*each["optional-dependencies"].values())
        for each in (game, server)
    ]
    assert needs[0] > needs[1]
    assert game["requires-python"] == server["requires-python"]


@pytest.mark.skipif(sys.platform == "win32", reason="there CC does not name the compiler")
def test_without_a_compiler_the_first_command_says_how_to_get_one(source):
    play = [sys.executable, str(source / "tools" / "dev.py"), "play"]
    result = run_game("--version", command=play, CC=str(source / "no-such-compiler"))
    assert (result.returncode, result.stdout) == (1, "")
    assert "needs a C compiler" in result.stderr
    assert result.stderr.rstrip().endswith(dev.COMPILER_STEPS[sys.platform])
