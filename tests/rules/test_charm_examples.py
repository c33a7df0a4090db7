"""Each example is played by the rules, and shows its charm at work."""

import pytest

from game.modes.after_hours.examples import beats, scripts, telling_beat
from game.rules.fourdrop.charm_acts import acts_in, opening_acts
from game.rules.fourdrop.charms import charmed, charms, table_rules
from game.rules.fourdrop.moves import move_with, objection
from game.rules.fourdrop.position import Position
from game.rules.side import Side

BENDS = charms() | table_rules()


def is_stopped_by_the_charm(beat, charm):
    if beat.before.ice:
        return charm.id == "blizzard" and beat.move.column in beat.before.ice[1:]
    return not objection(beat.plain, move_with(beat.plain, beat.move.powers, beat.move.column))


def test_there_is_one_for_each_charm_and_rule():
    assert scripts().keys() == BENDS.keys()


@pytest.mark.parametrize("charm", charms().values(), ids=charms())
@pytest.mark.parametrize("holder", Side)
def test_a_charm_acts_in_its_example(charm, holder):
    played = beats(charm, holder)
    acts = [act for beat in played if beat.moved for act in acts_in(beat.moved)]
    acts += opening_acts(played[0].after) if not played[0].move else []
    refused = [beat for beat in played if beat.is_refused]
    assert refused or (holder, charm) in [act[:2] for act in acts]
    assert all(is_stopped_by_the_charm(beat, charm) for beat in refused)


@pytest.mark.parametrize("rule", table_rules().values(), ids=table_rules())
def test_a_rules_example_opens_as_its_table_does_or_changes_both_purses(rule):
    played = beats(rule)
    assert not any(beat.is_refused for beat in played)
    if played[0].move:
        assert {beat.before.turn for beat in played if beat.shows(rule)} == set(Side)
    else:
        shown, real = played[0].after, Position.opening(charmed((), (), rule.id))
        assert (shown.grid.columns, shown.purses) == (real.grid.columns, real.purses)
        assert shown.grid.names(shown.stones) == real.grid.names(real.stones)


@pytest.mark.parametrize("bend", BENDS.values(), ids=BENDS)
def test_no_disc_floats_and_only_a_charm_that_wins_ends_the_round(bend):
    played = beats(bend)
    start, end = played[0].before, played[-1].after
    assert not start.grid.floating(start.taken)
    wins = bool(bend.shapes or bend.wraps or any(change.may_win for change in bend.changes))
    assert (bool(end.shapes_of(Side.RED)), bool(end.outcome)) == (wins, wins)
    assert telling_beat(bend) in range(len(played))


def test_prices_and_pay_are_those_of_the_rules():
    assert beats(charms()["cold_snap"])[0].prices == (3, 1)
    assert beats(charms()["cover_charge"])[0].prices == (6, 7)
    assert [beat.gain(beat.before.turn) for beat in beats(charms()["high_roller"])] == [3, 4]
