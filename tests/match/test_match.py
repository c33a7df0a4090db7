"""A match needs no display, and its log is all that there is to it."""

from random import Random

import pytest

from game.match.log import parse_command, write_command
from game.match.match import Match
from game.match.mode import MatchStore, Mode
from game.match.seats import Person
from game.match.setup import Ends, Setup
from game.match.table import Refused, Table
from game.rules.commands import Add, Concede, Pick, TimeUp
from game.rules.outcome import Ending, Outcome
from game.rules.race.course import PLAIN
from game.rules.refusal import Illegal
from game.rules.side import Side
from game.store.migration_6 import log_of
from tests.support import POWERS, Script, random_line


def table_for(rules, seat=lambda _side: Person()):
    match = Mode().new_match(Setup("test", rules, ends=Ends.AFTER_ONE_ROUND, resumes=False))
    return Table(match, lambda _match, side: seat(side), Mode(), MatchStore())


def played_out(table):
    """The state after each command."""
    states = []
    for _ in range(10_000):
        states += [table.state] * (len(table.match.log) - len(states))
        if not table.pending:
            return states
        table.update(1)
    raise AssertionError("the match does not end")


def replays(match):
    counts = range(1, len(match.log) + 1)
    return [Match(match.setup).replayed(match.log[:count]).state for count in counts]


@pytest.mark.parametrize("seed", range(12))
def test_two_scripts_play_a_whole_round_and_any_prefix_of_the_log_replays(seed):
    line = random_line(Random(seed), powers=0.25)
    wanted = log_of(line)
    moves = [entry for entry in wanted if entry.command != TimeUp()]
    table = table_for(POWERS, lambda side: Script(e.command for e in moves if e.side is side))
    states, log = played_out(table), table.match.log
    assert (table.state.position.cells, table.state.outcome) == (line.end.cells, line.end.outcome)
    assert list(log[1:]) == wanted
    assert all(parse_command(write_command(entry.command)) == entry.command for entry in log)
    assert replays(table.match) == states


def test_race_runs_on_the_same_table():
    table = table_for(PLAIN, lambda _side: Script([Add(3)] * 4))
    assert played_out(table) == replays(table.match)
    assert table.state.outcome == Outcome(Side.YELLOW, Ending.LAST_TILE)


@pytest.mark.parametrize("rules", [POWERS, PLAIN])
@pytest.mark.parametrize("reason", [Ending.RESIGNED, Ending.LEFT])
def test_either_side_may_concede_out_of_turn(rules, reason):
    table = table_for(rules)
    assert table.submit(Side.YELLOW, Concede(reason))
    assert table.state.outcome == Outcome(Side.RED, reason)
    assert not table.submit(Side.RED, Concede(reason))


def test_a_command_out_of_turn_changes_nothing():
    table, events = table_for(POWERS), []
    table.listeners.append(events.append)
    assert table.submit(Side.RED, Pick(3))
    assert not table.submit(Side.RED, Pick(3))
    reasons = [event.error.reason for event in events if isinstance(event, Refused)]
    assert (reasons, len(table.match.log)) == ([Illegal.NOT_YOUR_TURN], 2)


def test_a_falling_disc_holds_input_back_but_makes_nothing_illegal():
    table = table_for(POWERS)
    for column in (3, 4):
        table.play(Pick(column))
    assert len(table.state.line.moves) == 1
    assert table.submit(Side.YELLOW, Pick(4))
