import subprocess
import sys

import pytest

from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.notation import parse_line, write_line
from game.rules.fourdrop.typed_rounds import LONGEST_TEXT, read_position, read_round
from game.rules.fourdrop.variant import SideRules, Variant
from game.rules.refusal import RefusedError
from game.text.refusals import refusal
from tests.support import GAME, POWERS, line_of, position_of, run_game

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
    "typed",
    [
        "https://connect4.gamesolver.org/en/?pos=4453",
        "<http://example.org/?lang=de&pos=4453&x=1#top>",
        "1. d1, d2 2. e1, c1",
        "1.d1 d2\n2.e1 c1",
        "1) 4 4 2) 5 3",
        "d1 d2 e1 c1",
        "D1D2E1C1",
        "[4, 4, 5, 3]",
        "['d1', 'd2', 'e1', 'c1']",
        "4-4-5-3",
        "4 \u2013 4 \u2013 5 \u2013 3",
        "4;4;5;3;;",
        "4.0,4.0,5.0,3.0",
        '"4453"',
        "{4, 4, 5, 3}",
        *(
            f"1. d1 d2 2. e1 c1 {end}"
            for end in ("1-0", "0-1", "1/2-1/2", "½-½", "*", "(1\u20130)")
        ),
        "4453 1-0",
        "4-4-5-3 0-1",
        "4! 4 5?? 3+",
        "44!53",
        "d1?! d2!! e1+ c1#",
        "4 4# 5 3",
        "1. d1 d2 2. e1 c1# 0-1",
        "4453# a note",
        "4453 # 2",
        "{Ada, #1} 1. d1 {the best,\n2. is not} 1... d2 2. e1 c1 {0-1?} *",
        "1. 4 4 2. 5 3.",
        "1. 4 4 2. 5 3 3. *",
        "4453.",
        "[4, 4, 5, 3].",
        *(f"https://example.org/?pos=4453{end}" for end in (*".,;:!?…。", ").", " !", "&x=1.")),
        "(https://example.org/?pos=4453).",
    ],
)
def test_a_game_as_people_write_it(typed):
    assert read_round(typed) == parse_line("4453")
    assert read_position(typed) == position_of("4453")


def test_a_prefix_names_the_rules():
    assert read_round("powers-4453") == line_of("4453", POWERS)


@pytest.mark.parametrize("code", ["Y4453", "44E45P4", "44F5S5", "E1E3", "F2F1", "E4", "Y"])
def test_the_games_own_codes(code):
    assert read_position(code) == parse_line(code).end


@pytest.mark.parametrize("moves", ["E1F1", "F1F2", "E1E2", "E1", "YF1"])
def test_what_is_legal_as_squares_and_as_powers_needs_its_prefix(moves):
    with pytest.raises(RefusedError) as refused:
        read_round(moves)
    assert "columns or powers" in refusal(refused.value)
    code = write_line(saved := parse_line(moves))
    assert code == f"powers-{moves}"
    assert read_round(code) == read_round(f"{code.lower()}.") == saved
    assert read_position(code.lower()) == saved.end


def test_squares_in_capitals_are_taken_where_the_powers_would_be_illegal():
    assert write_line(read_round("F1F2F3F4F5E1E2E3E4E5F6")) == "66666555556"


def test_a_long_round_is_read_back():
    line = parse_line("4P4" * 6000 + "4453")
    assert read_round(code := write_line(line)) == line
    assert run_game("analyze", text=code).stdout.startswith(CELLS)


@pytest.mark.parametrize("typed", ["e1 e2", "e1e2", "E1 E2", "1. e1 e2"])
def test_squares_are_not_extra_turns(typed):
    assert write_line(read_round(typed)) == "55"


@pytest.mark.parametrize("read", [read_round, read_position])
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("d1 d3", "Move 2: d3 is on the wrong row: that disc lands in d2"),
        ("e4", "lands in e1"),
        ("d1 4", "not both"),
        ("1. d1 d2 3. e1", "move number 2 is due"),
        ("https://example.org/4453", "pos="),
        ("1. d1 2... d2", "move number 1 is due"),
        ("4-4-1-0", "'0' is not a column"),
        ("1-0", "no moves"),
        ("4 ? 5", "'?' is not a column"),
        ("?", "'?' is not a column"),
        ("4 4 {unclosed 5 3", "both of its braces"),
        ("powers-44P3", "Move 3: Column 3 is empty"),
        ("4,,5,3", "A move is missing"),
        (",4,5,3", "A move is missing"),
        ("4, -1", "ambiguous"),
        ("[3, 3, 0]", "'0' is not a column"),
        (". . R Y . . .", "cells, not its moves"),
        ("1 1 2 . . . .", "cells, not its moves"),
        ("..RY...", "cells, not its moves"),
        ("| | |X|O| | | |", "cells, not its moves"),
        ("+---+---+", "cells, not its moves"),
        ("0 0 1 2 0 0 0", "cells, not its moves"),
        ("b," * 12 + "x,o," + "b," * 28 + "win", "cells, not its moves"),
        ("0.0," * 38 + "1.0,-1.0,0.0,0.0,1.0", "do not go together"),
    ],
)
def test_what_is_not_a_game_says_why(read, typed, cause):
    with pytest.raises(RefusedError) as refused:
        read(typed)
    assert cause in refusal(refused.value)


def test_a_utf_16_file_gets_one_message():
    typed = "# Games\r\n4453\r\n44\r\n".encode("utf-16")
    result = subprocess.run([*GAME, "analyze"], input=typed, capture_output=True, timeout=300)
    assert (result.returncode, result.stdout) == (1, b"")
    assert result.stderr.count(b"\n") == 1 and b"Save it as UTF-8" in result.stderr


def test_another_grid_and_shape_get_a_verdict_for_each_column():
    squares = Variant("Squares", Grid(9, 5), SideRules(line=5, shapes=(("##", "##"),)))
    code = write_line(line := line_of("181929", squares))
    result = run_game("analyze", "--time", "0.3", code)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == f"{line.end} L2,W1,L2,L2,L2,L2,L2,?,L2\n"
    for bot in ("easy", "perfect", "tour-3"):
        assert run_game("analyze", "--bot", bot, code).stdout == f"{line.end} 2\n"


def test_a_duel_is_judged_by_its_discs_and_says_so():
    result = run_game("analyze", "--bot", "hard", "duel-a2b2c2d2e2f2g2g3-4F5")
    assert result.returncode == 0 and result.stdout.startswith(str(position_of("45")))
    assert "without its chips" in result.stderr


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
        pytest.param("4" * (LONGEST_TEXT + 1), "Too long", id="long"),
    ],
)
def test_a_bad_position_names_its_cause(typed, cause):
    with pytest.raises(RefusedError) as refused:
        read_position(typed)
    assert cause in refusal(refused.value)


def test_bad_lines_are_numbered_and_the_rest_still_answered():
    result = run_game("analyze", text=f"\ufeff# Notes\r\n\r\n{'4' * 50_000}\n{LATE}\r\n9\n{LATE}")
    assert (result.returncode, result.stdout) == (1, ANSWER * 2)
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == ["line 3", "line 5"]


def test_each_line_is_answered_as_it_comes_and_an_endless_one_is_refused_at_once():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*GAME, "analyze"], text=True, **pipes) as process:
        print(LATE, "4" * (LONGEST_TEXT + 9), sep="\n", end="", file=process.stdin, flush=True)
        assert process.stdout.readline() == ANSWER
        assert "Too long" in process.stderr.readline()


def test_a_game_that_could_head_a_grid_is_answered_when_nothing_follows_it():
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([*GAME, "analyze", "--bot", "easy"], text=True, **pipes) as process:
        grid = "1 2 3 4 5 6 7\n" + ".......\n" * 5 + "...R...\n\n"
        for typed, game in (("1234567", "1234567"), (grid, "4"), ("a b c d", "1234")):
            print(typed, file=process.stdin, flush=True)
            assert process.stdout.readline().startswith(str(position_of(game)))
    assert process.returncode == 0


def test_what_the_time_does_not_prove_is_a_question_mark():
    assert run_game("analyze", "--no-book", "--time", "0.05", "4").stdout.endswith(
        " ?,?,?,?,?,?,?\n"
    )


@pytest.mark.parametrize("bot", ["normal", "hard", "perfect", "tour-12"])
def test_a_bots_column(bot):
    assert run_game("analyze", "--bot", bot, "--seed", 1, LATE).stdout == f"{LATE} 7\n"


def test_each_opponent_of_the_tour_has_its_number():
    edges = run_game("analyze", "--bot", "tour-3", "--seed", 1, *["2"] * 60).stdout.split()[2::3]
    mirrors = run_game("analyze", "--bot", "tour-4", "--seed", 1, *["2"] * 60).stdout.split()[2::3]
    assert edges.count("1") + edges.count("7") > 20
    assert mirrors.count("6") > 25
    assert run_game("analyze", "--bot", "tour-13", "2").returncode == 2


def test_it_imports_no_pygame():
    code = "import sys; from game.cli.main import main; main(); print('pygame' in sys.modules)"
    assert (
        run_game("-c", code, "analyze", LATE, command=[sys.executable]).stdout == f"{ANSWER}False\n"
    )
