"""When each seat gets to move."""

from random import Random

import pytest

from game.ai.bots.levels import Level
from game.match import seats
from game.match.mode import MatchStore, Mode
from game.match.seats import Bot, Person, RaceBot, Seat
from game.match.setup import Setup
from game.match.table import Table
from game.rules.commands import Add, Buy, Concede, Pick, Rewind
from game.rules.fourdrop.round import Aids
from game.rules.power import Power
from game.rules.race.course import PLAIN
from game.rules.side import Side
from game.store.migration_6 import parse_log
from tests.support import POWERS

RED, YELLOW = Side
TICK = 0.01


def against(yellow, log="", rules=POWERS):
    setup = Setup("test", rules, aids=Aids(rewinds=True), resumes=False)
    match, seated = (
        Mode().new_match(setup).replayed(parse_log(log)),
        {RED: Person(), YELLOW: yellow},
    )
    return Table(match, lambda _match, side: seated[side], Mode(), MatchStore())


@pytest.fixture
def bot(thinker, monkeypatch):
    """It buys Freeze, and then drops."""
    monkeypatch.setattr(
        seats, "plan", lambda state, *_: [Buy(Power.FREEZE), Pick(len(state.line.moves))]
    )
    return Bot("easy", thinker, Random(1))


def seconds_until_input(table, thinker):
    for ticks in range(1000):
        if table.awaits_input:
            return pytest.approx(ticks * TICK, abs=4 * TICK)
        table.update(TICK)
        thinker.finish()
    raise AssertionError("the match never asks for input")


def test_a_bot_pauses_and_gives_its_whole_plan_on_every_turn(thinker, bot):
    table = against(bot)
    for _ in range(2):
        table.play(Pick(6))
        two_drops, pauses, freeze = 0.8, 0.45 + 1.2, 4
        assert seconds_until_input(table, thinker) == two_drops + pauses + freeze + 3 * TICK
    turn = "R pick 7,Y buy freeze,Y pick {},R time"
    assert list(table.match.log[1:]) == parse_log(f"{turn.format(2)},{turn.format(4)}")


@pytest.mark.parametrize("command", [Rewind(0), Concede()])
def test_a_bot_stops_thinking_about_a_turn_that_is_gone(thinker, bot, command):
    table = against(bot)
    table.play(Pick(6))
    table.update(TICK)
    assert [ticket.urgent for ticket in thinker.waiting] == [True]
    table.submit(RED, command)
    assert (thinker.waiting, table.awaits_input) == ([], command == Rewind(0))


@pytest.mark.parametrize(
    ("log", "seconds"),
    [("", 0.41), ("R pick 1,Y pick 1," * 2 + "R pick 1", 0.18), ("R pick 1,Y buy pop", 0.45)],
)
def test_input_waits_for_as_long_as_the_move_takes(thinker, log, seconds):
    table = against(Person(), log)
    table.play(Pick(0))
    assert seconds_until_input(table, thinker) == seconds


def test_a_freeze_counts_down_only_after_the_disc_has_landed():
    table = against(Person(), "R buy freeze")
    table.play(Pick(0))
    countdowns = [table.countdown]
    for _ in range(3):
        table.update(1)
        countdowns.append(table.countdown)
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
    table = against(RaceBot(Level.PERFECT, Random(1)), rules=PLAIN)
    for total in (4, 8, 12):
        table.play(Add(1))
        for expected in (total - 3, total):
            for _ in range(46):
                table.update(TICK)
            assert table.state.total == expected
