"""A match needs no display, and its log is all that there is to it."""

from random import Random

import pytest

from game.match.log import parse_log, replay, write_log
from game.match.match import Match, Refused
from game.match.record import log_of, opening
from game.match.seats import Person
from game.rules.commands import Add, Concede, Pick, TimeUp
from game.rules.fourdrop.position import Side
from game.rules.fourdrop.round import POWER_RULES
from game.rules.outcome import Ending, Outcome, outcome_on
from game.rules.race.round import RACE_RULES, Race
from game.rules.refusal import Illegal
from tests.support import Script, random_line


def played_out(match):
    """The state after each command."""
    states = [match.state]
    for _ in range(10_000):
        match.update(1)
        states += [match.state] * (len(match.log) + 1 - len(states))
        if not match.pending:
            return states
    raise AssertionError("the match does not end")


@pytest.mark.parametrize("seed", range(12))
def test_two_scripts_play_a_whole_round_and_any_prefix_of_the_log_replays(seed):
    line = random_line(Random(seed), powers=0.25)
    wanted = log_of(line)
    seats = {side: Script(c for s, c in wanted if s is side and c != TimeUp()) for side in Side}
    match = Match(POWER_RULES, opening(Side.RED), seats)
    states = played_out(match)
    # Only the last turn can differ, by a power that was refunded.
    assert match.state.line.moves[:-3] == line.moves[:-3]
    discs = [[(p.red, p.yellow) for p in each.positions] for each in (match.state.line, line)]
    assert (discs[0], match.state.outcome) == (discs[1], outcome_on(line.end))
    assert parse_log(write_log(match.log)) == match.log == wanted
    for count, state in enumerate(states):
        assert replay(POWER_RULES, states[0], match.log[:count]) == state


def test_race_runs_on_the_same_match():
    match = Match(RACE_RULES, Race(), {side: Script([Add(3)] * 4) for side in Side})
    states = played_out(match)
    assert match.state.outcome == Outcome(Side.YELLOW, Ending.LAST_TILE)
    assert [replay(RACE_RULES, Race(), match.log[:n]) for n in range(8)] == states


@pytest.mark.parametrize(
    ("rules", "start"), [(POWER_RULES, opening(Side.RED)), (RACE_RULES, Race())]
)
@pytest.mark.parametrize("reason", [Ending.RESIGNED, Ending.LEFT])
def test_either_side_may_concede_out_of_turn(rules, start, reason):
    match = Match(rules, start, {side: Person() for side in Side})
    assert match.submit(Side.YELLOW, Concede(reason))
    assert match.state.outcome == Outcome(Side.RED, reason)
    assert not match.submit(Side.RED, Concede(reason))


def test_a_command_out_of_turn_or_out_of_date_changes_nothing():
    match, events = Match(POWER_RULES, opening(Side.RED), {side: Person() for side in Side}), []
    match.listeners.append(events.append)
    assert match.submit(Side.RED, Pick(3), number=0)
    assert not match.submit(Side.RED, Pick(3)) and not match.submit(Side.YELLOW, Pick(3), number=0)
    reasons = [event.error.reason for event in events if isinstance(event, Refused)]
    assert (reasons, len(match.log)) == ([Illegal.NOT_YOUR_TURN, Illegal.OUT_OF_DATE], 1)


def test_a_falling_disc_holds_input_back_but_makes_nothing_illegal():
    match = Match(POWER_RULES, opening(Side.RED), {side: Person() for side in Side})
    for column in (3, 4):
        match.play(Pick(column))
    assert len(match.log) == 1
    assert match.submit(Side.YELLOW, Pick(4))
