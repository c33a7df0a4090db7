"""Kills, restarts and lies."""

from dataclasses import replace
from random import Random

import pytest

from game.net.protocol import messages as m
from game.net.protocol.problems import Problem
from tests.net.rig import Rig
from tools.harness.friend import choose
from tools.soak import net_kills
from tools.soak.net_kills import results


def matches(player):
    return player.store.database.read("SELECT won FROM matches ORDER BY rowid")


@pytest.mark.parametrize(("game", "rounds"), [("duel", 15), ("classic", 15)])
def test_both_histories_have_each_round_once_whatever_is_killed(keep, tmp_path, game, rounds):
    rig, rng, kills = keep(Rig(tmp_path, game)), Random(game), 0
    for _ in range(rounds * 2000):
        if all(player.seat.round >= rounds for player in rig.players):
            break
        player, luck = rng.choice(rig.players), rng.random()
        rig.now += 0.05
        if luck < 0.012:
            rng.choice([player.restart, player.wire.drop, rig.restart_server])()
            kills += 1
        elif luck < 0.014:  # Out of turn, so that it may cross the other's move.
            player.session.play("resign")
        elif steps := player.wire.steps():
            rng.choice(steps)()
        player.session.poll()
        if player.seat.round < rounds and rng.random() < 0.5 and (word := choose(player.seat, rng)):
            player.session.play(word)
        assert not player.session.has_ended and not player.session.news
    ours, theirs = (results(player)[:rounds] for player in rig.players)
    assert ours == theirs and [int(row[0]) for row in ours] == list(range(rounds))
    pairs = list(zip(*map(matches, rig.players), strict=False))
    assert len(pairs) > rounds / 4 and all(red != yellow for red, yellow in pairs)
    assert kills > rounds / 2 and rig.events.count("rebuilt") > rounds / 4


def test_a_race_is_scored_once_and_outside_the_record_against_the_ai(keep, tmp_path):
    rig = keep(Rig(tmp_path, "race", best_of=1))
    rig.play("3 1 3 1 3 1 3")
    rig.restart_server()
    rig.flush()
    assert isinstance(rig.yellow.wire.peer.say(m.PlayWord(0, 7, "F1")), m.Rejected)
    rig.play("1 3 1 1")
    rig.red.restart()
    rig.flush()
    (ours,), (theirs,) = (each.account.history.races_with_friends() for each in rig.players)
    assert ours.race == theirs.race == rig.room.referee.match.state
    assert (ours.rival, theirs.rival, ours.race.winner) == ("Bo", "Ada", theirs.side)
    assert matches(rig.yellow) == [(1,)] and not any(rig.red.account.history.races_won_and_lost())


def test_real_processes_that_are_killed_lose_nothing():
    assert net_kills.run(rounds=4, seed=2).total() == 4


def lie(rig, **changes):
    rig.red.wire.close()
    rig.red.start(replace(rig.red.seat, **changes))
    rig.flush()


LIES = [
    ("R 1", "Y 7", "R 1", "Y 7", "R 1", "Y 7", "R 1"),  # Moves that Yellow never made.
    ("R 1", "Y 7", "R 1", "Y resign"),
    ("R 1", "Y 7", "R 1", "R claim"),  # Yellow was there all along.
    ("R 1", "Y 6", "R 1"),
    ("R 1", "Y 7", "R 2"),  # A move of one's own, changed.
    ("R 1", "Y 7"),  # Or taken back.
]


@pytest.mark.parametrize("log", LIES)
def test_logs_that_contradict_each_other_void_the_round(rig, log):
    rig.play("1 7 1")
    rig.restart_server()
    lie(rig, log=log)
    assert rig.yellow.session.news == [Problem.VOIDED]
    assert results(rig.red) == results(rig.yellow) == []
    rig.play("4")
    assert (rig.yellow.saved.round, len(rig.yellow.saved.match.rounds)) == (1, 1)


@pytest.mark.parametrize("log", LIES)
@pytest.mark.parametrize("is_away", [False, True])
def test_a_lie_cannot_void_a_round_that_the_server_has_seen(rig, log, is_away):
    rig.play("1 7 1")
    if is_away:
        rig.yellow.wire.close()
    lie(rig, log=log)
    rig.yellow.restart()
    rig.flush()
    assert rig.room.referee.log == rig.yellow.seat.log == ("R 1", "Y 7", "R 1")
    assert not rig.yellow.session.news


def test_a_player_who_skips_ahead_takes_no_finished_round_away(rig):
    rig.play("1 7 1 7 1 7 1")
    rig.yellow.session.play("next")
    rig.restart_server()
    lie(rig, round=5, log=())
    assert len(results(rig.yellow)) == 1 and rig.yellow.seat.round == 6


def test_a_room_that_is_out_of_date_takes_the_players_word(rig):
    rig.play("1")
    first = rig.registry
    rig.restart_server()
    rig.flush()
    rig.play("7 2")
    rig.restart_server()
    rig.registry = first
    rig.flush()
    assert rig.room.referee.log == ("R 1", "Y 7", "R 2")


def test_players_whom_a_proxy_has_parted_meet_again(rig):
    rig.play("1")
    rig.registry = rig.new_registry()
    rig.red.wire.drop()
    rig.flush()
    assert not rig.yellow.session.present
    rig.now += 16
    rig.flush()
    assert rig.yellow.session.present and rig.room.referee.log == ("R 1",)


@pytest.mark.parametrize("entry", ["R 2", "R resign", "Y 3"])
def test_a_server_may_neither_move_for_a_game_nor_break_the_rules(rig, entry):
    rig.play("1 7")
    rig.red.wire.inbox.append(m.Played(0, 2, entry))
    rig.red.session.poll()
    assert rig.red.session.problem is Problem.BAD_SERVER
    assert rig.red.saved.log == ("R 1", "Y 7")


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE rooms SET info = '['",
        "UPDATE rooms SET info = replace(info, 'classic', 'race')",
        "UPDATE rooms SET info = replace(info, 'classic', 'duel')",
        "UPDATE rooms SET address = 'file://127.0.0.1'",
        "UPDATE rooms SET secret = printf('%032d', 0)",
        "UPDATE rooms SET round = 1",
        "UPDATE rooms SET seen = 'soon'",
        "UPDATE commands SET side = 'Y' WHERE number = 1",
        "DELETE FROM rooms",
    ],
)
def test_a_damaged_seat_is_dropped_with_a_notice(rig, change):
    rig.play("1")
    rig.red.change_save(change)
    assert rig.red.seats.load(rig.red.seat.match.id) is None and rig.red.store.database.notices
    assert rig.red.account.unfinished_lines() == []


def test_a_voided_result_leaves_the_history_and_the_match_goes_on(keep, tmp_path):
    rig = keep(Rig(tmp_path, best_of=1))
    rig.play("1 7 1 7 1 7 1")
    assert matches(rig.yellow) == [(0,)]
    rig.restart_server()
    lie(rig, log=("R 2",))
    assert results(rig.yellow) == matches(rig.yellow) == []
    rig.play("1 7 1 7 1 7 1")
    assert matches(rig.yellow) == [(1,)] and len(results(rig.yellow)) == 1


def test_a_seat_that_another_window_plays_on_while_it_is_read_is_not_damaged(rig, monkeypatch):
    rig.play("1 7 1 7 1 7 1")
    rig.red.session.play("next")
    rig.flush()
    load = rig.red.account.matches.load

    def interrupted(match_id):
        if not rig.red.seat.round:
            rig.yellow.session.play("next")
            rig.flush()
        return load(match_id)

    monkeypatch.setattr(rig.red.account.matches, "load", interrupted)
    assert rig.red.seats.load(rig.red.seat.match.id) == rig.red.seat
