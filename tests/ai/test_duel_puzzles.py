"""The miner of Duel puzzles, against a minimax on the plain model of the rules."""

from functools import cache

from msgspec.structs import replace

from game.ai.coach import referee
from game.rules.fourdrop.moves import Move, play
from game.rules.fourdrop.puzzle import Aim, Puzzle, Theme
from tools.checkers.reason_checker import board_of, forces
from tools.content.duel_puzzles import mine_duel_puzzles

mined = cache(lambda: mine_duel_puzzles(duels=60))


def is_met(puzzle, after):
    if puzzle.aim is Aim.WIN:
        return forces(board_of(after), "R", puzzle.moves - 1)
    return not forces(board_of(after), "Y", puzzle.moves)


def test_a_seed_gives_the_same_puzzles_and_each_survives_its_line():
    assert [Puzzle.parse(str(puzzle)) for puzzle in mined()] == mine_duel_puzzles(duels=60)
    assert {puzzle.aim for puzzle in mined()} == {Aim.WIN, Aim.HOLD}
    assert {puzzle.theme for puzzle in mined()} == {Theme.POWERS, Theme.ICE}


def test_each_answer_works_and_needs_its_ice_its_power_or_its_chip():
    for puzzle in mined():
        start, line = puzzle.position, referee.solution(puzzle)
        after = next(each for each in line.positions if each.turn is not start.turn)
        assert is_met(puzzle, after)
        assert puzzle.aim is Aim.HOLD or not forces(board_of(start), "R", puzzle.moves - 1)
        if puzzle.theme is Theme.ICE:
            assert not is_met(puzzle, replace(after, ice=()))
        elif not puzzle.first_move.specs:
            assert not is_met(puzzle, replace(after, purses=start.purses))
        else:
            drops = (play(start, Move(column)) for column in start.open_columns)
            assert not any(is_met(puzzle, each) for each in drops if each.chips == start.chips)
