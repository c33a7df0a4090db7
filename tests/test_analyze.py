import subprocess
import sys

import pytest

from game.rules.notation import RefusedError, read_position
from game.text.refusals import refusal
from tests.support import GAME, position_of, run_game

LATE = "...YY....RRR....RYY..RYYRR.YYRRYYRYYRYRRRY R"
ANSWER = f"{LATE} L2,L2,L2,-,-,L2,W13\n"
CELLS = str(position_of("4453"))


@pytest.mark.parametrize(
    "typed",
    [
        "ddec",
        "DDEC",
        "4 4 5 3",
        "4,4, 5,3",
        "d\td\te\tc",
        "\ufeff4453\r",
        "4453 # x",
        "４４５３",
        CELLS.lower(),
        CELLS.replace(" ", ","),
    ],
)
def test_typed_forms_mean_the_same(typed):
    assert read_position(typed) == position_of("4453")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("4453 2", "ambiguous"),
        ("1111111", "Move 7: Column 1 is full"),
        ("1212121", "already over"),
        ("448", "Move 3: '8' is not a column"),
        ("dpd", "not a column from a to g"),
        ("4e4", "not both"),
        ("R" + "." * 41 + " Y", "floating"),
        ("." * 41 + " R", "not 41"),
        ("." * 42, "side to move"),
        ("4" * 1001, "Too long"),
    ],
)
def test_a_bad_position_names_its_cause(typed, cause):
    with pytest.raises(RefusedError) as refused:
        read_position(typed)
    assert cause in refusal(refused.value)


def test_bad_lines_are_numbered_and_the_rest_still_answered():
    result = run_game("analyze", text=f"\ufeff# Notes\r\n\r\n{'4' * 5000}\n{LATE}\r\n9\n{LATE}")
    assert (result.returncode, result.stdout) == (1, ANSWER * 2)
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == ["line 3", "line 5"]


def test_each_line_is_answered_as_it_comes_and_an_endless_one_is_refused_at_once():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*GAME, "analyze"], text=True, **pipes) as process:
        print(LATE, "4" * 2000, sep="\n", end="", file=process.stdin, flush=True)
        assert process.stdout.readline() == ANSWER
        assert "Too long" in process.stderr.readline()


def test_what_the_time_does_not_prove_is_a_question_mark():
    assert run_game("analyze", "--no-book", "--time", "0.05", "4").stdout.endswith(
        " ?,?,?,?,?,?,?\n"
    )


@pytest.mark.parametrize("bot", ["normal", "hard", "perfect"])
def test_a_bots_column(bot):
    assert run_game("analyze", "--bot", bot, "--seed", 1, LATE).stdout == f"{LATE} 7\n"


def test_it_imports_no_pygame():
    code = "import sys, game.cli; game.cli.main(); print('pygame' in sys.modules)"
    assert (
        run_game("-c", code, "analyze", LATE, command=[sys.executable]).stdout == f"{ANSWER}False\n"
    )
