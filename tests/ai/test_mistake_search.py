"""Which errors of a round become puzzles, proven again on the plain board."""

from itertools import islice
from random import Random

import pytest

from game.ai.bots.levels import Level
from game.ai.exact import solver
from game.modes.puzzles.mistake_search import errors_in, search
from game.modes.puzzles.mistakes import SavedRound
from game.rules.fourdrop.moves import Move
from game.rules.fourdrop.notation import parse_line
from game.rules.fourdrop.puzzle import Aim, Theme
from game.rules.fourdrop.variant import variants
from game.rules.side import Side
from tests.support import careless_line
from tools.bots.casual import careless_game
from tools.checkers.own_mistakes import check, lost_rounds
from tools.checkers.random_variants import charmed_opening


def found_in(code, side=Side.RED):
    errors = errors_in(parse_line(code), side)
    return [(error.ply, error.puzzle.aim, error.puzzle.theme) for error in errors]


def proven(line):
    errors = [error for side in Side for error in errors_in(line, side)]
    for error in errors:
        check(error.puzzle, line.moves[error.ply])
    return len(errors)


def test_nine_in_ten_of_the_casual_players_losses_give_a_proven_puzzle():
    lines = list(islice(lost_rounds(Level.NORMAL), 20))
    errors = [errors_in(line, Side.RED) for line in lines]
    for line, its_errors in zip(lines, errors, strict=True):
        for error in its_errors:
            check(error.puzzle, line.moves[error.ply])
    assert sum(map(bool, errors)) >= 18


@pytest.mark.parametrize("word", ["duel", "popout", "five", "duel6x5"])
def test_the_puzzles_of_other_rules_are_proven(word):
    assert sum(proven(careless_line(variants()[word], seed)) for seed in range(2))


def test_the_puzzles_of_rounds_with_charms_or_tokens_are_proven():
    assert proven(careless_line(charmed_opening(Random(1)).variant, 1))
    assert sum(proven(careless_game(seed, powers=True)) for seed in range(3))


def test_only_the_players_own_side_is_searched():
    assert found_in("14241474") == [(6, Aim.HOLD, Theme.BLOCK)]
    assert found_in("14241474", Side.YELLOW) == []


def test_an_error_that_is_repeated_turn_after_turn_is_one_puzzle():
    assert found_in("1212172737771")[:1] == [(6, Aim.WIN, Theme.FOUR)]
    assert [theme for *_, theme in found_in("1212172737771")].count(Theme.FOUR) == 1


def test_a_mirror_image_and_swapped_colours_are_the_same_puzzle():
    rounds = [("14241474", "R"), ("74647414", "R"), ("Y14241474", "Y"), ("14142474", "R")]
    found = search([SavedRound("id", *each) for each in [*rounds, ("14741424", "R")]])
    assert len(found) == 5
    assert len({each.likeness for each in found[:4]}) == 1
    assert found[4].likeness != found[0].likeness


def test_the_search_does_without_the_solvers_table():
    solver.shared_solver.cache_clear()
    assert search([SavedRound("id", "1415267473", "R"), SavedRound("bad", "no round", "R")])
    assert solver.shared_solver.cache_info().currsize == 0


def test_a_missed_win_in_three_is_a_puzzle_unless_the_round_was_won():
    lost = parse_line("613443453544477535")
    (missed,) = (error for error in errors_in(lost, Side.RED) if error.ply == 12)
    assert (missed.puzzle.aim, missed.puzzle.moves) == (Aim.WIN, 3)
    check(missed.puzzle, lost.moves[12])
    endings = (finished_carelessly(lost.first(13), Random(seed)) for seed in range(50))
    won = next(line for line in endings if line.end.result.winner is Side.RED)
    assert all(error.ply != 12 for error in errors_in(won, Side.RED))


def finished_carelessly(line, rng):
    while not line.end.result:
        line = line.then(Move(rng.choice(line.end.open_columns)))
    return line
