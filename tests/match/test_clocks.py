"""Clocks in a match, at a table and in a save, and a bot that keeps within its own."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.bots.plans import plan
from game.ai.bots.reflex import reflex
from game.ai.engine.deepening import shared_engine
from game.ai.exact.solver import shared_solver
from game.match.clock import CLOCKS
from game.match.log import Entry
from game.match.mode import MatchStore, Mode
from game.match.seats import seating
from game.match.setup import Player, Setup
from game.match.table import Table
from game.modes.duel import DUEL
from game.rules.commands import Buy, Concede, Pick
from game.rules.fourdrop.house_rules import RULE_SETS, house_variant
from game.rules.fourdrop.round import Round
from game.rules.outcome import Ending, Outcome
from game.rules.power import Power
from game.rules.refusal import RefusedError
from game.rules.side import Side
from tests.support import HandThinker, line_of

RED, YELLOW = Side
TIMED = Setup(DUEL, house_variant("classic"), best_of=3, clock=CLOCKS[0])


def table_for(match, store=None):
    return Table(match, seating(HandThinker(), Random(1)), Mode(Random(1)), store or MatchStore())


def play(table, columns):
    for column in columns:
        table.play(Pick(int(column) - 1))
        while table.playing_out:
            table.update(min(table._playing_out, 0.1))


def times(table):
    return table.clocks.red, table.clocks.yellow


@pytest.fixture
def table(account):
    match = Mode().new_match(replace(TIMED, red=account.player))
    return table_for(account.matches.add(match), account.matches)


def resumed(account):
    return table_for(*account.matches.in_progress(), account.matches)


def test_clocks_run_from_the_second_turn_and_not_while_a_disc_falls(table):
    for column in "44":
        table.update(100)
        play(table, column)
    assert times(table) == (60_000, 60_000)
    table.update(2.5)
    table.play(Pick(0))
    table.update(0.2)
    assert table.playing_out and times(table) == (58_500, 60_000)
    table.update(table._playing_out + 1.8)
    assert times(table) == (58_500, 58_200)


def test_an_extra_turn_is_one_turn():
    duel = house_variant("duel")
    rich = replace(duel, chips=0, red=replace(duel.of(RED), purse=20))
    table = table_for(Mode().new_match(replace(TIMED, rules=rich)))
    for yellows_clock in (None, YELLOW):
        table.submit(RED, Buy(Power.EXTRA_TURN))
        play(table, "17")
        assert table.clocks.running is yellows_clock
        play(table, "4")
    assert times(table) == (61_000, 61_000)


def test_the_side_whose_time_runs_out_loses_and_the_next_round_has_full_clocks(table, account):
    play(table, "444")
    table.update(59.999)
    assert table.is_live
    table.update(0.001)
    table.update(5)
    assert (table.state.outcome, times(table)) == (Outcome(RED, Ending.TIME), (61_000, 0))
    assert [past.winner for past in account.history.newest(5)] == [RED]
    assert resumed(account).match == table.match
    table.next_round()
    table.update(5)
    assert times(table) == (60_000, 60_000)


@pytest.mark.parametrize(
    ("columns", "entry"),
    [
        ("44", Entry(RED, Pick(0), spent=60_000)),
        ("44", Entry(YELLOW, Concede(), spent=60_000)),
        ("44", Entry(YELLOW, Concede(Ending.TIME))),
        ("", Entry(RED, Concede(Ending.TIME))),
    ],
)
def test_a_match_refuses_a_late_command_and_a_loss_by_a_standing_clock(table, columns, entry):
    play(table, columns)
    with pytest.raises(RefusedError):
        table.match.after(entry)


def test_a_kill_hands_back_under_a_second_a_quit_nothing_and_the_log_does_not_grow(table, account):
    play(table, "44")
    table.update(3.25)
    play(table, "4")
    for _ in range(79):
        table.update(0.1)
    red, yellow = times(resumed(account))
    assert red == 57_750 and 52_100 <= yellow < 53_100
    table.close()
    table = resumed(account)
    assert (times(table), len(table.match.log)) == ((57_750, 52_100), 4)
    play(table, "4")
    assert times(resumed(account)) == (57_750, 53_100)
    table.update(2)
    table.discard()
    table.close()
    assert not account.awards.choices()


def test_a_window_that_is_behind_cannot_run_the_clock_of_another(table, account):
    play(table, "44")
    play(resumed(account), "4")
    table.update(30)
    assert times(resumed(account)) == (61_000, 60_000)


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("answers", [True, False], ids=["at once", "never"])
def test_a_bot_with_two_seconds_left_does_not_lose_on_time(rule_set, answers):
    bot, thinker = Player(bot="hard"), HandThinker()
    setup = replace(TIMED, rules=house_variant(rule_set), red=bot, yellow=bot)
    match = Mode(Random(2)).new_match(setup)
    slow = zip([RED, YELLOW] * 2, [0, 0, 59_000, 59_000], strict=True)
    match = match.replayed(Entry(side, Pick(3), spent=spent) for side, spent in slow)
    table = Table(match, seating(thinker, Random(1)), Mode(), MatchStore())
    for _ in range(20_000):
        table.update(0.1)
        if answers:
            thinker.finish()
    assert table.state.outcome.reason is not Ending.TIME


def test_a_reflex_wins_or_else_blocks():
    assert reflex(Round(line_of("121212"))) == [Pick(0)]
    assert reflex(Round(line_of("727212"))) == [Pick(1)]


@pytest.mark.parametrize(
    ("rule_set", "searcher"), [("classic", shared_solver), ("pop-out", shared_engine)]
)
def test_the_best_bot_keeps_to_its_nodes(rule_set, searcher):
    state, counts = Round(line_of("11111177777744", house_variant(rule_set))), []
    for nodes in (2000, 200_000):
        plan(state, "master", 1, nodes)
        counts.append(searcher().nodes)
    assert counts[0] < 3000 < counts[1]
