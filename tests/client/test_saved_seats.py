"""What two games keep of a match, against the real server."""

import os
from random import Random

import pytest

from game.net.client.home_server import clear_old_rooms
from game.net.client.session import Contact
from game.net.protocol.options import RoomOptions
from game.net.protocol.problems import Problem
from game.rules.outcome import Ending, Result
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.store import exports
from tools.harness.friend import Friend, agree, play, seat, until
from tools.harness.processes import ServerProcess

CLASSIC, SLOW = RoomOptions("classic"), RoomOptions("classic", clock="3 days")
THREE = RoomOptions("classic", best_of=3)


def results(friend):
    history = friend.account.history
    rounds = [(each.line, each.winner, each.ending, each.match_end) for each in history.newest(99)]
    return rounds + [(each.race, each.match_end) for each in history.races_with_friends()]


def glance(friend):
    friend.client.rejoin(friend.account.seats.most_urgent(), only_glances=True)
    return friend.settle()


@pytest.mark.parametrize(
    "options",
    [
        RoomOptions("duel", "8x7", "3+2", "Y-purse", 3),
        RoomOptions("pop-out", "6x5", handicap="Y-starts"),
        RoomOptions("five"),
        RoomOptions("race", best_of=3),
    ],
    ids=lambda options: options.rules,
)
def test_both_games_keep_the_servers_result_once_though_they_drop_out(ada, bo, keep, options):
    server, rng = keep(ServerProcess("--limit", "burst=1000")), Random(1)
    seat(ada, bo, options, server.url)
    for friend in [ada, bo] * 300:
        if not ada.match.is_over and (word := friend.choose(rng)):
            friend.say(word)
            if rng.random() < 0.15:  # Before it has heard what came of its move.
                friend.rejoin()
            agree(ada, bo)
    until(lambda: '"decided"' in server.log, lambda: None)
    ended = [each["result"] for each in server.events if each["event"] == "ended"]
    assert results(ada) == results(bo) and len(results(ada)) == len(ended)
    assert [each.outcome.result.value for each in bo.match.rounds] == ended
    won = (1, 0) if ada.match.winner is Side.RED else (0, 1)
    for friend in (ada, bo):
        assert friend.account.matches.head_to_head(*friend.match.players.values()) == won
        assert friend.account.seats.all() == friend.account.matches.in_progress() == []
        assert friend.session.seat.secret not in server.log


def test_a_guest_waits_for_a_host_whose_game_was_closed(ada, bo, keep, tmp_path):
    seat(ada, bo, CLASSIC)
    play(ada, bo, "4 3 4 3")
    ada.client.close()
    until(lambda: bo.session.contact is Contact.LOST, bo.session.poll)
    ada = keep(Friend(tmp_path / "ada", "Ada"))
    ada.rejoin()
    until(lambda: bo.session.present, bo.session.poll)
    play(ada, bo, "4 3 4")
    assert results(ada) == results(bo) and bo.match.winner is Side.RED
    stored = b"".join(path.read_bytes() for path in (tmp_path / "ada" / "rooms").iterdir())
    assert b"pick 4" in stored and bo.session.seat.secret.encode() not in stored


def test_a_rematch_that_began_in_a_players_absence_is_found(ada, bo):
    seat(ada, bo, CLASSIC)
    play(ada, bo, "resign next")
    bo.client.hang_up()
    ada.say("next")
    ada.settle()
    assert bo.rejoin().match.log == ada.match.log and ada.match.state.turn is Side.YELLOW
    assert len(bo.account.seats.all()) == len(results(bo)) == 1 and results(bo) == results(ada)


def test_a_seat_that_waits_for_a_rematch_goes_when_the_opponent_does(ada, bo, server):
    seat(ada, bo, SLOW, server.url)
    play(ada, bo, "resign next")
    assert glance(bo).match.is_over and bo.account.seats.all()
    ada.say("leave")
    until(lambda: ada.session.room.red.has_left, ada.session.poll)
    assert glance(bo).match.is_over and not bo.account.seats.all()
    assert results(bo) == results(ada)


def test_walking_out_between_rounds_loses_a_match_that_was_being_won(ada, bo):
    seat(ada, bo, THREE)
    bo.say("resign")
    agree(ada, bo)
    bo.client.hang_up()
    ada.say("leave")
    ada.settle()
    assert bo.rejoin().match.winner is Side.YELLOW
    assert results(ada) == results(bo) and results(bo)[0][1:] == (Side.RED, Ending.RESIGNED, "R")


def test_a_glance_saves_the_news_and_unseats_nobody(ada, bo, server, keep, tmp_path):
    seat(ada, bo, SLOW, server.url)
    exports.write(ada.store.database, ada.account.profile.id, file := tmp_path / "ada.parlor")
    assert file.stat().st_mode & 0o077 == 0 or os.name == "nt"
    laptop = keep(Friend(tmp_path / "laptop", "Someone"))
    exports.bring_in(laptop.store.database, exports.read(file), "Ada")
    laptop = keep(Friend(tmp_path / "laptop", "Ada"))
    play(ada, bo, "4 3")
    assert glance(laptop).match.log == ada.match.log
    play(ada, bo, "4 3 4 3 4")
    glance(laptop)
    assert results(laptop) == results(ada) and not ada.session.has_ended
    assert laptop.account.seats.all() == [] and '"rejoined"' not in server.log


def test_a_slow_room_takes_its_guest_while_the_host_is_away(ada, bo, server):
    code = ada.host(SLOW, server.url).code
    ada.client.hang_up()
    assert not glance(ada).match and len(ada.account.seats.unmatched()) == 1
    bo.join(code, server.url)
    assert glance(ada).match.setup.yellow.friend == "Bo" and not ada.account.seats.unmatched()


@pytest.mark.parametrize("rules", ["classic", "race"])
def test_a_match_that_its_server_has_lost_stays_as_unfinished(ada, bo, server, keep, rules):
    seat(ada, bo, RoomOptions(rules), server.url)
    play(ada, bo, "1 2")
    server.close()
    keep(ServerProcess(port=server.port))
    until(lambda: ada.session.has_ended, ada.session.poll)
    assert ada.session.problem is Problem.ROOM_GONE and not ada.account.seats.all()
    assert [each[-1] for each in results(ada)] == ["unfinished"]
    assert ada.account.history.records().count(Result.DRAW) == 0


@pytest.mark.parametrize("damage", ["address = 'ws://a b'", "options = '['", "secret = ''"])
def test_a_damaged_seat_leaves_its_moves_in_history(ada, bo, damage):
    seat(ada, bo, CLASSIC)
    play(ada, bo, "4")
    bo.store.database.run(f"UPDATE seats SET {damage}")
    with pytest.raises(RefusedError):
        bo.rejoin()
    (past,) = bo.account.history.newest(9)
    assert past.is_unfinished and len(past.line.moves) == 1 and not bo.account.seats.all()


def test_a_folder_that_cannot_hold_a_room_is_named_as_the_cause(ada, tmp_path):
    (tmp_path / "ada" / "rooms").write_text("in the way")
    ada.host(CLASSIC)
    assert ada.client.problem is Problem.CANNOT_STORE


def test_only_old_rooms_without_a_seat_are_cleared(tmp_path):
    for name, is_old in (("A.db", True), ("A.db-wal", True), ("B.db", True), ("C.db", False)):
        (tmp_path / name).touch()
        if is_old:
            os.utime(tmp_path / name, (0, 0))
    clear_old_rooms(tmp_path, ["A"])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["A.db", "A.db-wal", "C.db"]
