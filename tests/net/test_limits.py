"""Each of a server's limits, and the expiry of its rooms."""

import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, WebSocketException

from game.net.client.home_server import HomeServer
from game.net.protocol.limits import DAY, Limits
from tests.net.stand import CODE, problem
from tools.harness.friend import until


def elsewhere(stand, *given):
    return stand.call(*given, source_address=("127.0.0.2", 0))


def test_a_flood_ends_its_own_connection(on_sqlite):
    on_sqlite.start(messages_a_second=0.01, burst=5)
    pair = on_sqlite.pair()
    for _ in range(4):
        pair.yellow.say("ping").hear("ping")
    assert problem(pair.yellow.say("ping")) == "too fast"
    assert pair.red.play("4").hear("view")["turn"] == "Y"


def test_an_address_has_so_many_connections(on_sqlite):
    on_sqlite.start(connections=2)
    pair = on_sqlite.pair()
    assert problem(on_sqlite.call()) == "too many connections"
    assert elsewhere(on_sqlite, pair.code).hello("peek").hear("invitation")


def test_coming_again_and_again_is_limited_even_with_a_right_secret(on_sqlite):
    on_sqlite.start(hellos=4)
    pair = on_sqlite.pair()
    on_sqlite.again(pair.red)
    peeker = on_sqlite.call(pair.code)
    peeker.hello("peek").hear("invitation")
    assert problem(peeker.hello("peek")) == "too fast"
    assert problem(on_sqlite.call(pair.code, pair.red.secret).hello("rejoin")) == "too fast"
    assert elsewhere(on_sqlite, pair.code, pair.red.secret).hello("rejoin").hear("view")


def test_guessing_stops_working_but_a_right_secret_still_gets_in(on_sqlite):
    on_sqlite.start(failed_joins=2)
    pair = on_sqlite.pair()
    assert problem(on_sqlite.call().hello("peek")) == "no such room"
    assert problem(on_sqlite.call("A" * 10, kind="watch").hello("watch")) == "no such room"
    for code in (CODE, pair.code):  # A real code looks like any other.
        assert problem(on_sqlite.call(code).hello("peek")) == "too many tries"
    assert on_sqlite.again(pair.red).view["turn"] == "R"


def test_knocking_and_running_away_stops_working(on_sqlite):
    on_sqlite.start(failed_joins=2)
    (host := on_sqlite.call().host()).hear("room")
    for _ in range(2):
        guest = on_sqlite.call().join()
        host.wait(lambda: host.room["knock"])
        guest.close()
        host.wait(lambda: not host.room["knock"])
    assert problem(on_sqlite.call().join()) == "too many tries"


def test_an_address_has_so_many_rooms_and_only_an_idle_one_gives_way(stand):
    stand.start(rooms=2)
    pair = stand.pair()
    pair.close()
    hosts = [stand.call(letter * 6) for letter in "ACDE"]
    answers = [host.read() for host in [host.host() for host in hosts]]  # All ask at once.
    assert sorted(each.get("problem", "") for each in answers) == ["", *["too many rooms"] * 3]
    for host in hosts:
        host.close()
    until(lambda: not stand.servers[0].registry.rooms.live, lambda: None)
    assert stand.call().host().hear("room")
    assert sorted(stand.sql("SELECT code FROM rooms")) == sorted([(CODE,), (pair.code,)])


def test_a_server_has_so_many_rooms_and_a_room_so_many_spectators(stand):
    stand.start(all_rooms=1, spectators=1)
    watch = stand.pair(spectators=True).red.room["watch"]
    assert problem(elsewhere(stand).host()) == "server full"
    assert stand.call(watch, kind="watch").hello("watch").hear("view")
    assert problem(stand.call(watch, kind="watch").hello("watch")) == "too many spectators"


def test_neither_silence_nor_peeking_keeps_a_connection(on_sqlite):
    (host := on_sqlite.call().host()).hear("room")
    server = on_sqlite.start(hello_seconds=1, hellos=1e6)
    peeker = on_sqlite.call()
    with socket.create_connection(("127.0.0.1", server.port), 30) as mute:
        with suppress(ConnectionClosed):
            until(lambda: peeker.hello("peek").read()["type"] == "refused", lambda: None, pause=0.1)
        assert on_sqlite.logged("refused")[0]["why"] == "too slow" and mute.recv(1) == b""
    assert host.say("ping").hear("ping")


def test_pings_and_fragments_have_a_rate_too(on_sqlite):
    with pytest.raises(ConnectionClosed):
        (caller := on_sqlite.call()).socket.send([" "] * 1000 + ["{}"])
        caller.read()
    (caller := on_sqlite.call().host()).hear("room")
    with pytest.raises(ConnectionClosed):
        for _ in range(1000):
            caller.socket.ping()
        caller.read()


def test_a_server_takes_no_more_sockets_than_the_system_can_watch(on_sqlite, monkeypatch):
    monkeypatch.setattr("game.net.server.sockets.MOST_SOCKETS", 2)
    on_sqlite.pair()
    with pytest.raises((OSError, WebSocketException)):
        on_sqlite.call()


def test_a_games_own_server_has_one_room_and_no_slow_match(on_sqlite, keep, tmp_path, monkeypatch):
    monkeypatch.setattr("game.net.client.home_server.PORT", 0)
    home = keep(HomeServer(tmp_path, CODE, lan=False)).address
    assert problem(on_sqlite.call("ACE349", server=home).host()) == "no such room"
    assert problem(on_sqlite.call(server=home).host(clock="3 days")) == "unfit rules"


def test_rooms_expire_each_after_its_own_time_and_coming_back_prolongs_none(stand):
    (host := stand.call().host()).hear("room")
    quick, slow = stand.pair(), stand.pair(clock="3 days")
    limits, start = Limits(), stand.now
    kept = ((host, limits.idle_seconds), (quick.red, 7 * DAY), (slow.red, 30 * DAY))
    for count, (player, seconds) in enumerate(kept):
        stand.now = start + seconds - 61
        back = stand.call(player.room["code"], player.secret).hello("rejoin")
        back.hear("room")
        assert len(stand.sql("SELECT code FROM rooms")) == 3 - count
        stand.now += 122
        assert problem(back) == "no such room"
    assert stand.sql("SELECT code FROM rooms") == []
