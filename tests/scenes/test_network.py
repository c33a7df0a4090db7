"""The network's screens, against a friend with no screen, on loopback."""

import re
import time
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from game.match.clock import CLOCKS
from game.net.client.session import Session
from game.net.protocol.limits import Limits
from game.net.protocol.messages import RoomOptions
from game.rules.commands import Pick
from game.rules.fourdrop.notation import write_variant
from game.system.options import Reach
from tests.net.rig import WIDE
from tools.harness.friend import Friend, until
from tools.harness.processes import ServerProcess


class Pair:
    def __init__(self, game, friend):
        self.game, self.friend = game, friend

    @property
    def room(self):
        scenes = self.game.app.stage.scenes
        return next(each for each in scenes if each.name.startswith("network-")).table.store

    def until(self, condition):
        until(condition, lambda: (self.friend.session.poll(), self.game.do("wait 0")))
        self.game.skip()

    def host(self):
        self.game.do("click Host; settle")
        self.friend.client.join(re.search(r"127\S+", " ".join(self.game.texts))[0], None)
        self.until(lambda: "Accept" in self.game.controls)
        self.game.do("key return; settle")
        self.until(lambda: self.friend.session.seat)
        return self

    def friend_hosts(self, options):
        """A script types so fast that it could knock before the room is open."""
        session = self.friend.client.host(options, None)
        until(lambda: not session.awaits_answer, session.poll)
        return session

    def friend_plays(self, word):
        session = self.friend.session
        shown = self.room.session
        self.until(lambda: session.seat.shown == shown.seat.shown)
        assert session.play(word)
        self.until(lambda: not session.seat.pending and session.seat.log == shown.seat.log)

    def play(self, moves):
        for index, move in enumerate(moves):
            self.friend_plays(move) if index % 2 else self.game.do(f"key {move}; settle")
        self.game.do("wait 1100; settle")


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    """A test beside this one could take the usual port while a game here restarts."""
    monkeypatch.setattr("game.net.client.home_server.PORT", 0)


@pytest.fixture
def keep():
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def pair(launch, keep, tmp_path):
    game = launch("four-drop")
    game.do("type Ada; key return; settle; click Network; settle")
    return Pair(game, keep(Friend(tmp_path / "friend", "<b>{name}")))


@pytest.fixture
def classic(pair):
    pair.game.do("click Rules")
    return pair.host()


def test_a_match_is_played_reviewed_and_played_again(classic):
    game = classic.game
    assert game.state()["room"] == classic.friend.session.code
    assert {"Ada", "<b>{name}", "Connected"} <= set(game.texts) and "Hint" not in str(game.controls)
    classic.play("4343434")
    assert game.says("Ada wins the round!")
    game.do("click Next round; settle; click Review; settle")
    classic.friend_plays("next")
    assert game.scenes[-1] == "network-match" and game.game["turn"] == "Y"
    classic.friend_plays("resign")
    assert game.says("Matches: Ada 1, <b>{name} 0.")
    classic.friend_plays("next")
    assert game.says("Ada wins the match!") and not game.says("Matches:")
    assert any(text.startswith("<b>{name} wants a rematch.") for text in game.texts)
    game.do("click Rematch; settle")
    assert game.says("round 1 of 3") and game.game["result"] is None
    game.do("key f1; click Resign; click Yes; settle; click Leave; settle; click History")
    assert [label[:4] for label in game.controls if "{name}" in label] == ["Lost", "Won "]
    classic.until(lambda: classic.friend.account.history.count() == game.app.stage.top.row_count())
    assert game.app.stage.top.row_count() == 3


def test_a_disc_falls_before_any_answer_and_a_card_pauses_nothing(classic):
    game = classic.game
    classic.room.table.play(Pick(3))
    assert game.game["board"].count("R") == 1 and game.app.stage.top.awaits_answer
    game.do("settle; key 5; key f1; click Settings")
    classic.friend_plays("1")
    assert game.scenes[-1] == "settings" and game.game["board"].endswith("Y..R...")


def test_a_power_reaches_the_other_side_only_with_its_column(pair):
    game = pair.host().game
    game.do("key 1; settle")
    pair.friend_plays("F2")
    assert game.game["duel"]["ice"] == 2 and game.says("iced column 2")
    game.do("key 2; settle")
    assert game.says("iced over") and pair.friend.session.seat.log == ("R 1", "Y F2")


def test_the_guests_armed_power_is_sent_with_its_column(pair):
    game, host = pair.game, pair.friend_hosts(RoomOptions("duel", 1))
    game.do(f"click Join; type {pair.friend.client.own_addresses[0]}; key return; settle")
    pair.until(lambda: host.knock)
    host.answer(True)
    pair.until(lambda: host.seat and game.game.get("duel"))
    pair.friend_plays("1")
    game.do("key f; key f; key f; key 3; settle")
    pair.until(lambda: host.seat.log == ("R 1", "Y F3"))


def test_a_closed_game_rejoins_and_its_round_gets_no_verdicts_meanwhile(classic, launch):
    classic.play("4453")
    board = classic.game.game["board"]
    classic.game = game = launch("four-drop")
    assert game.state()["room"] is None
    game.do("click History; click Paste code; type 4453; key return; key end")
    assert game.says("No verdicts here")
    game.do("key escape; settle; key escape; settle; click Rejoin; settle")
    assert game.game["board"] == board
    classic.until(lambda: game.says("Connected"))
    classic.play("11")
    assert len(classic.friend.session.seat.log) == 6


def test_a_win_that_the_opponent_has_not_heard_of_can_still_be_rejoined(pair):
    game = pair.game
    game.do("click Rules; click Best; click Best")
    pair.host().play("434343")
    pair.friend.session.close()
    pair.until(lambda: game.says("to come back"))
    game.do("key 4; settle; wait 1100; click Leave; settle; click Rejoin; settle")
    pair.friend.client.rejoin(pair.friend.saved, None)
    pair.until(lambda: pair.friend.account.history.count() == 1)
    game.do("click Leave; settle")
    assert "Rejoin" not in game.controls


def test_a_guest_stops_waiting_for_a_host_who_has_gone(pair):
    game, host = pair.game, pair.friend_hosts(RoomOptions("duel", 1))
    game.do(f"click Join; type {pair.friend.client.own_addresses[0]}; key return; settle")
    pair.until(lambda: host.knock)
    pair.friend.client.close()
    until(lambda: "Join" in game.controls, lambda: game.do("wait 0"))
    assert game.says("No open room") or game.says("Nothing answers")


def test_a_guest_who_has_gone_is_named_in_the_language_of_the_moment(launch, keep, tmp_path):
    game = launch("four-drop")
    game.do("type Ada; key return; settle; click Network; settle")
    pair = Pair(game, keep(Friend(tmp_path / "friend", "Guest"))).host()
    pair.friend.client.close()
    until(lambda: game.says("Waiting for Guest"), lambda: game.do("wait 0"))
    game.app.stage.choose_language("de")
    assert game.says("Gast") and not game.says("Guest")


def test_emotes_cross_and_can_be_muted(classic):
    game, session = classic.game, classic.friend.session
    game.do("click Emote; settle; click Good game")
    classic.until(lambda: session.news)
    session.emote("oops")
    classic.until(lambda: game.says("Oops!"))
    game.do("wait 4000; click Emote; settle; click Mute; key escape; settle; key 1; settle")
    session.emote("nice")
    classic.friend_plays("1")
    assert session.news[0].feeling == "thanks" and not game.says("Nice")


def test_after_a_minute_the_player_may_wait_or_claim(classic, monkeypatch):
    game = classic.game
    session = classic.room.session
    classic.friend.session.close()
    classic.until(lambda: game.says("to come back"))
    assert "Claim round" not in game.controls
    monkeypatch.setattr(session, "_clock", lambda: time.time() + 61)
    game.do("wait 0; click Keep waiting")
    assert "Claim round" not in game.controls
    monkeypatch.setattr(session, "_clock", lambda: time.time() + 122)
    game.do("wait 0; click Claim round; settle")
    # Only this game's clock has jumped, and the server goes by its own.
    assert game.says("has not been away for a minute") and game.game["result"] is None


def test_a_guest_who_left_is_claimed_against(pair, monkeypatch):
    monkeypatch.setattr(Session, "claim_seconds", 0.1)
    monkeypatch.setattr("game.net.client.home_server._LIMITS", Limits(claim_seconds=0.1))
    game = pair.host().game
    pair.friend.client.close()
    until(lambda: "Claim round" in game.controls, lambda: game.do("wait 0"))
    game.do("settle; click Claim round; settle; wait 1100; settle")
    assert game.game["result"] == "R" and game.says("was away too long")
    game.do("click Leave; settle; click History; settle; click Won against")
    assert game.scenes[-1] == "review"


def test_a_guest_whose_host_has_gone_is_offered_nothing_and_keeps_the_seat(pair, monkeypatch):
    monkeypatch.setattr(Session, "claim_seconds", 0)
    game, host = pair.game, pair.friend_hosts(RoomOptions("classic", 3))
    game.do(f"click Join; type {pair.friend.client.own_addresses[0]}; key return; settle")
    pair.until(lambda: host.knock)
    host.answer(True)
    pair.until(lambda: "network-match" in game.scenes)
    pair.friend.client.close()
    # The server outlives its host for a moment, in which it says that the host has left.
    until(lambda: game.says("does not answer"), lambda: game.do("wait 0"))
    assert "Claim round" not in game.controls
    game.do("key f1; click Leave; settle")
    assert "Rejoin" in game.controls


def test_the_second_to_leave_between_rounds_keeps_the_seat(classic):
    game, friend = classic.game, classic.friend
    classic.play("4343434")
    friend.client.close()
    until(lambda: any("has left" in text for text in game.texts), lambda: game.do("wait 0"))
    game.do("click Leave; settle; click Rejoin; settle")
    friend.client.rejoin(friend.saved, None)
    classic.until(lambda: game.says("Connected"))
    game.do("click Next round; settle")
    classic.friend_plays("next")
    assert game.says("round 2 of 3")


def test_a_new_match_replaces_no_other_and_each_can_be_rejoined_or_discarded(classic):
    game, friend = classic.game, classic.friend
    classic.play("44")
    first = friend.saved
    game.do("key f1; click Leave; settle; click Network; settle")
    classic.host().play("1")
    game.do("key f1; click Leave; settle; click Open matches; settle")
    game.app.stage.top.screen.focus = "match 1"
    game.do("key return; settle")
    friend.client.rejoin(first, None)
    classic.until(lambda: game.says("Connected"))
    assert game.state()["room"] == first.info.code and game.game["board"].count(".") == 40
    classic.play("3")
    game.do("key f1; click Leave; settle; click Open matches; settle")
    game.app.stage.top.screen.focus = "discard 0"
    game.do("key return; settle; click Yes; settle; key escape; settle; click Rejoin; settle")
    assert game.game["board"].endswith("R......") and game.game["board"].count(".") == 41
    assert len(game.app.stage.store.database.read("SELECT * FROM rooms")) == 1


def test_a_move_that_crosses_a_resignation_is_taken_back(classic):
    game, session = classic.game, classic.friend.session
    session.play("resign")
    until(lambda: not session.seat.pending, session.poll)
    classic.room.table.play(Pick(3))
    classic.until(lambda: game.game["result"] == "R")
    assert "R" not in game.game["board"] and classic.room.seat.shown == ("Y resign",)


def test_a_voided_round_is_cleared_from_the_table(classic):
    game, friend = classic.game, classic.friend
    classic.play("44")
    friend.client.close()
    game.do("key f1; click Leave; settle; click Rejoin; settle")
    friend.client.rejoin(replace(friend.saved, log=("R 1", "Y 1")), None)
    classic.until(lambda: game.game["turn"] == "Y" and set(game.game["board"]) == {"."})
    classic.friend_plays("2")
    assert game.says("round 1 of 3") and game.game["board"].endswith(".Y.....")


def test_a_guest_plays_rules_that_the_game_does_not_ship(pair):
    game, host = pair.game, pair.friend_hosts(RoomOptions(write_variant(WIDE), 1))
    game.do(f"click Join; type {pair.friend.client.own_addresses[0]}; key return; settle")
    pair.until(lambda: host.knock)
    host.answer(True)
    pair.until(lambda: host.seat and "network-match" in game.scenes)
    pair.friend_plays("F1")
    game.do("key 9; settle")
    pair.until(lambda: host.seat.log == ("R F1", "Y 9"))
    assert game.says("Wide") and game.game["board"] == "." * 45 + "R.......Y"


def test_a_pad_types_a_code_for_the_server_in_settings(pair, keep):
    game, server = pair.game, keep(ServerProcess())
    game.do("click Server; type http://x; key return")
    assert game.says("not an address")
    game.do(f"key ctrl+a; type {server.url}; key return; settle; click Join; settle")
    game.do("pad up; pad down; pad a; settle")
    host = pair.friend.client.host(RoomOptions("classic", 1), server.url)
    pair.until(lambda: not host.awaits_answer)
    for letter in host.code:
        for _ in range(12):
            (x, y, *_), controls = game.controls[letter]["rect"], game.controls.values()
            at_x, at_y, *_ = next(each["rect"] for each in controls if each["focused"])
            # Across before down, since the last row is not full.
            way = "up" if y < at_y else "left" if x < at_x else "right" if x > at_x else "down"
            game.do("pad a" if (x, y) == (at_x, at_y) else f"pad {way}")
            if (x, y) == (at_x, at_y):
                break
    game.do("pad start; pad a; settle")
    assert game.says("Waiting for the host")
    pair.until(lambda: host.knock)
    host.answer(False)
    pair.until(lambda: game.says("The host said no."))


def test_a_server_that_stops_is_blamed_and_not_the_friend_or_the_code(pair, keep):
    game, server = pair.game, keep(ServerProcess())
    game.app.stage.reach = Reach(server=server.url)
    game.do("click Host; settle")
    pair.friend.client.join(game.state()["room"], server.url)
    pair.until(lambda: "Accept" in game.controls)
    game.do("click Accept; settle; key 4; settle")
    assert "You" in game.texts
    server.process.kill()
    pair.until(lambda: game.says("The server does not answer"))
    assert "No signal" in game.texts
    game.do("click Emote; settle; click Hello; wait 100")
    assert game.says("cannot hear you")
    game.do("key f1; click Leave; settle; click Network; settle; click Host; settle")
    assert game.says(f"The server 127.0.0.1:{server.port} does not answer.")


def test_a_script_stays_on_loopback(pair, monkeypatch):
    monkeypatch.setattr(
        "game.net.client.client.Link", None
    )  # So that a failure here dials nothing.
    pair.game.app.stage.reach = Reach(server="wss://example.test")
    pair.game.do("click Host; settle")
    assert pair.game.says("stays on this machine") and pair.game.scenes[-1] == "network"


def test_a_race_is_played_kept_and_reviewed(race, keep, tmp_path):
    race.do("click Modes; settle; click Network; settle")
    pair = Pair(race, keep(Friend(tmp_path / "friend", race=True))).host()
    pair.play("3232")
    race.do("key f1; click Leave; settle; click Rejoin; settle")
    pair.until(lambda: race.says("Connected"))
    pair.play("231311")
    assert race.game["total"] == 21 and race.game["score"] == {"R": 1, "Y": 0}
    race.do("click Review; settle")
    assert race.says("At 3, Bo played +2; +1 wins.")
    race.do("key escape; key f1; click Leave; settle; click Network; settle; click History; settle")
    race.do("click Won against Bo")
    assert race.says("Bo hit 21. Guest wins.")


def test_a_confirmed_pop_is_sent_only_at_its_second_press(pair):
    game, host = pair.game, pair.friend_hosts(RoomOptions("popout8x7", 1))
    game.app.stage.change_settings(confirm_moves=True)
    game.do(f"click Join; type {pair.friend.client.own_addresses[0]}; key return; settle")
    pair.until(lambda: host.knock)
    host.answer(True)
    pair.until(lambda: host.seat and game.game.get("rules") == "pop-out")
    pair.friend_plays("1")
    game.do("key 8; key 8; settle")
    pair.friend_plays("P1")
    assert game.says("popped column 1") and not game.says("buys")
    game.do("key p; key 8; settle")
    assert game.game["turn"] == "Y"
    game.do("key 8; settle")
    pair.until(lambda: host.seat.log == ("R 1", "Y 8", "R P1", "Y P8"))


def test_a_room_has_the_house_rules_that_its_card_shows(pair):
    pair.game.do("click Rules; click Rules; click Board; click Clock" + "; click Handicap" * 3)
    assert pair.game.says("200 turns make a draw")
    pair.host().friend_plays("3")
    assert pair.friend.session.seat.info.options == RoomOptions("popout6x5+Y-starts", 3, CLOCKS[0])
    assert pair.game.says("Pop Out 6×5 · round 1 of 3 · Yellow starts")
    assert pair.game.game["board"] == "." * 24 + "..Y..."
