import json
import pickle
from contextlib import closing
from functools import partial
from random import Random

import pytest
from msgspec.structs import asdict, replace

from game.ai.engine.jobs import LEVELS, best_line, choose_turn, plan, rate_moves
from game.ai.engine.style import Style
from game.rules.commands import Buy, Cancel, Pick
from game.rules.fourdrop.moves import Line, Move, move_with, play
from game.rules.fourdrop.notation import parse_line
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.round import Round
from game.rules.power import Power
from game.rules.side import Side
from game.system.worker import Worker
from tests.support import DUEL, position_of, random_duel

QUICK = {name: replace(style, nodes=3_000) for name, style in LEVELS.items()}
SEEDS = range(12)


def duel_of(columns, mine=0, theirs=0, chips=0):
    board = position_of(columns)
    red, yellow = (mine, theirs) if board.turn is Side.RED else (theirs, mine)
    return Position(board.red, board.yellow, board.turn, DUEL, chips, (red, yellow))


def turns(position, style):
    return {" ".join(map(str, choose_turn(position, style, seed))) for seed in SEEDS}


def self_play(style, seed):
    state = Round(Line(Position.opening(DUEL, Side.RED, random_chips(DUEL, Random(seed)))))
    while not state.outcome:
        side = state.turn
        for command in plan(state, style, seed):
            state, _ = state.apply(side, command)
        assert state.outcome or state.turn is not side
    return state.line


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_whole_rounds_and_saves_up_for_powers(level):
    lines = [self_play(QUICK[level], seed) for seed in range(6)]
    bought = {power for line in lines for move in line.moves for power in move.powers}
    assert Power.EXTRA_TURN in bought  # No purse opens with enough for it.


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_with_a_plain_drop_and_goes_for_a_chip(level):
    assert turns(duel_of("121212", mine=9), QUICK[level]) == {"1"}
    assert turns(duel_of("43", chips=DUEL.grid.bit(2, 1)), QUICK[level]) == {"3"}


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_a_bot_above_easy_defends_against_what_the_other_purse_can_afford(level):
    """Stacking on Red's lone disc lets an Extra Turn make it three with both ends open."""
    style = replace(QUICK[level], slips={}, variety=300)
    assert "4" not in turns(duel_of("4", theirs=5), style)
    assert "4" in turns(duel_of("4", theirs=4), style)


def test_a_style_buys_only_its_own_powers_and_prefers_those_that_it_likes():
    style = replace(QUICK["normal"], buys=["pop", "freeze"])
    moves = [move for seed in range(4) for move in self_play(style, seed).moves]
    assert {power for move in moves for power in move.powers} == {Power.POP, Power.FREEZE}
    rich = duel_of("44", mine=4)
    assert not any("P" in turn for turn in turns(rich, style))
    assert turns(rich, replace(style, likes={"pop": 500})) == {"P4"}


@pytest.mark.parametrize(
    ("direction", "columns", "block"),
    [
        ("upright", "14151", "1"),
        ("level", "11223", "4"),
        ("rising", "57577643656", "7"),
        ("falling", "31311245232", "1"),
    ],
)
def test_a_blind_spot_hides_its_own_direction_and_no_other(direction, columns, block):
    position = position_of(columns)
    others = {"upright", "level", "rising", "falling"} - {direction}
    style = Style(sight=1, variety=0)
    assert turns(position, replace(style, overlooks=others)) == {block}
    assert block not in turns(position, replace(style, overlooks=[direction]))
    assert turns(position, replace(style, overlooks=[direction], lapses=0)) == {block}


def test_weights_steer_the_play_and_variety_spreads_it():
    start, style = position_of(""), Style(sight=1, variety=0)
    assert turns(start, style) == {"4"}
    assert turns(start, replace(style, centre=-8)) <= {"1", "7"}
    assert len(turns(start, replace(style, variety=60))) > 2


def test_a_plan_deals_with_what_is_armed_and_can_start_at_a_second_drop():
    state, style = Round(Line(duel_of("47", mine=5))), QUICK["hard"]
    buy, first, second = plan(state, style, 0)
    assert buy == Buy(Power.EXTRA_TURN)
    assert plan(state.apply(Side.RED, buy)[0], style, 0) == [first, second]
    wrongly_armed, _ = state.apply(Side.RED, Buy(Power.POP))
    assert plan(wrongly_armed, style, 0) == [Cancel(Power.POP), buy, first, second]
    halfway = play(state.position, move_with(state.position, [Power.EXTRA_TURN], 4))
    assert plan(Round(Line(halfway)), style, 0) == [Pick(2)]


def test_the_worker_gives_the_same_answers_whatever_ran_before():
    positions = random_duel(Random(3), length=12).positions[::4]
    jobs = [partial(choose_turn, position, LEVELS["master"], 7) for position in positions]
    jobs += [partial(rate_moves, positions[1]), partial(best_line, duel_of("47", mine=5))]
    with closing(Worker()) as worker:
        tickets = [worker.submit(job) for job in reversed(jobs)]
        worker.finish()
    assert [ticket.answer for ticket in reversed(tickets)] == [job() for job in jobs]


def test_a_style_is_plain_data_and_refuses_a_name_that_it_does_not_know():
    style = Style(buys=["freeze", "pop"], likes={"pop": 30}, overlooks=["level"])
    assert asdict(Style(**json.loads(json.dumps(asdict(style))))) == asdict(style)
    assert asdict(pickle.loads(pickle.dumps(style))) == asdict(style)
    for wrong in ({"buys": ["hint"]}, {"likes": {"hint": 1}}, {"overlooks": ["hint"]}):
        with pytest.raises(ValueError, match="hint"):
            Style(**wrong)
    with pytest.raises(ValueError, match="sight"):
        Style(sight=0)


@pytest.mark.parametrize(("moves", "purse"), [("172734", 6), ("1727", 5)], ids=["steal", "second"])
def test_the_search_fears_no_four_that_a_power_may_not_make(moves, purse):
    position = parse_line(f"duel-a4b4c4d4e4f4g4g5-{moves}").end
    ratings = rate_moves(replace(position, turn=Side.YELLOW, purses=(purse, position.purses[1])))
    assert ratings[Move(5)].verdict.plies != 2
