"""The engine, its bots and the coach, under rules that the game does not ship."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.bots import plans
from game.ai.coach import adviser, grading
from game.ai.coach.good_moves import Point, good_move_of
from game.ai.coach.mistakes import Fault, mistake_in
from game.ai.coach.shapes import on_own_row
from game.ai.coach.tactics import wins_within
from game.ai.engine.deepening import shared_engine, turns_of
from game.ai.engine.search import AlphaBeta
from game.ai.engine.style import Style
from game.ai.exact.solver import LOSS, WIN
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.moves import Line, Move, legal_moves, play
from game.rules.fourdrop.notation import line_from
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.threats import Threat
from game.rules.fourdrop.variant import SideRules, Variant
from game.rules.side import Side
from tests.support import DUEL, position_of
from tools.checkers import engine
from tools.checkers.random_variants import GRIDS, random_opening

SQUARES = Variant("Squares", Grid(9, 6), SideRules(line=5, shapes=(("##", "##"),)))


def duel_with(**changes):
    powers = tuple(replace(spec, **changes) for spec in DUEL.red.powers)
    return replace(DUEL, red=replace(DUEL.red, purse=9, powers=powers), chips=0, turn_limit=200)


def test_the_engine_agrees_with_the_rules_on_random_variants():
    counts = engine.check(range(40))
    assert all(counts[f"rounds on {grid}"] for grid in GRIDS)
    assert all(counts[f"rounds ended by {end}"] for end in ("four", "full", "turn limit"))
    assert all(counts[f"proven {kind}"] for kind in ("wins", "draws", "losses"))


@pytest.mark.parametrize(
    ("changes", "moves", "complaint"),
    [
        ({"price": 1}, "4 4", "plays .* wrongly"),
        ({"price": 20}, "4 4", "leaves out"),
        ({"may_win": True}, "1 7 2 7", "ends an open round"),
    ],
)
def test_the_check_notices_an_engine_that_plays_other_rules(changes, moves, complaint):
    class Misinformed:
        def begin(self, position, *settings):
            search.begin(replace(position, variant=duel_with(**changes)), *settings)

        def node_of(self, position, ply):
            return search.node_of(position, ply)

        def expand(self, position):
            listed = search.expand(position)
            true = position.rules.spec
            if not isinstance(listed, list):
                return listed
            return [(spec and true(spec.power), *rest) for spec, *rest in listed]

    search, position = AlphaBeta(bytearray(1)), line_from(Position.opening(duel_with()), moves).end
    with pytest.raises(AssertionError, match=complaint):
        engine.check_turns(Misinformed(), position, list(turns_of(position)))


@pytest.mark.parametrize("seed", range(12))
def test_bots_finish_a_round_of_any_variant(seed):
    state, bots = (
        Round(Line(random_opening(Random(seed)))),
        [*plans.RANKS[:3], *plans.tour_styles()],
    )
    players = dict(zip(Side, Random(seed).sample(bots[:9], 2), strict=True))
    while not state.outcome:
        side = state.turn
        for command in plans.plan(state, players[side], seed):
            state, _ = state.apply(side, command)
        assert state.outcome or state.turn is not side


def test_free_powers_keep_a_search_within_its_budget():
    position = line_from(Position.opening(duel_with(price=0)), "4 4 3 3").end
    shared_engine().begin(position, Style(nodes=5_000)).deepen(list(turns_of(position)), 64)
    assert 5_000 < shared_engine().nodes < 6_000


def wins_by_minimax(position, side, turns):
    if position.result or not turns:
        return bool(position.result) and position.result.winner is side
    afters = (turn.after for turn in turns_of(position))
    if position.turn is side:
        return any(wins_by_minimax(after, side, turns - 1) for after in afters)
    return all(wins_by_minimax(after, side, turns) for after in afters)


@pytest.mark.parametrize("seed", range(10))
def test_the_coach_names_only_what_is_true(seed):
    line = Line(random_opening(rng := Random(seed)))
    while not line.end.result:
        line = line.then(rng.choice(legal_moves(line.end)))
    for position, move in list(zip(line.positions, line.moves, strict=False))[-4:]:
        for side in Side:
            for turns in (1, 2) if len(legal_moves(position)) < 12 else (1,):
                assert wins_within(position, side, turns) == wins_by_minimax(position, side, turns)
        if (mistake := mistake_in(position, move)) and mistake.line:
            assert mistake.line.end.result.winner is (
                position.turn if mistake.missed else position.turn.other
            )
        good_move = good_move_of(position, move)
    assert (good_move is not None and good_move.point is Point.FOUR) == bool(line.end.result.winner)


def test_the_coach_knows_a_win_that_only_a_power_can_make():
    line = line_from(Position.opening(duel_with(may_win=True)), "1 7 2 1 7")
    mistake = mistake_in(line.positions[-2], line.moves[-1])
    assert (mistake.fault, mistake.depth) == (Fault.MISSED, 1)
    assert " ".join(map(str, mistake.line.moves)) == "E4 3"


def test_hints_and_leads_come_from_the_engine_on_another_grid():
    threatened = position_of("19182", SQUARES)
    hint = adviser.explained(threatened)
    assert (hint.column, hint.only, hint.good_move.point) == (1, True, Point.BLOCKS)
    assert mistake_in(threatened, Move(4)).fault is Fault.MISSED_BLOCK
    lost = play(threatened, Move(4))
    assert (adviser.advise(lost).moves_to_win, grading.lead_at(lost).outcome) == (1, WIN)
    assert grading.lead_at(grading.best_line(lost).end).outcome == LOSS


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_a_row_is_a_sides_own_if_filling_the_other_columns_leaves_it_the_hole(grid):
    start = Position(variant=Variant(grid=grid))
    for row in range(grid.rows):
        gets_it = list(Side)[((grid.columns - 1) * grid.rows + row) % 2]
        threats = {side: Threat(side, 0, grid.bit(0, row), grid) for side in Side}
        assert [side for side in Side if on_own_row(start, threats[side])] == [gets_it]
