"""A round is claimed only on the word of a server that saw the opponent leave."""

from dataclasses import replace

import pytest

from game.net.protocol import messages as m
from game.net.protocol.problems import Problem
from tools.soak.net_kills import results

RED_CLAIMED = [("0", "1", "R", "left")]


@pytest.fixture
def rig(rig):
    rig.play("1")
    return rig


def cut(*players):
    for player in players:
        player.wire.drop()
        player.session.poll()


def wait(rig, seconds, *connected):
    """A second at a time, since a game that is alone connects afresh now and then."""
    for _ in range(seconds):
        rig.flush(*connected)
        rig.now += 1
    rig.flush(*connected)


def insist(player):
    """The server's answer to a claim that the game would not offer."""
    return player.wire.peer.say(m.PlayWord(0, len(player.seat.log), "claim"))


def forget_the_room(rig):
    rig.now += 1801
    rig.registry.sweep()


def test_a_round_can_be_claimed_only_after_a_minute(rig):
    cut(rig.yellow)
    wait(rig, 59, rig.red)
    assert not rig.red.session.may_claim and isinstance(insist(rig.red), m.Rejected)
    wait(rig, 1, rig.red)
    assert rig.red.session.news == [Problem.CLAIM_REFUSED] and rig.red.session.may_claim
    rig.red.session.claim()
    assert results(rig.red) == []
    rig.flush(rig.red)
    rig.flush()
    assert results(rig.red) == results(rig.yellow) == RED_CLAIMED


@pytest.mark.parametrize("forget", [forget_the_room, lambda rig: rig.restart_server()])
def test_nobody_can_claim_in_a_room_that_was_forgotten(rig, forget):
    cut(*rig.players)
    forget(rig)
    for player in rig.players:
        player.restart()
        wait(rig, 120, player)
        assert not player.session.may_claim
        insist(player)
        cut(player)
    rig.flush()
    assert results(rig.red) == results(rig.yellow) == [] and rig.room.referee.log == ("R 1",)


def test_a_player_whose_own_line_is_down_is_offered_nothing(rig):
    cut(rig.yellow)
    wait(rig, 60, rig.red)
    cut(rig.red)
    rig.now += 120
    assert not rig.red.session.may_claim


def test_the_time_that_both_waited_for_the_server_does_not_count(rig):
    cut(*rig.players)
    rig.now += 120
    wait(rig, 59, rig.red)
    assert not rig.red.session.may_claim and isinstance(insist(rig.red), m.Rejected)
    wait(rig, 1, rig.red)
    assert rig.red.session.may_claim and insist(rig.red).entry == "R claim"


@pytest.mark.parametrize("has_heard", [True, False])
def test_a_confirmed_claim_outlasts_the_server_and_a_kill(rig, has_heard):
    cut(rig.yellow)
    wait(rig, 60, rig.red)
    insist(rig.red)
    rig.flush(rig.red if has_heard else rig.yellow)
    rig.red.restart()
    rig.restart_server()
    rig.flush()
    assert results(rig.red) == results(rig.yellow) == RED_CLAIMED


def test_a_winning_move_that_no_server_heard_makes_no_second_winner(rig):
    rig.play("7 1 7 1 7")
    cut(rig.red)
    assert rig.red.session.play("1")
    wait(rig, 60, rig.yellow)
    rig.yellow.session.claim()
    rig.flush(rig.yellow)
    assert results(rig.red) == [] and rig.red.saved.pending == ("R 1",)
    rig.flush()
    assert results(rig.red) == results(rig.yellow) == [("0", "171717", "Y", "left")]


def test_claims_that_version_2_0_saved_with_no_server_open_and_are_taken_back(rig):
    rig.restart_server()
    rig.now += 120
    for player, side in zip(rig.players, "RY", strict=True):
        player.seats.keep(claimed := replace(player.seat, pending=(f"{side} claim",)))
        assert player.saved == claimed
        player.restart()
    rig.flush()
    rig.play("2")
    assert rig.red.seat.shown == rig.yellow.seat.shown == ("R 1", "Y 2")
    assert results(rig.red) == results(rig.yellow) == []
