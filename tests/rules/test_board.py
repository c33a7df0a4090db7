from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.fourdrop.moves import Move, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import Effect
from game.rules.outcome import Result
from game.rules.power import Power
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.text.refusals import refusal
from tests.support import DRAWN_ROUND, POWERS, position_of, random_line, run_game

bit = POWERS.grid.bit
EXTRA, POP, STEAL = ((POWERS.red.spec(p),) for p in (Power.EXTRA_TURN, Power.POP, Power.STEAL))
LINES = [
    [(column + across * step, row + up * step) for step in range(4)]
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    for column in range(7 - 3 * across)
    for row in range(6)
    if 0 <= row + 3 * up < 6
]


def plain_winners(position):
    return {side for side in Side for line in LINES if all(position.at(*c) is side for c in line)}


def one_move_short(line, side, specs):
    """A position in which `specs` in the last cell's column completes the line."""
    last = line[-1]
    below = sorted({(c, r) for c, row in line for r in range(row)} - set(line))
    for seed in range(1000):
        rng = Random(seed)
        mine = sum(bit(*cell) for cell in line[:-1])
        theirs = bit(*last) if specs is STEAL else 0
        for cell in below:
            mine, theirs = (
                (mine | bit(*cell), theirs) if rng.random() < 0.5 else (mine, theirs | bit(*cell))
            )
        position = Position(*((mine, theirs) if side is Side.RED else (theirs, mine)), side, POWERS)
        if not plain_winners(position):
            return position
    raise AssertionError(line)


@pytest.mark.parametrize("specs", [(), EXTRA, STEAL])
@pytest.mark.parametrize("side", Side)
def test_each_of_the_69_lines_wins(side, specs):
    assert len(LINES) == 69
    for line in LINES:
        before = one_move_short(line, side, specs)
        after = play(before, Move(line[-1][0], specs))
        assert before.result is None
        assert after.result.winner is side
        assert set(line) <= set(after.winning_cells)


def test_the_move_tree_has_its_known_sizes():
    level, distinct, paths = {Position(): 1}, [], []
    for _ in range(7):
        following = {}
        for position, count in level.items():
            for column in [] if position.result else position.open_columns:
                child = play(position, Move(column))
                following[child] = following.get(child, 0) + count
        level = following
        distinct.append(len(level))
        paths.append(sum(level.values()))
    assert distinct == [7, 49, 238, 1120, 4263, 16422, 54859]
    assert paths == [7, 49, 343, 2401, 16807, 117649, 823536]


@given(st.integers(0, 10**9))
def test_random_rounds_with_powers_obey_the_rules(seed):
    line = random_line(Random(seed), powers=0.3)
    for before, move, after in zip(line.positions, line.moves, line.positions[1:], strict=False):
        added = {Effect.REMOVE: -1, Effect.CONVERT: 0}.get(move.effect, 1)
        assert after.taken.bit_count() == before.taken.bit_count() + added
        assert (after.turn is before.turn) == (Power.EXTRA_TURN in move.powers)
        assert not after.red & after.yellow
        assert all(after.at(c, r) for c in range(7) for r in range(after.height(c)))
        assert plain_winners(after) == {after.result and after.result.winner} - {None}
        wins = [c for c in before.open_columns if plain_winners(play(before, Move(c)))]
        assert before.winning_columns(before.turn) == wins


def test_five_in_a_row_outlines_all_five():
    assert position_of("112244553").winning_cells == [(column, 0) for column in range(5)]


def test_a_full_board_is_a_draw_unless_the_last_disc_wins():
    assert position_of(DRAWN_ROUND).result is Result.DRAW
    rounds = (random_line(Random(seed)) for seed in range(10**5))
    won = next(line for line in rounds if len(line.moves) == 42 and plain_winners(line.end))
    assert won.end.result is Result.YELLOW


@pytest.mark.parametrize(
    ("columns", "move", "reason"),
    [
        ("111111", Move(0), "Column 1 is full"),
        ("1", Move(1, POP), "Column 2 is empty"),
        ("12", Move(0, STEAL), "already yours"),
        ("1212121", Move(4), "already over"),
        ("", Move(7), "no column 8"),
    ],
)
def test_an_illegal_move_names_its_reason(columns, move, reason):
    with pytest.raises(RefusedError) as refused:
        play(position_of(columns, POWERS), move)
    assert reason in refusal(refused.value)


def test_the_logic_imports_no_pygame():
    import sys

    check = "import sys, game.match.table, game.ai.coach.referee; print('pygame' in sys.modules)"
    assert run_game("-c", check, command=[sys.executable]).stdout == "False\n"
