"""What a try on the board does to the rating, as a script sees it."""

import pytest

from game.ai.coach import referee
from game.modes.puzzles.rating import Rating
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.puzzle import Theme

START = Rating().points


@pytest.fixture
def game(launch):
    game = launch("puzzles")
    assert game.state()["puzzle"] is None
    game.do("click Next puzzle")
    return game


def solve(game):
    goal = game.app.stage.top.goal
    while not game.says("Solved!"):
        game.drop(str(referee.next_move(goal.puzzle, goal.line).column + 1))


def wrong_column(puzzle):
    tries = {c: Line(puzzle.position, (Move(c),)) for c in puzzle.position.open_columns}
    return next(c + 1 for c, line in tries.items() if not referee.is_right(puzzle, line))


def test_a_solve_is_rated_and_paid_once(game):
    puzzle = game.app.stage.top.goal.puzzle
    assert game.state()["puzzle"] == {"rating": puzzle.rating, "player": START}
    solve(game)
    after = game.state()["puzzle"]
    game.do("click Try again")
    solve(game)
    assert game.state()["puzzle"] == after and after["player"] > START
    assert (game.account.tries.count(), game.account.profile.tokens) == (1, 12)


@pytest.mark.parametrize("miss", ["click Nudge", "click Solution", "key {}; wait 3000"])
def test_help_or_a_wrong_move_is_a_miss_at_once(game, miss):
    game.do(miss.format(wrong_column(game.app.stage.top.goal.puzzle)))
    assert game.state()["puzzle"]["player"] == game.account.tries.rating().points < START


def test_a_move_that_was_left_before_its_verdict_still_counts(game, launch):
    puzzle = game.app.stage.top.goal.puzzle
    line = Line(puzzle.position, (Move(wrong_column(puzzle) - 1),))
    game.account.puzzles.note_move(puzzle.id, line)
    game = launch("puzzles")
    game.do("click Next puzzle; wait 100")
    assert game.app.stage.top.goal.puzzle == puzzle and game.state()["puzzle"]["player"] < START


def test_a_daily_is_not_rated_and_keeps_tonights_streak(launch):
    game = launch()
    game.do("click Tonight; click Daily puzzle")
    solve(game)
    assert game.state()["puzzle"] is None and game.account.tries.count() == 0
    assert launch().says("1 of 3 · 1 day")


def test_a_new_rating_is_said_to_be_settling(game):
    game.do("click Nudge")
    assert game.says("still settling")
    solve(game)
    assert game.says("still settling")
    game.do("click Back; settle")
    assert game.says("Finding your level")


def test_playing_a_theme_does_not_put_off_a_miss(game):
    puzzle = game.app.stage.top.goal.puzzle
    game.do(f"key {wrong_column(puzzle)}; click Back; settle")
    assert game.account.tries.count() == 0
    game.do(
        f"click {'Ice' if puzzle.theme is Theme.BLOCK else 'Block'}; click Next puzzle; wait 100"
    )
    assert game.app.stage.top.goal.puzzle == puzzle and game.state()["puzzle"]["player"] < START
    game.do("click Back; settle; click Next puzzle")
    assert game.app.stage.top.goal.puzzle != puzzle
