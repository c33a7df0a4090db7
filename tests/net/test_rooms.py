"""Who gets a seat, what each may say, and what each is told."""

from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from tests.net.stand import CODE, problem, reason
from tools.harness.caller import Caller


def hosted(stand, **options):
    host = stand.call().host(**options)
    host.hear("room")
    return host


def asking(stand, name="Bo"):
    guest = stand.call().join(name)
    guest.hear("room")
    return guest


def spectator(stand, pair):
    watcher = stand.call(pair.red.room["watch"].lower(), kind="watch").hello("watch")
    watcher.hear("view")
    return watcher


def test_a_bad_command_is_rejected_and_changes_nothing(stand):
    pair = stand.pair(rules="duel", spectators=True)
    pair.play("1 1 1 1 1 1")
    watcher, before = spectator(stand, pair), stand.sql("SELECT * FROM rooms")
    red, yellow = pair.red, pair.yellow
    assert reason(yellow.play("4")) == "not your turn"
    assert reason(red.play("1")) == "column full"
    assert reason(red.play("8")) == "no such column"
    assert reason(red.play("F1")) in ("column full", "too few chips")
    assert reason(red.play("S4")) in ("column empty", "too few chips")
    for number in (5, 6, 8):  # A replayed move, and one from the future.
        assert reason(red.say("play", number=number, move="2")) == "out of date"
    assert reason(red.say("act", round=0, action="resign")) == "out of date"
    assert reason(red.act("next")) == reason(red.act("decline")) == "not in these rules"
    assert reason(red.act("claim")) == "too early"
    assert reason(yellow.say("answer", knock=1, accept=False)) == "not the host"
    assert reason(red.say("answer", knock=1, accept=False)) == "out of date"
    assert reason(watcher.play("4")) == reason(watcher.act("leave")) == "spectator"
    assert reason(watcher.say("emote", feeling="nice")) == "spectator"
    assert problem(stand.call(pair.code).hello("rejoin")) == "wrong secret"
    assert problem(stand.call(pair.code).hello("glance")) == "wrong secret"
    assert problem(stand.call(pair.code).join()) == "room full"
    assert problem(stand.call(pair.code).host()) == "code taken"
    assert stand.sql("SELECT * FROM rooms") == before
    assert pair.play("2")["number"] == 8


def test_an_oversized_or_malformed_move_ends_its_connection_and_changes_nothing(stand):
    pair = stand.pair()
    pair.red.socket.send('{"type": "play", "number": 1, "move": "4"}' + " " * 4096)
    with pytest.raises(ConnectionClosed, match="1009"):
        pair.red.hear("view")
    refusal = stand.again(pair.red).play("44").hear("refused")
    assert refusal["problem"] == "malformed" and "`$.move`" in refusal["detail"]
    assert problem(stand.again(pair.red).host()) == "malformed"
    assert stand.again(pair.red).view["number"] == 1


def test_a_replayed_resignation_costs_no_second_round(on_sqlite):
    pair = on_sqlite.pair(best_of=3)
    pair.act(pair.red, "resign")
    assert pair.next_round()["ready"] == []
    assert reason(pair.red.say("act", round=1, action="resign")) == "out of date"


def test_a_guest_sees_the_rules_before_sitting(stand):
    hosted(stand, rules="pop-out", board="8x7", clock="3+2")
    invitation = stand.call(CODE.lower()).hello("peek").hear("invitation")
    assert (invitation["host"]["name"], invitation["is_open"]) == ("Ada", True)
    assert [invitation["options"][key] for key in ("rules", "board", "clock")] == [
        "pop-out", "8x7", "3+2",
    ]  # fmt: skip
    assert problem(stand.call("ACE349").hello("peek")) == "no such room"


def test_the_host_decides_who_comes_in(stand):
    host, first = hosted(stand, spectators=True), asking(stand, "Eve")
    assert first.room["watch"] is None and host.room["watch"]
    assert problem(stand.call().join()) == "host busy"
    assert reason(first.say("play", number=0, move="4")) == "out of date"
    host.say("answer", knock=1, accept=False)
    assert problem(first) == "declined"
    second = asking(stand)
    assert reason(host.say("answer", knock=1, accept=True)) == "out of date"
    host.accept()
    assert second.hear("view")["events"] == ["began"]
    assert second.room["yellow"]["look"]["name"] == "Bo" and second.room["watch"]


@pytest.mark.parametrize("goes", [Caller.close, lambda guest: guest.act("leave")])
def test_a_guest_who_stops_asking_leaves_the_room_open(on_sqlite, goes):
    host = hosted(on_sqlite)
    goes(asking(on_sqlite))
    assert host.hear("room")["knock"] and not host.hear("room")["knock"]
    guest = asking(on_sqlite, "Cy")
    host.accept()
    assert guest.hear("view")["winner"] is None


def test_a_host_who_leaves_before_the_match_closes_the_room(stand):
    host, guest = hosted(stand), asking(stand)
    host.act("leave")
    assert problem(guest) == "no such room" and stand.sql("SELECT code FROM rooms") == []


def test_a_second_window_takes_the_seat_but_a_glance_does_not(stand):
    pair = stand.pair()
    assert stand.call(pair.code, pair.red.secret).hello("glance").hear("view")["turn"] == "R"
    pair.play("4 4")
    second = stand.call(pair.code, pair.red.secret).host()
    assert problem(pair.red) == "replaced"
    second.hear("view")
    second.play("3")
    assert pair.yellow.hear("view")["last"]["move"] == "3" and pair.yellow.room["red"]["present"]


def test_a_spectator_sees_the_match_and_never_the_rooms_code(stand):
    pair = stand.pair(spectators=True)
    watcher = spectator(stand, pair)
    pair.yellow.say("emote", feeling="nice", side="R")
    assert watcher.hear("emote")["side"] == pair.red.hear("emote")["side"] == "Y"
    view = pair.play_round(Random(1))
    watcher.catch_up(view["number"])
    assert watcher.view == view and pair.code not in str(watcher.heard)
    for code, hello in ((pair.red.room["watch"], "peek"), (pair.code, "watch")):
        assert problem(stand.call(code, kind="watch").hello(hello)) == "no such room"
    assert stand.pair().red.room["watch"] is None


def test_a_name_is_cleaned_like_a_local_one(stand):
    assert (
        problem(stand.call().host("\u200b ")) == problem(stand.call().host("x" * 21)) == "bad name"
    )
    room = stand.call().host("  A\x00\u202eda\n'; --%s?").hear("room")
    assert room["red"]["look"]["name"] == "Ada '; --%s?"
    assert stand.call().hello("peek").hear("invitation")["host"] == room["red"]["look"]


def test_no_secret_is_stored_logged_or_told(stand):
    pair = stand.pair(spectators=True)
    pair.play("4 4")
    pair.come_back(stand.url)
    watcher = spectator(stand, pair)
    known = str([stand.sql("SELECT * FROM rooms"), stand.events, pair.yellow.heard, watcher.heard])
    assert "pick 4" in known and pair.red.secret not in known and pair.yellow.secret not in known
