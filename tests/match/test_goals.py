"""Puzzles and Retry, with no display."""

from datetime import date
from random import Random

import pytest

from game.ai.bots.levels import Level
from game.ai.coach import referee
from game.ai.exact.solver import LOSS, WIN
from game.modes.puzzles.fixed_sources import DailySource, PackSource
from game.modes.puzzles.goal import PuzzleGoal
from game.modes.puzzles.library import all_puzzles, daily_puzzle, packs, streak
from game.modes.study.goal import GoalPhase
from game.modes.study.retry import RetryGoal
from game.rules.events import Rewound
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.puzzle import Aim
from game.rules.power import Power
from tests.support import position_of

DAY = date(2027, 3, 10)
TICK = 0.02


def first(aim, power=None):
    return next(
        p for p in all_puzzles() if (p.aim, p.first_move.powers) == (aim, [power] if power else [])
    )


def settle(goal, thinker):
    """The seconds after which each move or take-back came."""
    events, times = [], []
    goal.table.listeners.append(events.append)
    for tick in range(1, 2000):
        if not goal.pending:
            return times
        goal.update(TICK)
        thinker.finish()
        times += [tick * TICK for event in events if isinstance(event, Moved | Rewound)]
        events.clear()
    raise AssertionError("the goal never comes to rest")


def solve(goal, thinker):
    for _ in range(goal.puzzle.moves):
        assert goal.awaits_input
        goal.pick(referee.next_move(goal.puzzle, goal.table.state.line).column)
        settle(goal, thinker)
    assert (goal.phase, goal.awaits_input, goal.refutation) == (GoalPhase.MET, False, None)


@pytest.fixture
def open_puzzle(account, thinker):
    def opened(puzzle, day=None):
        book = account.puzzles
        return PuzzleGoal(
            DailySource(puzzle, book, day) if day else PackSource(puzzle, book), thinker
        )

    return opened


@pytest.mark.parametrize(
    "puzzle",
    [
        first(Aim.WIN),
        first(Aim.SAVE),
        first(Aim.POWER, Power.STEAL),
        first(Aim.POWER, Power.EXTRA_TURN),
    ],
    ids=["win", "save", "steal", "extra"],
)
def test_a_puzzle_pays_for_its_first_solve_only(open_puzzle, account, thinker, puzzle):
    for pays in (True, False):
        goal, events = open_puzzle(puzzle), []
        goal.table.listeners.append(events.append)
        solve(goal, thinker)
        assert (goal.reward in events) == pays
        assert (goal.table.state.line.moves[0], bool(goal.reward)) == (puzzle.first_move, pays)
    assert (account.profile.tokens, account.puzzles.solved()) == (12, {puzzle.id})
    assert account.puzzles.solved_days() == []


def test_the_defence_comes_after_a_pause_in_which_input_is_dropped(open_puzzle, account, thinker):
    goal = open_puzzle(first(Aim.WIN))
    goal.pick(goal.puzzle.first_move.column)
    goal.update(0.4)
    goal.pick(0)
    goal.nudge()
    assert settle(goal, thinker) == [pytest.approx(0.25, abs=0.05)]
    assert (len(goal.table.match.log), account.puzzles.can_pay(goal.puzzle.id)) == (2, True)


@pytest.mark.parametrize("puzzle", [first(Aim.SAVE), first(Aim.POWER, Power.STEAL)])
def test_a_wrong_move_is_refuted_and_taken_back_with_its_power(open_puzzle, thinker, puzzle):
    goal = open_puzzle(puzzle)
    position = puzzle.position
    theirs = [
        column for column in position.open_columns if position.top(column) is not position.turn
    ]
    goal.pick(next(c for c in theirs if position.height(c) and c != puzzle.first_move.column))
    *replies, taken_back = settle(goal, thinker)
    assert len(replies) == len(goal.refutation.moves) > 0
    assert 1.9 < taken_back - replies[-1] < 2.3
    assert (goal.line.end, goal.table.state.move(0).specs) == (position, puzzle.first_move.specs)
    solve(goal, thinker)


def test_a_wrong_second_move_keeps_the_right_first_one(open_puzzle, thinker):
    goal = open_puzzle(first(Aim.POWER, Power.STEAL))
    goal.pick(goal.puzzle.first_move.column)
    settle(goal, thinker)
    line = goal.table.state.line
    wins = line.end.winning_columns(line.end.turn)
    goal.pick(next(column for column in line.end.open_columns if column not in wins))
    settle(goal, thinker)
    assert (goal.table.state.line, goal.table.state.armed) == (line, ())


def test_a_nudge_lasts_one_move_and_forfeits_the_tokens(open_puzzle, account, thinker):
    goal = open_puzzle(puzzle := first(Aim.WIN))
    goal.nudge()
    thinker.finish()
    goal.update(5)
    assert (goal.nudged, goal.table.match.log) == (puzzle.first_move, ())
    solve(goal, thinker)
    assert (goal.nudged, account.profile.tokens) == (None, 10)
    assert account.puzzles.solved() == {puzzle.id}


def test_the_solution_plays_itself_and_counts_for_nothing(open_puzzle, account, thinker):
    goal = open_puzzle(puzzle := first(Aim.WIN), DAY)
    goal.show_solution()
    assert not account.puzzles.can_pay(puzzle.id)
    settle(goal, thinker)
    assert (goal.phase, goal.table.state.outcome.winner) == (GoalPhase.MET, puzzle.position.turn)
    assert (account.puzzles.solved(), account.puzzles.solved_days()) == (set(), [])


@pytest.mark.parametrize(
    ("days", "today", "run"),
    [
        ([], 10, 0),
        ([8, 9, 10], 10, 3),
        ([8, 9], 10, 2),
        ([7, 8], 10, 0),
        ([7, 9, 10], 10, 2),
        ([9, 10, 11], 10, 3),
        ([8, 10, 9], 10, 1),
        ([8, 10, 11], 9, 2),
    ],
)
def test_a_streak_is_the_days_solved_in_a_row(open_puzzle, account, thinker, days, today, run):
    for day in days:
        solve(open_puzzle(first(Aim.WIN), DAY.replace(day=day)), thinker)
    assert streak(account.puzzles.solved_days(), DAY.replace(day=today)) == run


def test_every_puzzle_of_the_middle_packs_has_its_day_before_any_repeats():
    pool = {puzzle for pack in packs()[3:-5] for puzzle in pack}
    days = (date.fromordinal(DAY.toordinal() + passed) for passed in range(len(pool)))
    assert set(map(daily_puzzle, days)) == pool
    assert sum(packs(), ()) == tuple(each for each in all_puzzles() if each.pack is not None)


def test_retry_takes_a_worse_move_back_and_plays_on_after_a_best_one(thinker):
    start = position_of("4734443433255113515"[:-5])
    goal = RetryGoal(start, Level.EASY, thinker, Random(1))
    (ticket,) = thinker.waiting
    thinker.finish()
    columns = {verdict.outcome: move.column for move, verdict in ticket.answer.items()}
    for _ in range(2):
        goal.pick(columns[LOSS])
        assert not goal.awaits_input
        (taken_back,) = settle(goal, thinker)
        assert 0.85 < taken_back < 1.15
        assert (goal.table.state.position, goal.tried.outcome) == (start, LOSS)
        goal.pick(columns[WIN])
        assert len(settle(goal, thinker)) == 1
        assert (goal.phase, goal.tried.outcome, goal.awaits_input) == (GoalPhase.MET, WIN, True)
        goal.start_over()
        goal.update(5)
        assert (goal.table.state.position, goal.tried) == (start, None)


def test_a_closed_goal_leaves_the_worker_idle(open_puzzle, thinker):
    puzzle = first(Aim.WIN)
    nudged, judged = open_puzzle(puzzle), open_puzzle(puzzle)
    nudged.nudge()
    judged.pick(0)
    retry = RetryGoal(puzzle.position, Level.EASY, thinker, Random(1))
    assert [ticket.urgent for ticket in thinker.waiting] == [True] * 3
    for goal in (nudged, judged, retry):
        goal.close()
    assert thinker.waiting == []
