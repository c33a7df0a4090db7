"""When each seat gets to move."""

from random import Random

import pytest

from game.ai.bots.levels import Level
from game.match.log import parse_log, write_log
from game.match.match import Match
from game.match.seats import Bot, Person, RaceBot, Seat
from game.rules.commands import Add, Buy, Concede, Pick, Rewind
from game.rules.fourdrop.position import Side
from game.rules.fourdrop.powers import Power
from game.rules.fourdrop.round import STUDY_RULES, Round
from game.rules.race.round import RACE_RULES, Race

RED, YELLOW = Side
TICK = 0.01


def against(yellow, log=""):
    return Match(STUDY_RULES, Round(), {RED: Person(), YELLOW: yellow}, parse_log(log))


def buys_then_drops(state, seed):
    return [Buy(Power.FREEZE), Pick(len(state.line.moves))]


def seconds_until_input(match, thinker):
    for ticks in range(1000):
        if match.awaits_input:
            return pytest.approx(ticks * TICK, abs=4 * TICK)
        match.update(TICK)
        thinker.finish()
    raise AssertionError("the match never asks for input")


def test_a_bot_pauses_and_gives_its_whole_plan_on_every_turn(thinker):
    match = against(Bot(buys_then_drops, thinker, Random(1)))
    for _ in range(2):
        match.play(Pick(6))
        two_drops, pauses, freeze = 0.8, 0.45 + 1.2, 4
        assert seconds_until_input(match, thinker) == two_drops + pauses + freeze + 3 * TICK
    turn = "R pick 7,Y buy freeze,Y pick {},R time"
    assert write_log(match.log) == f"{turn.format(2)},{turn.format(4)}"


@pytest.mark.parametrize("command", [Rewind(0), Concede()])
def test_a_bot_stops_thinking_about_a_turn_that_is_gone(thinker, command):
    match = against(Bot(buys_then_drops, thinker, Random(1)))
    match.play(Pick(6))
    match.update(TICK)
    assert [ticket.urgent for ticket in thinker.waiting] == [True]
    match.submit(RED, command)
    assert (thinker.waiting, match.awaits_input) == ([], command == Rewind(0))


@pytest.mark.parametrize(
    ("log", "seconds"),
    [("", 0.41), ("R pick 1,Y pick 1," * 2 + "R pick 1", 0.18), ("R pick 1,Y buy pop", 0.45)],
)
def test_input_waits_for_as_long_as_the_move_takes(thinker, log, seconds):
    match = against(Person(), log)
    match.play(Pick(0))
    assert seconds_until_input(match, thinker) == seconds


def test_a_freeze_counts_down_only_after_the_disc_has_landed():
    match = against(Person(), "R buy freeze")
    match.play(Pick(0))
    countdowns = [match.countdown]
    for _ in range(3):
        match.update(1)
        countdowns.append(match.countdown)
    assert countdowns == [0, 4, 3, 2]


def test_a_finished_round_awaits_no_input():
    assert not against(Person(), "R concede left").awaits_input


@pytest.mark.parametrize(
    ("yellow", "log", "pair", "allowed"),
    [
        (Person(), "", [5, 8], [5]),
        (Person(), "R pick 1", [5, 8], [8]),
        (Person(), "", [], [5, 8]),
        (Person(), "R concede left", [5, 8], [5, 8]),
        (Seat(), "", [5, 8], [5, 8]),
    ],
)
def test_two_people_with_two_pads_take_turns(yellow, log, pair, allowed):
    assert [pad for pad in (5, 8) if against(yellow, log).may_use(pad, pair)] == allowed


def test_the_race_bot_pauses_before_each_answer():
    match = Match(RACE_RULES, Race(), {RED: Person(), YELLOW: RaceBot(Level.PERFECT, Random(1))})
    for total in (4, 8, 12):
        match.play(Add(1))
        for expected in (total - 3, total):
            for _ in range(46):
                match.update(TICK)
            assert match.state.total == expected
