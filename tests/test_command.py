"""The command, in a process of its own."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from game import VERSION
from tests.support import GAME, run_game

ROUND = "click Play as Guest\nclick Play vs AI\n" + "key 4\nsettle\nstate\n" * 3
POSIX = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX system")
LINUX = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's /dev/full")


@pytest.mark.parametrize(
    "arguments",
    [
        ["--size", "big"],
        ["--size", "1x1"],
        ["--game", "go"],
        ["--seed", "x"],
        ["--what"],
        ["--data-dir", __file__],
        pytest.param(["--data-dir", "~nosuchuser/x"], marks=POSIX),
    ],
)
def test_a_wrong_argument_gives_one_line_and_status_2(arguments):
    result = run_game(*arguments)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert arguments[0] in result.stderr


def redirected(redirection, *arguments, **options):
    """With Python's usual buffering, which tries a failed write again at exit."""
    shell = ["sh", "-c", f'exec "$@" {redirection}', "sh", *GAME]
    return run_game(*arguments, command=shell, PYTHONUNBUFFERED="", **options)


@POSIX
def test_a_data_dir_in_a_working_folder_that_has_gone(tmp_path):
    shell = ["sh", "-c", 'cd "$0" && rmdir "$0" && exec "$@"', tmp_path, *GAME]
    result = run_game("--data-dir", "save", command=shell)
    assert (result.returncode, "has gone" in result.stderr) == (2, True)


@LINUX
@pytest.mark.parametrize("redirection", [">&-", ">/dev/full"])
@pytest.mark.parametrize("command", ["analyze 4453", "--version", "--help", "--script -"])
def test_an_answer_that_cannot_be_written_gives_one_line(window, command, redirection):
    result = redirected(redirection, *command.split(), text="state\n")
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert result.stderr.startswith("neon-parlor: cannot write to standard output: ")


@POSIX
@pytest.mark.parametrize(("command", "status"), [("analyze", 1), ("--script -", 2)])
def test_input_that_cannot_be_read_gives_one_line(window, command, status):
    result = redirected("<&-", *command.split())
    assert (result.returncode, len(result.stderr.splitlines())) == (status, 1)
    assert "cannot read" in result.stderr


@LINUX
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
@pytest.mark.parametrize(
    ("command", "status", "answers"), [("analyze 9 4453", 1, 1), ("--script -", 2, 1), ("-x", 2, 0)]
)
def test_a_lost_message_changes_no_answer_or_status(window, redirection, command, status, answers):
    result = redirected(redirection, *command.split(), text="state\ndance\n")
    assert (result.returncode, len(result.stdout.splitlines())) == (status, answers)


@POSIX
@pytest.mark.parametrize("command", ["analyze 4453", "--version"])
def test_a_stream_that_is_not_needed_may_be_closed(command):
    result = redirected("<&- 2>&-", *command.split())
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 1)


@POSIX
def test_a_script_and_its_worker_play_with_every_stream_closed(window, tmp_path):
    script = tmp_path / "script.txt"
    script.write_text(ROUND.replace("state", f"shot {tmp_path / 'round.png'}"))
    result = redirected("<&- >&- 2>&-", "--game", "four-drop", "--script", script)
    assert (result.returncode, (tmp_path / "round.png").exists()) == (0, True)


@POSIX
@pytest.mark.parametrize("redirection", ["<&-", ">&-", "2>&-", "<&- >&- 2>&-"])
def test_plain_play_needs_no_stream(window, tmp_path, redirection):
    code = (
        "import game.cli.main, game.system.window, pygame, sys;"
        "game.system.window.Window.swap = lambda _: pygame.event.post(pygame.Event(pygame.QUIT));"
        "sys.exit(game.cli.main.main())"
    )
    shell = ["sh", "-c", f'exec "$@" {redirection}', "sh", sys.executable, "-c", code]
    result = run_game(
        "--data-dir", tmp_path, command=shell, SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy"
    )
    assert (result.returncode, "Traceback" in result.stderr) == (0, False)


def test_a_script_line_may_reach_the_limit_and_an_endless_one_is_refused_at_once(window):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*GAME, "--script", "-"], **pipes) as game:
        game.stdin.write(b"state".ljust(1_000_000) + b"\r\n" + b"x" * 1_000_001)
        game.stdin.flush()
        assert game.wait(120) == 2
        assert json.loads(game.stdout.read())["scenes"] == ["home"]
        assert game.stderr.read().startswith(b"neon-parlor: line 2: too long")


def test_a_piped_message_is_utf_8_whatever_the_code_page():
    result = run_game("analyze", "--language", "ja", "4444444", PYTHONIOENCODING="cp1252")
    assert "4列目" in result.stderr


@POSIX
@pytest.mark.parametrize(
    ("encoding", "heading"), [("utf-8", "赤の番"), ("cp1252", r"\u8d64\u306e")]
)
def test_a_terminal_gets_escapes_for_the_letters_that_it_lacks(encoding, heading):
    screen, terminal = os.openpty()
    command = [*GAME, "analyze", "--language", "ja", "4453"]
    with os.fdopen(screen, "rb", buffering=0) as shown, os.fdopen(terminal, "wb") as output:
        variables = os.environ | {"PYTHONIOENCODING": encoding}
        subprocess.run(command, stdout=output, env=variables, check=True)
        assert shown.read(1000).decode(encoding).startswith(heading)


def test_the_version():
    assert run_game("--version").stdout.startswith(f"neon-parlor {VERSION}")


@pytest.mark.parametrize(
    "line", ["dance", "click Nowhere", "key nokey", "pad z", "wait soon", "resize 5", "click"]
)
def test_a_bad_script_line_stops_with_its_number(window, line):
    result = run_game(
        "--script", "-", text=f"\ufeff# A comment\r\n\r\nstate\r\n{line}\r\nstate\r\n"
    )
    assert (result.returncode, len(result.stdout.splitlines())) == (2, 1)
    assert result.stderr.startswith("neon-parlor: line 4: ")


def test_the_same_seed_gives_the_same_states(window):
    first, second = (
        run_game("--game", "four-drop", "--seed", 7, "--script", "-", text=ROUND) for _ in "12"
    )
    assert first.stdout == second.stdout
    assert json.loads(first.stdout.splitlines()[-1])["game"]["board"].count("Y") == 3


def test_standard_input_is_answered_line_by_line(window, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*GAME, "--script", "-", "--size", "800x600"], **pipes) as game:
        print(f"shot {tmp_path / 'home.png'}\nstate", file=game.stdin, flush=True)
        assert json.loads(game.stdout.readline())["scenes"] == ["home"]
        assert Image.open(tmp_path / "home.png").size == (800, 600)
    assert game.returncode == 0


def test_with_no_audio_device_a_round_plays_silently(window):
    result = run_game("--game", "four-drop", "--script", "-", text=ROUND, SDL_AUDIODRIVER="none")
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 3)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    result = run_game()
    assert (result.returncode, "found no display" in result.stderr) == (1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_it_says_so_in_the_players_language():
    assert "Bildschirm" in run_game("--language", "de").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="limits Mesa")
def test_with_old_opengl_it_says_what_to_do():
    result = run_game("--script", "-", MESA_GL_VERSION_OVERRIDE="2.1")
    assert (result.returncode, "needs OpenGL 3.3" in result.stderr) == (1, True)


def test_an_unexpected_error_is_logged_and_the_player_is_told_where(window, tmp_path):
    broken = (
        "import game.cli.main, game.app.loop, sys; del game.app.loop.App.pump;"
        "sys.exit(game.cli.main.main())"
    )
    result = run_game(
        "-c", broken, "--script", "-", "--data-dir", tmp_path, command=[sys.executable]
    )
    log = tmp_path / "neon-parlor.log"
    assert (result.returncode, str(log) in result.stderr) == (1, True)
    assert "AttributeError" in log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="is about Linux's library names")
def test_it_needs_only_the_versioned_gl_libraries(window, tmp_path):
    for name in ("libGL.so", "libEGL.so"):
        (tmp_path / name).write_text("Found first, and unloadable.")
    script = f"shot {tmp_path / 'home.png'}"
    assert run_game("--script", "-", text=script, LD_LIBRARY_PATH=str(tmp_path)).returncode == 0
