"""The coach's names and reasons, against a plain checker that shares none of its search."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.bots.levels import Level
from game.ai.coach import grading
from game.ai.coach.good_moves import Point, good_move_of
from game.ai.coach.mistakes import Fault, is_safe, mistake_in
from game.ai.coach.shapes import TrapKind
from game.ai.coach.tactics import winner_of
from game.ai.exact import solver
from game.modes.lessons.book import lessons
from game.modes.lessons.habits import habits_in, lesson_for, lesson_named
from game.rules.fourdrop.house_rules import RULE_SETS, boards_of, house_variant
from game.rules.fourdrop.moves import Move, play
from game.rules.fourdrop.notation import parse_line
from game.rules.side import Side
from game.text.good_moves import find_text, hint_reason
from game.text.mistakes import error_name, error_text
from tests.support import careless_line
from tools.bots.casual import bot_game, careless_duel, careless_game
from tools.checkers.random_variants import random_variant
from tools.checkers.reason_checker import UntrueError, check_good_move, check_mistake

DUEL = "duel-a2b2c2d2e2f2g2g3-"


def last_step(code):
    line = parse_line(code)
    return line.positions[-2], line.moves[-1]


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("1212123", "Missed win"),  # Red also fails to block, but the first name that fits is used.
        ("414243", "Missed block"),
        ("41424E3", None),  # The turn is not over.
        ("41424P4", None),  # A Pop can be as good as a block.
        ("41424P1", "Missed block"),
        ("121234P4", None),
        ("4444F345226P6655556466757", "Set up their win"),
        ("445531", None),  # No drop was safe.
        ("4451", "Allowed an open three"),
        ("44557", "Missed an open three"),
        ("popout-633524425625P6", "Missed win"),
        ("popout-215P1322724413P4", "Popped into a loss"),
        ("popout-Y23576P343P217P3", "Set up their win"),
        ("popout-44564343252", "Missed block"),  # No drop was safe, but a pop was.
        ("popout-4456434325P4", None),
        ("five-3344558", "Missed a double threat"),  # An open four is no open three.
        (DUEL + "414243", "Missed block"),
        (DUEL + "41424F3", "Missed block"),  # Ice cannot shut a column that would make four.
        (DUEL + "4142777E47", None),  # Three in a column, but a second drop may not make four.
    ],
)
def test_an_error_has_its_name(code, name):
    mistake = mistake_in(*last_step(code))
    check_mistake(*last_step(code), mistake)
    assert ((mistake and mistake.is_short and error_name(mistake.name)) or None) == name


def test_every_reason_in_careless_games_is_confirmed_and_has_words_and_a_lesson():
    faults, points = set(), set()
    plain = [careless_game(seed, powers=seed % 2 == 1) for seed in range(20)]
    careful = [bot_game(seed, Level.NORMAL, careful=True) for seed in (36, 44)]
    for line in (*plain, *careful, *map(careless_duel, range(3))):
        for position, move in zip(line.positions, line.moves, strict=False):
            check_mistake(position, move, mistake := mistake_in(position, move))
            if mistake:
                faults.add(mistake.fault)
                assert "{" not in error_text(mistake, position.turn)
                assert lesson_for(position, move, mistake, None) in lessons()
                assert not mistake.pictured or len(mistake.pictured.moves) <= 5
            if good_move := good_move_of(position, move):
                check_good_move(position, move, good_move)
                assert "{" not in hint_reason(good_move)
                points.add(good_move.point)
    assert (faults, points) == (
        set(Fault) - {Fault.ROWS, Fault.DEEP, Fault.HANDED_OVER},
        set(Point) - {Point.SAVES},
    )


@pytest.mark.parametrize(
    ("rule_set", "board"), [(each, board) for each in RULE_SETS for board in boards_of(each)]
)
def test_every_reason_is_confirmed_under_each_rule_set_on_each_board(rule_set, board):
    lines = (careless_line(house_variant(rule_set, board), seed, 36) for seed in range(3))
    found = 0
    for position, move in (step for line in lines for step in line.steps):
        mistake = mistake_in(position, move)
        if not mistake or mistake.depth < 4:  # The plain board is slow at a win in four.
            check_mistake(position, move, mistake)
        if good_move := good_move_of(position, move):
            check_good_move(position, move, good_move)
        found += bool(mistake) + bool(good_move)
    assert found > 5


@pytest.mark.parametrize("seed", range(25))
def test_under_any_rules_a_reason_holds_when_it_is_played_out(seed):
    for position, move in careless_line(random_variant(Random(seed)), seed, 30).steps:
        side, after = position.turn, play(position, move)
        if mistake := mistake_in(position, move):
            assert winner_of(after) is not side and "{" not in error_text(mistake, side)
            assert lesson_for(position, move, mistake, None) in (*lessons(), None)
        if mistake and mistake.line:
            assert mistake.line.start == (position if mistake.missed else after)
            assert winner_of(mistake.line.end) is (side if mistake.missed else side.other)
            assert mistake.better and move not in mistake.better
            assert mistake.missed or all(is_safe(position, each) for each in mistake.better)
        if good_move := good_move_of(position, move):
            assert winner_of(after) is not side.other and "{" not in hint_reason(good_move)
            assert not good_move.line or winner_of(good_move.line.end) is side


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("popout-674645536134P6", "Column 6 falls, and that finishes Red’s line."),
        ("popout-4456434325P4", "Yellow was about to win, and the falling column takes"),
        ("popout-6746455361341", "Red could have won with Pop in column 6."),
        ("popout-215P1322724413P4", "Column 4 falls, and that finishes"),
        ("five-56678778848", "Red wins in column 8."),
    ],
)
def test_a_reason_says_whether_a_pop_or_a_drop_did_it(code, words):
    position, move = last_step(code)
    check_mistake(position, move, mistake := mistake_in(position, move))
    if mistake:
        assert error_text(mistake, position.turn).startswith(words)
    else:
        check_good_move(position, move, good_move := good_move_of(position, move))
        assert find_text(good_move, position.turn).startswith(words)


def test_the_checker_refuses_a_wrong_or_missing_reason():
    step = last_step("4451")
    mistake = mistake_in(*step)
    stacked = replace(mistake.trap, shape=TrapKind.STACKED)
    short = mistake.line.first(2)
    for untrue in ({"trap": stacked}, {"line": short}, {"better": (Move(6),)}):
        with pytest.raises(UntrueError):
            check_mistake(*step, replace(mistake, **untrue))
    with pytest.raises(UntrueError):
        check_mistake(*last_step("414243"), None)


def test_a_deep_error_is_named_for_rows_only_when_best_play_ends_under_that_threat():
    faults = []
    for line in (bot_game(seed, Level.NORMAL, careful=True) for seed in range(48, 56)):
        for index in range(16, len(line.moves)):
            position, move = line.positions[index], line.moves[index]
            swing = grading.judge(
                line, index, *map(grading.lead_at, line.positions[index : index + 2])
            )
            if swing.cost and not mistake_in(position, move):
                mistake = grading.deep_mistake(position, move, missed=swing.after != solver.LOSS)
                check_mistake(position, move, mistake)
                assert mistake.line
                faults.append(mistake.fault)
    assert set(faults) == {Fault.ROWS, Fault.DEEP}


def test_habits_come_commonest_first_and_compare_equal_halves():
    block, win = (Fault.MISSED_BLOCK, TrapKind.PLAIN), (Fault.MISSED_WIN, TrapKind.PLAIN)
    habits = habits_in([[block, block], [block], [win], [], [win, block]])
    assert [(h.name, h.count, h.halves) for h in habits] == [(block, 4, (3, 1)), (win, 2, (0, 1))]
    assert habits_in([[block]] * 3)[0].halves is None
    assert lesson_named(block) == "threats"


def test_a_four_that_a_steal_makes_is_named_and_drawn():
    line = parse_line("112234S4")
    good_move = good_move_of(line.positions[-2], line.moves[-1])
    assert find_text(good_move, Side.RED) == "Red makes four in column 4."
    assert [threat.cells for threat in good_move.trap.threats] == [[(c, 0) for c in range(4)]]
