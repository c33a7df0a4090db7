from datetime import date, timedelta

import pytest

from game.ai.coach import grading, referee
from game.ai.coach.engine_verdicts import drops_among
from game.ai.exact.solver import DRAW, LOSS, WIN
from game.modes.puzzles.library import all_puzzles, daily_puzzle, easy_daily_puzzle, packs
from game.rules.fourdrop.moves import Line, Move, play
from game.rules.fourdrop.puzzle import Aim, nudged_columns
from game.rules.power import Power
from game.text.puzzles import pack_title
from tests import minimax


@pytest.fixture
def menu(launch):
    game = launch("four-drop")
    game.do("click Play as Guest; click Puzzles")
    return game


def open_puzzle(game, puzzle):
    while pack_title(puzzle.pack) not in game.controls:
        game.do("click Next page")
    game.do(f"click {pack_title(puzzle.pack)}; click {packs()[puzzle.pack].index(puzzle) + 1}")


def solve(game):
    goal = game.app.stage.top.goal
    while not game.says("Solved!"):
        game.drop(str(referee.next_move(goal.puzzle, goal.table.state.line).column + 1))
    return goal.table.state.line


def by_plain_drops():
    """Those that the solver and the minimax can judge, which know nothing of purses."""
    return [puzzle for puzzle in all_puzzles() if not puzzle.position.variant.has_purses]


def first(aim, power=None, moves=3):
    powers = [power] if power else []
    return next(
        p for p in all_puzzles() if (p.aim, p.first_move.powers, p.moves) == (aim, powers, moves)
    )


@pytest.mark.parametrize(
    "puzzle",
    [
        first(Aim.WIN, moves=7),
        first(Aim.SAVE, moves=1),
        *(first(Aim.POWER, kind, 4) for kind in (Power.EXTRA_TURN, Power.STEAL)),
    ],
    ids=["win", "save", "extra", "steal"],
)
def test_each_kind_is_solved_against_the_longest_defence_and_pays_once(menu, puzzle):
    open_puzzle(menu, puzzle)
    line = solve(menu)
    assert sum(p.turn is line.start.turn for p in line.positions[:-1]) == puzzle.moves
    menu.do("click Try again")
    solve(menu)
    assert menu.game["tokens"] == 12


def test_a_wrong_move_is_refuted_and_taken_back(menu):
    puzzle = first(Aim.SAVE, moves=1)
    open_puzzle(menu, puzzle)
    wrong = next(c for c in puzzle.position.safe_columns if c != puzzle.first_move.column)
    menu.do(f"key {wrong + 1}; wait 2000")
    assert (
        menu.says("Yellow forces a win")
        and menu.game["board"].count(".") < puzzle.id.count(".") - 1
    )
    assert menu.says("Not that one")
    menu.do("settle")
    assert (menu.game["board"], menu.says("Try another move")) == (puzzle.id, True)


def test_any_move_that_meets_the_goal_is_accepted_and_no_other():
    for puzzle in [p for p in by_plain_drops() if p.aim is not Aim.SAVE and p.moves in (3, 4)][
        ::24
    ]:
        line, left = Line(puzzle.position, (puzzle.first_move,)), puzzle.moves - 1
        while not line.end.result:
            if line.end.turn is not puzzle.position.turn:
                line = line.then(referee.reply_to(puzzle, line).moves[0])
            for move in map(Move, line.end.open_columns):
                expected = minimax.loses_within(play(line.end, move), left - 1)
                assert referee.reply_to(puzzle, line.then(move)).was_right == expected
            line, left = line.then(referee.next_move(puzzle, line)), left - 1


@pytest.mark.parametrize("help_", ["click Nudge", "click Solution; settle; click Try again"])
def test_help_forfeits_the_tokens_even_after_a_restart(menu, launch, help_):
    menu.do(f"click First ideas; click 1; {help_}")
    assert menu.says("Look at columns" if "Nudge" in help_ else "Double threat")
    game = launch("four-drop")
    game.do("click Puzzles; click First ideas; click 1")
    solve(game)
    game.do("click Back; key escape")
    stars = 2 if "Nudge" in help_ else 1
    assert game.game["tokens"] == 10 and game.says(f"1 of 12 solved, {stars} of 36 stars")


def test_a_wrong_try_costs_a_star_but_not_after_the_solve(menu):
    menu.do("click First ideas; click 1")
    assert menu.says("You are Red") and menu.says("A nudge forfeits")
    solve(menu)
    assert menu.says("Three stars")
    menu.do("click Try again; click Nudge; settle")
    assert not menu.says("A nudge forfeits")
    menu.drop("1")
    menu.do("click Back; click 2")
    menu.drop("1")
    solve(menu)
    assert menu.says("Two stars: no help")
    menu.do("click Back; key escape")
    assert menu.says("2 of 12 solved, 5 of 36 stars")


def test_a_nudge_holds_the_answer_and_no_other_full_column():
    for puzzle in all_puzzles():
        position, move = puzzle.position, puzzle.first_move
        columns = nudged_columns(position, move)
        assert move.column in columns and len(columns) <= 3
        assert set(columns) - {move.column} <= set(position.open_columns)


def test_the_easy_daily_is_short_and_keeps_the_streak(menu):
    year = [easy_daily_puzzle(date(2027, 1, 1) + timedelta(days)) for days in range(365)]
    assert {puzzle.moves for puzzle in year} == {2, 3} and len(set(year[:60])) == 60
    for day, entry in ((1, "Easy daily"), (2, "Daily"), (2, "Easy daily"), (3, "Easy daily")):
        menu.do(f"date 2027-03-0{day}; click {entry}")
        solve(menu)
        menu.do("click Done")
    assert "Daily puzzle · Streak: 3" in menu.controls


def test_the_daily_streak_across_midnight_a_skipped_day_and_a_clock_set_back(menu):
    def streak_after(opened, finished=None):
        menu.do(f"date 2027-03-{opened:02}; click Daily; date 2027-03-{finished or opened:02}")
        assert menu.game["board"] == daily_puzzle(date(2027, 3, opened)).id
        solve(menu)
        menu.do("click Done")
        return next(label for label in menu.controls if "Streak" in label).split()[-1]

    assert [streak_after(1), streak_after(2, finished=3), streak_after(3), streak_after(3)] == list(
        "1233"
    )
    menu.do("date 2027-03-05")
    assert "Daily puzzle · Streak: 0" in menu.controls
    assert [streak_after(5), streak_after(4), streak_after(6)] == list("112")


@pytest.mark.parametrize("restarts", [False, True], ids=["leaving", "restarting"])
@pytest.mark.parametrize(
    ("before", "last", "stars"),
    [("", "1", "Two stars: no help"), ("4", "7", "Two stars: no help"), ("", "4", "Three stars")],
)
def test_a_move_counts_though_it_is_left_before_its_verdict(
    menu, launch, restarts, before, last, stars
):
    menu.do("click First ideas; click 1")
    menu.drop(before)
    menu.do(f"key {last}")
    if restarts:
        menu = launch("four-drop")
        menu.do("click Puzzles; click First ideas")
    else:
        menu.do("click Back")
    menu.do("click 1; settle")
    solve(menu)
    assert menu.says(stars)


@pytest.mark.parametrize("way", ["click Column 1", "click Solution"])
def test_nobody_is_thinking_once_a_game_is_saved(menu, way):
    menu.do(f"date 2026-12-31; click Daily; {way}; settle")
    assert "Done" in menu.controls and not menu.says("Thinking") and not menu.says("Your turn")


def test_a_wrong_move_that_loses_slowly_is_said_to_lose(menu):
    menu.do("click First ideas; click 1")
    menu.drop("1")
    assert menu.says("Then Yellow forces a win") and menu.says("Try another move.")


def test_a_refutation_has_the_outcome_of_best_play():
    late = [p for p in by_plain_drops() if p.aim is Aim.WIN and p.position.taken.bit_count() > 22]
    seen = set()
    for puzzle in late[::12]:
        for column, verdict in drops_among(grading.move_verdicts(puzzle.position)).items():
            reply = referee.reply_to(puzzle, Line(puzzle.position, (Move(column),)))
            if not reply.was_right:
                assert reply.outcome == verdict.outcome
                seen.add(reply.outcome)
    assert seen == {WIN, DRAW, LOSS}
