"""Proves what every shipped puzzle claims."""

from collections import Counter
from statistics import mean

import pytest

from game.ai.exact import solver
from game.ai.exact.solver import LOSS, WIN, Bounds, Verdict
from game.modes.puzzles.library import all_puzzles, packs
from game.rules.fourdrop.moves import Move, legal_columns, play
from game.rules.fourdrop.puzzle import Aim
from game.rules.fourdrop.variant import Then
from tests import minimax

PUZZLES = all_puzzles()


def turns(puzzle):
    return puzzle.moves - (puzzle.first_move.then is Then.TURN)


def uses(puzzle):
    """Each position that the power can lead to, with the first moves that lead there."""
    found, specs = {}, puzzle.first_move.specs
    for column in legal_columns(puzzle.position, specs):
        after = play(puzzle.position, Move(column, specs))
        for end in (
            [play(after, Move(c)) for c in after.open_columns]
            if puzzle.first_move.drops
            else [after]
        ):
            found.setdefault(end, []).append(Move(column, specs))
    return found


def test_the_collection():
    wins = Counter(puzzle.moves for puzzle in PUZZLES if puzzle.aim is Aim.WIN)
    powers = [puzzle for puzzle in PUZZLES if puzzle.aim is Aim.POWER]
    boards = {
        min(
            (p.position.red, p.position.yellow),
            (p.position.grid.mirrored(p.position.red), p.position.grid.mirrored(p.position.yellow)),
        )
        for p in PUZZLES
    }
    assert len(boards) == len(PUZZLES) >= 600
    assert sorted(wins) == [2, 3, 4, 5, 6, 7] and min(wins.values()) >= 40
    assert len(powers) >= 100 and mean(turns(puzzle) >= 3 for puzzle in powers) >= 0.7
    assert {puzzle.idea for puzzle in packs()[0]} == {"double", "stacked", "seven", "rows"}
    grades = [mean(puzzle.rating for puzzle in pack) for pack in packs()[1:]]
    assert grades == sorted(grades)


@pytest.mark.parametrize("pack", range(len(packs())))
def test_the_solver_proves_every_claim(pack):
    for puzzle in packs()[pack]:
        position, engine = puzzle.position, solver.shared_solver().begin()
        columns = solver.column_bounds(position)
        engine.prove(columns.values(), solver.exact)
        verdicts = {column: value.verdict for column, value in columns.items()}
        if puzzle.aim is Aim.POWER:
            ends = {end: Bounds(end, flipped=True) for end in uses(puzzle)}
            engine.prove(ends.values(), solver.exact)
            (winner,) = [end for end, value in ends.items() if value.outcome == WIN]
            assert all(verdict.outcome != WIN for verdict in verdicts.values())
            assert puzzle.first_move in uses(puzzle)[winner]
            assert ends[winner].verdict.plies == 2 * turns(puzzle) - 2
            continue
        answer = verdicts.pop(puzzle.first_move.column)
        if puzzle.aim is Aim.WIN:
            assert answer == Verdict(WIN, 2 * puzzle.moves - 1)
            assert all(v.outcome != WIN or v.plies > answer.plies for v in verdicts.values())
        else:
            assert not position.winning_columns(position.turn.other) and answer.outcome != LOSS
            assert all(verdict.outcome == LOSS for verdict in verdicts.values())
            assert sum(verdict.plies >= 6 for verdict in verdicts.values()) >= 2


@pytest.mark.parametrize("aim", Aim)
def test_plain_minimax_agrees_on_a_sample(aim):
    sample = [puzzle for puzzle in PUZZLES if puzzle.aim is aim and turns(puzzle) <= 4]
    sample = sorted(sample, key=lambda puzzle: puzzle.id.count("."))[:10]  # The quickest to search.
    assert len(sample) == 10
    for puzzle in sample:
        drops = {play(puzzle.position, Move(c)): [Move(c)] for c in puzzle.position.open_columns}
        if aim is Aim.SAVE:
            found = [moves for end, moves in drops.items() if not minimax.wins_within(end, 9)]
        else:
            ends = uses(puzzle) if aim is Aim.POWER else drops
            found = [
                moves for end, moves in ends.items() if minimax.loses_within(end, turns(puzzle) - 1)
            ]
            assert not any(minimax.loses_within(end, turns(puzzle) - 2) for end in ends)
        assert len(found) == 1 and puzzle.first_move in found[0]
