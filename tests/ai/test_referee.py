"""The referee under every kind of rules, against a minimax on the plain model of them."""

from functools import cache
from random import Random

import pytest

from game.ai.coach import referee
from game.ai.coach.tactics import passed, winner_of, wins_within
from game.ai.engine.deepening import turns_of
from game.ai.exact.solver import LOSS
from game.modes.puzzles.goal import PuzzleGoal
from game.modes.puzzles.source import FromRound, PuzzleSource
from game.modes.study.goal import GoalPhase
from game.rules.commands import Buy
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.notation import line_from, parse_line, parse_move
from game.rules.fourdrop.puzzle import Aim, Puzzle, nudged_columns
from game.rules.fourdrop.variant import variants
from game.rules.power import Power
from game.rules.side import Side
from game.store.store import Store
from tests.match.test_goals import settle
from tests.support import careless_line
from tools.checkers.random_variants import charmed_opening
from tools.checkers.reason_checker import board_of, forces

RULES = ["classic", "classic8x7", "duel", "popout", "five", "charms"]
TURNS = 2


class OnePuzzle(PuzzleSource):
    origin = FromRound("", Move(0))


def works(after, player, aim):
    if aim is Aim.WIN:
        return forces(board_of(after), player.value, TURNS - 1)
    return not forces(board_of(after), player.other.value, TURNS)


@cache
def puzzle_of(rules, aim, side):
    """The first position of careless rounds in which some turns meet the aim and some fail."""
    for seed in range(100):
        variant = charmed_opening(Random(seed)).variant if rules == "charms" else variants()[rules]
        for position in careless_line(variant, seed).positions[:-1]:
            if position.turn is not side or position.second_drop or wins_within(position, side, 1):
                continue
            start, winner = (position, side) if aim is Aim.WIN else (passed(position), side.other)
            if wins_within(start, winner, TURNS) and not wins_within(start, winner, 1):
                verdicts = {t.moves: works(t.after, side, aim) for t in turns_of(position)}
                if len(set(verdicts.values())) == 2:
                    first = next(moves[0] for moves, is_right in verdicts.items() if is_right)
                    return Puzzle(position, first, aim, TURNS), verdicts
    raise AssertionError("no round has such a position")


def play(goal, thinker, moves):
    for move in moves:
        for power in move.powers:
            goal.table.play(Buy(power))
        goal.pick(move.column)
        settle(goal, thinker)


def typed(code, move, aim, moves):
    position = parse_line(code).end
    return Puzzle(position, parse_move(move, position), aim, moves)


def every_kind(test):
    tasks = [(Aim.WIN, Side.YELLOW), (Aim.HOLD, Side.RED)]
    return pytest.mark.parametrize(
        ("rules", "aim", "side"), [(r, *t) for r in RULES for t in tasks]
    )(test)


@every_kind
def test_every_good_turn_is_accepted_and_every_other_is_refuted_to_its_point(rules, aim, side):
    puzzle, verdicts = puzzle_of(rules, aim, side)
    assert puzzle.first_move.column in nudged_columns(puzzle.position, puzzle.first_move)
    for moves, is_right in verdicts.items():
        reply = referee.reply_to(puzzle, Line(puzzle.position, moves))
        end = Line(puzzle.position, moves + reply.moves).end
        assert reply.was_right == is_right
        if aim is Aim.HOLD and is_right:
            assert (reply.moves, reply.solves) == ((), True)
        elif aim is Aim.HOLD:
            assert (winner_of(end), reply.outcome) == (side.other, LOSS)
        else:
            assert end.result or (end.turn is side and not end.second_drop)
            assert forces(board_of(end), side.value, 1) == is_right


@every_kind
def test_a_miss_is_taken_back_and_the_solution_then_plays_itself(rules, aim, side, thinker):
    puzzle, verdicts = puzzle_of(rules, aim, side)
    goal = PuzzleGoal(source := OnePuzzle(puzzle, None), thinker)
    play(goal, thinker, max((m for m, is_right in verdicts.items() if not is_right), key=len))
    assert (goal.line.moves, goal.table.state.armed, source.first_try) == ((), (), False)
    goal.show_solution()
    settle(goal, thinker)
    assert (goal.phase, goal.line) == (GoalPhase.MET, referee.solution(puzzle))
    assert aim is Aim.HOLD or winner_of(goal.line.end) is side


def test_another_defence_than_the_solution_is_a_solve_and_pays(tmp_path, thinker):
    puzzle = typed("445", "3", Aim.HOLD, 2)
    with Store(tmp_path) as store:
        account, events = store.account(store.profiles.named("Ada")), []
        goal = PuzzleGoal(source := OnePuzzle(puzzle, account.puzzles), thinker)
        goal.table.listeners.append(events.append)
        play(goal, thinker, [Move(5)])
        assert (goal.phase, source.first_try, goal.reward in events) == (GoalPhase.MET, True, True)
        assert (account.puzzles.solved(), account.profile.tokens) == ({puzzle.id}, 12)


OPEN_THREE = "duel-7/7/7/7/7/Y2R3-R-5-0"


def test_an_extra_turn_is_one_move_and_is_judged_whole(thinker):
    puzzle = typed(OPEN_THREE, "E5", Aim.WIN, 2)
    goal = PuzzleGoal(source := OnePuzzle(puzzle, None), thinker)
    assert goal.table.state.armed == ()
    first, second = line_from(puzzle.position, "E1 1").moves
    play(goal, thinker, [first])
    assert (goal.line.moves, source.first_try) == ((first,), None)
    play(goal, thinker, [second])
    assert (goal.line.end, source.first_try) == (puzzle.position, False)
    play(goal, thinker, line_from(puzzle.position, "E6 5").moves)
    assert (goal.refutation, referee.moves_left(puzzle, goal.line)) == (None, 1)


@pytest.mark.parametrize(("first", "kept", "armed"), [("E1", 0, [Power.EXTRA_TURN]), ("E6", 1, [])])
def test_a_nudge_in_mid_turn_keeps_only_a_first_drop_that_can_win(thinker, first, kept, armed):
    puzzle = typed(OPEN_THREE, "E5", Aim.WIN, 2)
    goal = PuzzleGoal(OnePuzzle(puzzle, None), thinker)
    play(goal, thinker, line_from(puzzle.position, first).moves)
    goal.nudge()
    thinker.finish()
    goal.update(1)
    assert (len(goal.line.moves), goal.nudged.column) == (kept, 4)
    assert goal.table.state.powers(Side.RED) == armed
