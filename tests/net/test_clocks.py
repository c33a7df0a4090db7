"""The server times each move and calls time, and both games show what it has."""

from ipaddress import IPv4Interface

import pytest

from game.match.clock import CLOCKS, TimeControl
from game.net.client.discovery import announcement, read_announcement
from game.net.client.remote_room import RemoteRoom
from game.net.protocol import messages as m
from game.net.protocol.limits import FALL_SECONDS, LONGEST_LOG, LONGEST_TIMED_GAME, MESSAGE_BYTES
from game.rules.commands import Pick
from game.rules.outcome import Ending, Outcome
from game.rules.refusal import RefusedError
from game.rules.side import Side
from tests.net.rig import CODE, LOOK, Rig
from tools.soak.net_kills import results

YELLOW_ON_TIME = [("0", "44", "Y", "time")]


@pytest.fixture
def rig(keep, tmp_path):
    """Red's clock has just begun to run."""
    rig = keep(Rig(tmp_path, clock=CLOCKS[0]))
    rig.now += 100
    rig.play("4 4")
    rig.now += FALL_SECONDS
    return rig


def times(rig):
    (both,) = {(each.session.clocks.red, each.session.clocks.yellow) for each in rig.players}
    return both


def wait(rig, seconds, *connected):
    rig.now += seconds
    rig.registry.sweep()
    rig.flush(*connected)


def test_both_games_and_their_saves_have_the_servers_times(rig):
    wait(rig, 5)
    assert times(rig) == (55_000, 60_000)
    rig.play("3")
    wait(rig, FALL_SECONDS + 2)
    assert times(rig) == (56_000, 58_000)
    assert [each.saved.log for each in rig.players] == [("R 4", "Y 4", "R 3+5000")] * 2


def test_a_table_follows_timed_moves_and_only_the_server_ends_its_round(rig):
    rooms = [RemoteRoom(each.session) for each in rig.players]

    def deliver():
        for _ in range(4):
            for room, player in zip(rooms, rig.players, strict=True):
                for step in player.wire.steps():
                    step()
                room.poll()

    for room, column in zip(rooms, (0, 1), strict=True):
        room.table.update(1000)
        rig.now += 7
        room.table.play(Pick(column))
        deliver()
    assert [room.table.clocks[1:3] for room in rooms] == [(54_000, 54_500)] * 2
    rig.now += 55
    rig.registry.sweep()
    deliver()
    assert {room.table.state.outcome for room in rooms} == {Outcome(Side.YELLOW, Ending.TIME)}


def test_a_move_that_comes_too_late_loses_in_both_histories(rig):
    assert rig.red.session.play("3")
    rig.now += 60
    rig.flush()
    assert [results(each) for each in rig.players] == [YELLOW_ON_TIME] * 2
    assert times(rig) == (0, 60_000)
    for player in rig.players:
        assert player.session.play("next")
    rig.flush()
    assert times(rig) == (60_000, 60_000)


def test_a_clock_runs_while_its_player_is_away(rig):
    rig.now += 20
    rig.red.restart()
    rig.flush()
    assert times(rig) == (40_000, 60_000)
    rig.red.wire.close()
    wait(rig, 40, rig.yellow)
    rig.red.restart()
    rig.flush()
    assert [results(each) for each in rig.players] == [YELLOW_ON_TIME] * 2


def test_after_a_servers_restart_only_the_broken_turn_begins_again(rig):
    wait(rig, 5)
    rig.play("3")
    wait(rig, FALL_SECONDS + 20)
    rig.restart_server()
    rig.now += 600
    assert times(rig) == (56_000, 40_000) and not rig.yellow.session.clocks.running
    for player in rig.players:
        player.restart()
    rig.flush()
    wait(rig, 1)
    assert times(rig) == (56_000, 59_000)


def test_a_timed_move_that_its_player_never_saw_confirmed_is_rebuilt(rig):
    rig.now += 5
    rig.red.session.play("3")
    rig.red.wire.steps()[0]()
    rig.flush(rig.yellow)
    rig.restart_server()
    rig.flush()
    assert times(rig) == (56_000, 60_000) and "voided" not in rig.events


def test_a_made_up_loss_on_time_does_not_stand(rig):
    rig.restart_server()
    seat, told = rig.yellow.seat, m.Testimony(0, ("R 4", "Y 4", "R time"))
    rig.yellow.wire.hello = lambda: m.Rejoin(m.VERSION, seat.secret, seat.info, told)
    rig.flush()
    assert [results(each) for each in rig.players] == [[], []] and "voided" in rig.events


@pytest.mark.parametrize("word", ["time", "3+1"])
def test_a_game_cannot_call_time_or_time_its_own_move(word):
    with pytest.raises(RefusedError):
        m.read_from_game(m.encode(m.PlayWord(0, 2, word)))


@pytest.mark.parametrize(("game", "clock"), [("race", CLOCKS[0]), ("duel", TimeControl(60, 60))])
def test_a_room_takes_only_the_offered_clocks_and_a_race_none(game, clock):
    with pytest.raises(RefusedError):
        m.RoomOptions(game, 1, clock)


@pytest.mark.parametrize("clock", CLOCKS, ids=str)
def test_an_announcement_names_the_clock(clock):
    options, own = m.RoomOptions("duel", 3, clock), [IPv4Interface("10.77.0.1/24")]
    assert read_announcement(announcement(CODE, 5, LOOK, options, own), own).options == options


def test_the_longest_timed_round_fits_in_a_message():
    clock, look, key = CLOCKS[-1], m.PlayerLook("😀" * 16, "f" * 24), "0" * 32
    info = m.RoomInfo(CODE, m.RoomOptions("duel", 5, clock), key, (look, look), (key, key))
    all_time = 1000 * (2 * 60 * clock.minutes + LONGEST_LOG * clock.increment)
    log = (f"R P4+{all_time // LONGEST_LOG}",) * LONGEST_LOG
    data = m.encode(m.Rejoin(m.VERSION, key, info, m.Testimony(10**9, log, away=10**9)))
    assert m.read_hello(data).info == info and len(data) + LONGEST_TIMED_GAME <= MESSAGE_BYTES
