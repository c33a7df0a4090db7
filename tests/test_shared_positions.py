"""Drawn grids, lists of cells and other rules, for `analyze` and `Paste code`."""

import json
from random import Random

import numpy as np
import pytest

from game.cli import analyze
from game.rules.fourdrop.asked_rules import ANY_RULES, AskedRules
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.house_rules import RULE_SETS, boards_of, house_variant
from game.rules.fourdrop.moves import Line, legal_moves
from game.rules.fourdrop.notation import parse_line, write_line, write_set_up
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.typed_files import positions_in
from game.rules.fourdrop.typed_rounds import read_line, read_position, read_round
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.text.refusals import refusal
from tests.support import position_of, random_duel, run_game

RED, YELLOW, WHITE, BLACK = "\U0001f534", "\U0001f7e1", "\u26aa\ufe0f", "\u26ab"
POSITIONS = [
    parse_line(code).end
    for code in ("44536", "4453", "12345671", "classic6x5-336", "classic8x7-8811", "five-2283")
]


def rows(position, marks=".RY"):
    cells, width = [marks[".RY".index(cell)] for cell in position.cells], position.grid.columns
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def drawn(position, marks=".RY", between="", row="{}", head=None, foot=None):
    lines = rows(position, marks)
    lines = [row.format(between.join(cells), len(lines) - i) for i, cells in enumerate(lines)]
    return "\n".join(filter(None, [head, *lines, foot]))


def numbers(position, between=" ", each="{}"):
    return between.join(each.format(n + 1) for n in range(position.grid.columns))


def ruled(position, mark):
    return mark * position.grid.columns


def array(position, kind=int):
    return np.array(rows(position, (0, 1, 2)), dtype=kind)


FORMS = {
    "packed": drawn,
    "small letters": lambda p: drawn(p, ".ry", " "),
    "crosses": lambda p: drawn(p, "_XO", "|", "|{}|", foot=" " + numbers(p)),
    "dashes": lambda p: drawn(p, "-xo", " ", head=numbers(p)),
    "dashes in a border": lambda p: drawn(p, "-RY", head=ruled(p, "-"), foot=ruled(p, "-")),
    "dots over a rule": lambda p: drawn(p, foot=f"{ruled(p, '-')}\n{numbers(p, '')}"),
    "blank holes": lambda p: drawn(p, " XO", " | ", "| {} |\n+" + ruled(p, "---+")),
    "a box": lambda p: drawn(p, "·RY", " ", "│ {} │", f"┌{ruled(p, '──')}┐", f"└{ruled(p, '──')}┘"),
    "row labels": lambda p: drawn(p, ".RY", " ", "{1} | {0} | {1}", foot="a b c d e f"),
    "labelled digits": lambda p: drawn(p, "012", " ", "{1}: {0}", head=numbers(p)),
    "digits": lambda p: drawn(p, "012"),
    "a spreadsheet": lambda p: drawn(p, "012", ","),
    "tabs": lambda p: drawn(p, ["0.0", "1.0", "2.0"], "\t"),
    "emoji": lambda p: drawn(p, [WHITE, RED, YELLOW], foot=numbers(p, "", "{}\ufe0f\u20e3")),
    "dark emoji": lambda p: drawn(p, [BLACK, RED, YELLOW], " ", head=numbers(p, " ", "{}\u20e3")),
    "shortcodes": lambda p: drawn(p, [":white_circle:", ":red_circle:", ":yellow_circle:"]),
    "a fence": lambda p: drawn(p, head="```text", foot="```"),
    "a quote": lambda p: drawn(p, row="> {}"),
    "windows": lambda p: "\ufeff" + drawn(p, row="  {} \r"),
    "a list": lambda p: str(array(p).ravel().tolist()),
    "a bare list": lambda p: " ".join(map(str, array(p).ravel())),
    "packed digits": lambda p: "".join(map(str, array(p).ravel())),
    "nested": lambda p: json.dumps(array(p).tolist()),
    "nested words": lambda p: str(rows(p, ["", "R", "Y"])),
    "indented": lambda p: json.dumps(array(p).ravel().tolist(), indent=2),
    "indented and nested": lambda p: json.dumps(array(p).tolist(), indent=2),
    "numpy": lambda p: str(array(p)),
    "flat numpy": lambda p: str(array(p).ravel()),
    "numpy's floats": lambda p: str(array(p, float)),
    "numpy's repr": lambda p: repr(array(p, np.int8)),
    "an assignment": lambda p: f"board = {array(p).ravel().tolist()}",
    "an observation": lambda p: json.dumps({"step": 3, "board": array(p).ravel().tolist()}),
    "cells": str,
    "verdicts": lambda p: f"{p} L2,-,?,D,W13,-",
    "a terminal": lambda p: analyze._drawn(p, dict.fromkeys(legal_moves(p)[1:], "L30"), "-"),
}


def read_file(text, asked=ANY_RULES):
    found = positions_in(text.split("\n"), asked)
    return [read_position(entry, asked) for _, entry in found if entry.strip()]


@pytest.mark.parametrize("form", FORMS)
def test_a_board_as_people_paste_it(form):
    texts = [FORMS[form](position) for position in POSITIONS]
    assert [read_round(text) for text in texts] == [Line(position) for position in POSITIONS]
    # With no gap, a border of dashes cannot be told from the next grid's empty row of dashes.
    for gap in ("\n\n", "\n", "\n# next\n")[: 1 if form == "dashes in a border" else 3]:
        assert read_file(gap.join(texts)) == POSITIONS
    with_games = read_file("\n4453\n".join(texts))
    assert (with_games[::2], set(with_games[1::2])) == (POSITIONS, {position_of("4453")})


@pytest.mark.parametrize(
    "side",
    ["Yellow to move", "yellow", "O to play.", "Yellow’s turn", "Turn: Y", f"{YELLOW} to move",
     "Player 2 to move", "next: o", "(side to move: yellow)"],
)  # fmt: skip
@pytest.mark.parametrize("form", ["packed", "dashes", "emoji", "numpy", "a list"])
def test_a_side_that_is_given_counts_for_more_than_the_discs(form, side):
    board = FORMS[form](position_of("4453"))
    wanted = Position(position_of("4453").red, position_of("4453").yellow, Side.YELLOW)
    for text in (f"{side}\n{board}", f"{board}\n{side}", f"{board} {side}"):
        assert read_position(text) == wanted
    assert read_file(f"{side}\n{board}\n{side}\n{board}") == [wanted] * 2


def test_a_letter_under_a_grid_is_its_side_and_elsewhere_a_game():
    board = drawn(position_of("4453"))
    turns = [each.turn.value for each in read_file(f"{board}\nY\n4453\nY\n1234567\n1122")]
    assert turns == ["Y", "R", "Y", "Y", "R"]
    under, above = f"{board}\n\nYellow to move", f"Puzzle 2: Yellow to move\n\n{board}"
    spaced = board.replace("\n", "\n\n")
    text = "\n\n".join([under, board, f"Yellow to move\n{board}", above, spaced, under])
    assert "".join(each.turn.value for each in read_file(text)) == "YRYYRY"
    observation = {"board": array(position_of("4453")).ravel().tolist(), "mark": 2}
    assert read_file(json.dumps(observation, indent=1))[0].turn is Side.YELLOW


def grid(*lowest):
    return "\n".join(["......."] * (6 - len(lowest)) + list(lowest))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("\n".join(reversed(grid("...Y...", "..YRR..").split())), "upside down"),
        (str(array(position_of("4453"))[::-1].ravel().tolist()), "upside down"),
        (grid("R......", "...Y..."), "Column 1 has a floating disc"),
        (grid("RRR.Y.."), "Red has 3 and Yellow 1"),
        (grid("...Y..", "..YRR.."), "Row 5 from the top has 6 cells, and the others 7"),
        (grid("YYY....", "RRRR..."), "already over"),
        (grid("..YRB.."), "'B' is not a cell"),
        (grid("..X0X.."), "do not go together"),
        (grid("..XY..."), "do not go together"),
        (grid("..YR...") + "\n.......", "This grid is 7×7"),
        (grid("..YR...") + "\nR\nYellow to move", "Both sides"),
        (grid("..YR...") + "\nGelb hat zuletzt gezogen", "Name the side to move"),
        (grid("..YR...") + "\nThe last disc was Yellow", "Name the side to move"),
        (str([0] * 41), "30, 42, 54, 56 cells, not 41"),
        (str([0] * 40 + [1, -1]), "do not go together"),
        ("Yellow to move", "right above or under"),
        ("popout-7/7/7/7/3R3/7-R", "floating"),
        ("popout-7/7/7/7/3R3-R", "damaged"),
        ("duel-7/7/7/7/7/3C3-R-2-3", "damaged"),
    ],
)
@pytest.mark.parametrize("read", [read_position, read_round])
def test_a_bad_board_names_its_cause(read, typed, cause):
    with pytest.raises(RefusedError) as refused:
        read(typed)
    assert cause in refusal(refused.value)


def random_lines():
    rng = Random(28)
    for rule_set in RULE_SETS:
        for board in boards_of(rule_set) * 4:
            variant = house_variant(rule_set, board)
            line = Line(Position.opening(variant, Side.RED, random_chips(variant, rng)))
            for _ in range(rng.randrange(1, 30)):
                longer = line.then(rng.choice(legal_moves(line.end)))
                line = line if longer.end.result else longer
            yield rule_set, line


def test_a_code_holds_a_position_with_its_rules_and_what_was_played_from_it():
    for _, line in random_lines():
        end = line.end
        start = Position(end.red, end.yellow, end.turn, end.variant, end.chips, end.purses)
        assert read_round(write_set_up(Line(start)).lower()) == Line(start)
        played = Line(start).then(legal_moves(start)[-1])
        assert read_round(write_line(played)) == played


def test_a_code_can_start_anywhere_in_a_duel():
    starts = []
    for line in (random_duel(Random(seed)) for seed in range(12)):
        for index, start in enumerate(line.positions[:-1]):
            rest = Line(start, line.moves[index : index + 3])
            assert read_round(write_line(rest).lower()) == rest
            starts.append(start)
    assert any(start.chips.bit_count() < 8 and start.ice for start in starts)
    assert any(start.second_drop for start in starts)


@pytest.mark.parametrize(
    "code",
    [
        "classic-7/7/7/7/7/3Y3-RI4",
        "duel-7/7/7/7/7/3Y3-RI8-2-3",
        "duel-7/7/7/7/7/3Y3-RI-2-3",
        "duel-7/7/7/7/7/3Y3-RF-2-3",
        "duel-RYRYRY1/RYRYRY1/YRYRYR1/YRYRYR1/RYRYRY1/RYRYRY1-RI7-2-3",
    ],
)
def test_ice_or_a_second_drop_that_cannot_be_is_refused(code):
    with pytest.raises(RefusedError) as refused:
        read_round(code)
    assert "code is damaged" in refusal(refused.value)


def test_moves_and_grids_follow_the_rules_that_are_asked_for():
    for rule_set, line in random_lines():
        asked, end = AskedRules(rule_set, line.start.grid), line.end
        if rule_set != "duel":
            digits = " ".join(map(str, line.moves))
            letters = digits.translate(str.maketrans("123456789", "abcdefghi"))
            assert read_line(digits, asked) == read_line(letters, asked) == line
            if end.yellow.bit_count() != end.red.bit_count() + 1:
                assert read_position(drawn(end), AskedRules(rule_set)).key == end.key


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Pop-Out-44P4", "popout-44P4"),
        ("pop out 8×7-88", "popout8x7-88"),
        ("classic-9x6-9", "classic9x6-9"),
        ("popout7x6-4", "popout-4"),
        ("five9x6-5", "five-5"),
    ],
)
def test_the_spellings_of_a_codes_rules(typed, code):
    assert write_line(read_round(typed)) == code


@pytest.mark.parametrize(
    ("typed", "asked", "cause"),
    [
        (grid("...Y..."), AskedRules("pop-out"), "either side may be to move"),
        (grid("...R..."), AskedRules(grid=Grid(8, 7)), "This grid is 7×6"),
        ("\n".join(["." * 9] * 6), AskedRules("five"), "outer columns"),
        ("4P4", AskedRules("five"), "without Pop"),
    ],
)
def test_what_does_not_suit_the_rules_asked_for(typed, asked, cause):
    with pytest.raises(RefusedError) as refused:
        read_position(typed, asked)
    assert cause in refusal(refused.value)


def test_a_pop_has_a_verdict_of_its_own_and_a_bot_may_play_it():
    # Red's pop in column 4 brings its disc down into a four, and its drop there loses.
    board = grid("...R..Y", "RRRY..Y", "YRYR..Y") + "\nRed to move"
    flags = ("analyze", "--rules", "pop-out", "--time", 0.3)
    _, _, drops, pops = run_game(*flags, text=board).stdout.split()
    assert drops.split(",")[3] == "L2" and "P4:W1" in pops.split(",")
    assert run_game(*flags, "--bot", "perfect", board).stdout.split()[2] == "P4"


def test_a_file_of_boards_is_answered_in_order_and_a_bad_one_by_its_first_line():
    late = "...YY..\n..RRR..\n..RYY..\nRYYRR.Y\nYRRYYRY\nYRYRRRY"
    text = f"{late}\n\n{grid('R......', '.......')}\n{late}\n".replace("\n", "\r\n")
    result = run_game("analyze", text=text)
    assert result.stdout == f"{late.replace(chr(10), '')} R L2,L2,L2,-,-,L2,W13\n" * 2
    assert "line 8: Column 1 has a floating disc" in result.stderr


@pytest.mark.parametrize("flags", ["--board 9x9", "--board big", "--rules five --board 7x6"])
def test_a_board_that_cannot_be_is_a_wrong_argument(flags):
    assert run_game("analyze", *flags.split(), "4").returncode == 2


def test_a_long_run_of_grids_with_no_gaps_is_read_whole():
    assert read_file("\n".join([drawn(POSITIONS[0])] * 150)) == POSITIONS[:1] * 150
