"""The four levels of a match, on each rule set."""

from itertools import pairwise
from random import Random

import pytest

from game.ai.bots import classic
from game.ai.bots.levels import Level
from game.ai.bots.plans import RANKS, plan, style_of, tour_styles
from game.ai.engine.jobs import LEVELS_BY_RULE_SET
from game.match.match import Match
from game.match.seats import seating
from game.match.setup import Player, Setup
from game.modes.quick.mode import quick_setup
from game.rules.commands import Buy, Pick
from game.rules.fourdrop.house_rules import RULE_SETS, house_variant
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import line_from
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.variant import CLASSIC
from game.rules.power import Power
from game.rules.side import Side
from tests.support import HandThinker, line_of
from tools.bots.levels import CASUAL, play_rounds

POP_OUT = house_variant("pop-out")


def score(variant, red, yellow, count):
    return sum(p.score(Side.RED) for p in play_rounds(variant, red, yellow, range(count))) / count


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_each_rule_set_has_four_levels_of_its_own_and_leaves_the_tour_alone(rule_set):
    levels, variant = LEVELS_BY_RULE_SET[rule_set], house_variant(rule_set, "8x7")
    assert [style_of(rank, variant) for rank in RANKS] == list(levels.values())
    assert style_of("perfect", variant) is levels["master"]
    assert style_of("fox", variant) is tour_styles()["fox"]


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_casual_player_beats_easy_more_often_than_not(rule_set):
    assert 0.55 <= score(house_variant(rule_set), CASUAL, "easy", 100) <= 0.8


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_level_beats_the_one_below(rule_set):
    for lower, higher in pairwise(RANKS[:3]):
        assert score(house_variant(rule_set, "6x5"), higher, lower, 16) >= 0.65


def test_only_a_match_changes_the_bots_of_plain_connect_four():
    def picks(setup):
        state, found = Round(line_of("17171")), []
        for seed in range(60):
            seat = seating(thinker := HandThinker(), Random(seed))(Match(setup), Side.YELLOW)
            seat.prepare(state, 600)
            thinker.finish()
            found.append([seat.command(state, 9)])
        return found

    state, seeds = Round(line_of("17171")), [Random(seed).getrandbits(32) for seed in range(60)]
    released = [classic.plan(state, Level.EASY, seed) for seed in seeds]
    assert picks(quick_setup(Player(), "easy", classic=True)) == released
    in_match = picks(Setup("duel", CLASSIC, yellow=Player(bot="easy")))
    assert in_match.count([Pick(0)]) > 35 > 20 > released.count([Pick(0)])


def test_in_a_match_hard_opens_perfectly_when_it_starts_and_is_otherwise_itself():
    for moves, level in [("", Level.PERFECT), ("4", Level.HARD), ("444444333333", Level.HARD)]:
        state = Round(line_of(moves))
        for seed in range(4):
            assert plan(state, "hard", seed, in_match=True) == classic.plan(state, level, seed)


@pytest.mark.parametrize("bot", RANKS)
def test_every_level_pops_out_to_win(bot):
    state = Round(line_from(Position.opening(POP_OUT), "4 1 1 2 2 3 3 4 4 7"))
    for seed in range(8):
        assert plan(state, bot, seed) == [Buy(Power.POP), Pick(3)]


@pytest.mark.parametrize("bot", RANKS)
def test_a_level_that_sees_two_threats_pops_out_to_stop_both(bot):
    named = POP_OUT.grid.named
    red, yellow = named(["a1", "c1", "d1", "g1", "g2"]), named(["b1", "e1", "b2", "c2", "d2"])
    state = Round(Line(Position(red, yellow, Side.RED, POP_OUT)))
    plans = [plan(state, bot, seed) for seed in range(12)]
    saves = [each for each in plans if each in ([Buy(Power.POP), Pick(c)] for c in (0, 2, 3))]
    assert len(saves) >= (4 if bot == "easy" else 9)


@pytest.mark.parametrize("bot", RANKS[:3])
def test_pop_out_rounds_are_mostly_drops_and_come_to_an_end(bot):
    lines = [played.state.line for played in play_rounds(POP_OUT, bot, bot, range(20))]
    moves = [move for line in lines for move in line.moves]
    assert max(len(line.moves) for line in lines) < 2 * POP_OUT.grid.size
    assert sum(not move.drops for move in moves) < len(moves) / 8
