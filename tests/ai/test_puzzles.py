"""The shipped puzzles pass the separate checker, and spoiled ones do not."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace as changed

from game.ai.coach import referee
from game.ai.exact.solver import DRAW, LOSS, WIN
from game.modes.puzzles.library import all_puzzles, packs
from game.rules.fourdrop.moves import Move
from game.rules.fourdrop.puzzle import Aim, Puzzle, Theme
from game.rules.fourdrop.variant import Then
from tools.checkers.plain_board import opening
from tools.checkers.puzzles.__main__ import check
from tools.checkers.puzzles.claims import check_answer, check_position, twins
from tools.checkers.puzzles.proofs import Task, wins_within
from tools.checkers.reason_checker import forces

PUZZLES = all_puzzles()
PACKED = [puzzle for pack in packs() for puzzle in pack]

OPEN_THREE = "................Y......Y.Y....R.R...YRRRY. open_three 0 0 4 win 2"
DOUBLE = "...Y....YRR....RYY...YYRR...YYRYYRRRYYRRRY double 0 0 6 win 2"
SEVEN = ".........R......YY.....RR....YRY...RRYRY.Y seven 0 0 2 win 3"
ROWS = "R..YY..Y..RRRYYY.RYRYYR.RYYRRY.YRRRRY.RYYR rows 0 0 6 win 4"
SAVE = "........R.Y...RR.Y...YYYR...RYYR...RYRYYR. stop 0 0 3 save 1"
STEAL = "............Y.....RR..RY.YY..RR.YRY.YRRRYY powers 0 0 S3 power 3"
DUEL_WIN = "duel-2R2Y1/2RCYY1/1CY1RY1/C1RRYR1/1RYRYR1/YYRYYR1-R-7-3 powers 0 - S5 win 2"
DUEL_HOLD = "duel-7/2C4/3RY1C/CCYYRC1/1YRRYC1/1RRYR1Y-R-2-6 powers 0 - 2 hold 2"
EXAMPLES = [OPEN_THREE, DOUBLE, SEVEN, ROWS, SAVE, STEAL, DUEL_WIN, DUEL_HOLD]


def faults(*lines):
    return " ".join(check([Puzzle.parse(line) for line in lines])[1])


def test_the_packs():
    wins = Counter(puzzle.moves for puzzle in PACKED if puzzle.aim is Aim.WIN)
    powers = [puzzle for puzzle in PACKED if puzzle.aim is Aim.POWER]
    turns = [puzzle.moves - (puzzle.first_move.then is Then.TURN) for puzzle in powers]
    assert len(PACKED) == 612
    assert sorted(wins) == [2, 3, 4, 5, 6, 7] and min(wins.values()) >= 40
    assert len(powers) >= 100 and mean(count >= 3 for count in turns) >= 0.7
    assert {puzzle.idea for puzzle in packs()[0]} == {"double", "stacked", "seven", "rows"}
    # The packs' order is fixed. Each is harder than the one of its number in the tier before.
    grades = [mean(puzzle.rating for puzzle in pack) for pack in packs()[1:]]
    assert all(easier < harder for easier, harder in zip(grades, grades[5:], strict=False))


def test_no_two_are_alike_in_a_mirror():
    assert twins(PUZZLES) == []


def test_every_position_is_sound_and_every_packed_answer_is_proven():
    for puzzle in PUZZLES:
        check_position(Task.of(puzzle).board)
    for puzzle in PACKED:
        check_answer(puzzle)


@pytest.mark.parametrize("theme", Theme)
def test_a_sample_passes_the_whole_checker(theme):
    sample = Random(theme).sample([puzzle for puzzle in PUZZLES if puzzle.theme is theme], 5)
    counts, found = check(sample)
    assert found == []
    assert min(counts["right turns accepted"], counts["wrong turns refuted"]) >= len(sample)


@pytest.mark.parametrize("rule_set", ["classic", "duel"])
def test_the_checkers_searches_agree_with_the_plainest_minimax(rule_set):
    rng, answers = Random(rule_set), Counter()
    for _ in range(6):
        board = opening(rule_set, "7x6", "R", [(2, 1), (3, 1), (4, 2)])
        while not board.result:
            room = board.cells.count(".")
            turns = 2 if board.duel else 21 if room < 9 else 3
            for side in "RY":
                answers[truth := forces(board, side, turns)] += 1
                assert wins_within(board, side, turns) == truth, (board, side)
            steps = list(board.steps())
            board = board.after(rng.choice([s for s in steps if board.is_safe(s)] or steps))
    assert min(answers[True], answers[False]) >= 10


def test_the_examples_pass_until_they_are_spoiled():
    assert faults(*EXAMPLES) == ""


@pytest.mark.parametrize(
    ("line", "old", "new", "fault"),
    [
        (OPEN_THREE, " 4 win", " 1 win", "the answer meets the aim"),
        (SEVEN, "win 3", "win 2", "the answer meets the aim"),
        (SEVEN, "win 3", "win 4", "no win is quicker"),
        (SAVE, " 3 save", " 4 save", "the answer meets the aim"),
        (SEVEN, "win 3", "save 1", "no other move is as good"),
        (STEAL, "S3", "S7", "the answer meets the aim"),
        (SEVEN, "2 win 3", "E2 power 3", "no plain drop wins"),
        (DUEL_WIN, "R-7-3", "R-7-9", "the answer meets the aim"),
        (DUEL_WIN, "win 2", "win 3", "no win is quicker"),
        (DUEL_HOLD, "R-2-6", "R-0-6", "the answer meets the aim"),
        (OPEN_THREE, "YRRRY.", "YRRRR.", "nobody has four"),
        (OPEN_THREE, "YRRRY.", "YRRRYR", "the sides took turns"),
        (OPEN_THREE, "open_three", "double", "its theme is double"),
        (SEVEN, "seven", "rows", "its theme is rows"),
        (ROWS, "rows", "stacked", "its theme is stacked"),
        (SAVE, "stop", "block", "its theme is block"),
        (DUEL_HOLD, "powers", "ice", "its theme is ice"),
    ],
)
def test_a_spoiled_puzzle_is_caught(line, old, new, fault):
    assert fault in faults(line.replace(old, new))


def test_a_mirror_image_is_caught():
    puzzle = Puzzle.parse(SEVEN)
    twin = replace(puzzle, position=puzzle.position.mirror_image(), first_move=Move(5))
    assert faults(SEVEN, str(twin)) == f"{twin}: it is like {puzzle.id}"


def refuses_other_answers(reply, puzzle, line):
    return changed(reply, was_right=reply.was_right and line.moves[0] == puzzle.first_move)


def accepts_slower_wins(reply, _puzzle, _line):
    return changed(reply, was_right=reply.was_right or reply.outcome == WIN)


def never_ends(reply, _puzzle, _line):
    return changed(reply, solves=False)


def refutes_with(*columns):
    moves = tuple(map(Move, columns))
    return lambda reply, _puzzle, _line: reply if reply.was_right else changed(reply, moves=moves)


def calls_draws_losses(reply, _puzzle, _line):
    return changed(reply, outcome=LOSS) if reply.outcome == DRAW else reply


@pytest.mark.parametrize(
    ("line", "spoil", "fault"),
    [
        (DUEL_WIN, refuses_other_answers, "it is accepted"),
        (SEVEN, accepts_slower_wins, "it is refused"),
        (DUEL_HOLD, never_ends, "it is solved"),
        (SEVEN, refutes_with(), "it is answered"),
        (ROWS, refutes_with(0), "its moves are legal"),
        (SEVEN, refutes_with(6), "the refutation gives no second chance"),
        (SAVE, refutes_with(6), "the refutation"),
        (DOUBLE, calls_draws_losses, "the outcome that it names is true"),
    ],
)
def test_a_spoiled_referee_is_caught(monkeypatch, line, spoil, fault):
    reply_to = referee.reply_to
    monkeypatch.setattr(referee, "reply_to", lambda *asked: spoil(reply_to(*asked), *asked))
    assert fault in faults(line)
