"""What the screens do when a player or the server goes, and comes back."""

import sys
from contextlib import closing

import pytest

from game.net.protocol.limits import Limits
from game.net.protocol.options import RoomOptions
from game.system.options import Reach
from tests.client.pair import Pair
from tools.harness.friend import Friend, until
from tools.harness.processes import GameProcess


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
    assert classic.moves == "4 4 5 3 1 1"


def test_a_guest_stops_waiting_for_a_host_who_has_gone(pair):
    game = pair.game
    pair.knock(RoomOptions("duel", clock="1+1"))
    assert game.says("Duel · one round · 1+1")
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


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr("game.net.client.home_server._LIMITS", Limits(claim_seconds=0.1))


def test_a_guest_who_stays_away_loses_the_round_and_then_the_match(hasty, classic):
    game = classic.game
    classic.friend.client.close()
    classic.until(lambda: "Claim round" in game.controls)
    game.do("click Claim round; settle; wait 1100; settle")
    assert game.game["result"] == "R" and game.says("was away too long")
    game.do("click Claim match; settle; wait 1100; settle")
    assert game.says("Ada wins the match!") and game.says("{name} walked out.")
    game.do("click Leave; settle; click History; settle")
    assert game.says("opponent forfeited")
    game.do("click Won against")
    assert game.scenes[-1] == "review"


def test_the_player_may_keep_waiting(hasty, classic):
    classic.friend.client.close()
    classic.until(lambda: "Keep waiting" in classic.game.controls)
    classic.game.do("click Keep waiting; wait 0")
    assert "Claim round" not in classic.game.controls and classic.game.says("to come back")


def test_a_guest_whose_host_has_gone_is_offered_nothing_and_keeps_the_seat(pair):
    game = pair.visit(RoomOptions("classic", best_of=3)).game
    pair.friend_plays("4")
    pair.friend.client.close()
    pair.until(lambda: game.says("does not answer"))
    game.do("key 4; settle")
    assert game.says("until the connection is back") and "Claim round" not in game.controls
    game.do("key f1; click Leave")
    assert game.says("the match stays open")
    game.do("click Yes; settle")
    assert "Rejoin" in game.controls


@pytest.mark.parametrize("moves", ["44", "4343434"])
def test_leaving_asks_first_and_loses_the_match(classic, moves):
    game, friend = classic.game, classic.friend
    classic.play(moves)
    game.do("key f1; click Leave; click Cancel; settle")
    assert not classic.agree().friend.match.is_over
    game.do("click Leave; click Yes, leave; settle")
    classic.until(lambda: friend.match.winner is friend.session.side)
    assert "Rejoin" not in game.controls
    game.do("click History; settle")
    assert game.says("Classic · you forfeited")


def test_an_opponent_who_walks_out_between_rounds_gives_the_match_away(classic):
    game = classic.game
    game.do("key f1; click Resign; click Yes; settle")
    classic.friend_plays("leave")
    game.do("wait 1100; settle")
    assert game.says("Ada wins the match!") and game.says("walked out")
    assert not game.controls["Rematch"]["enabled"]


def test_a_new_match_replaces_no_other_and_each_can_be_rejoined_or_discarded(classic, launch):
    friend = classic.friend
    classic.play("44")
    first = friend.session.seat
    classic.game = launch()
    classic.game.do("click Network; settle")
    classic.host().play("1")
    classic.game = game = launch()
    game.do("click Open matches; settle")
    game.app.stage.top.screen.focus = "match 1"
    game.do("key return; settle")
    friend.rejoin(first.id)
    classic.until(lambda: game.says("Connected"))
    assert game.state()["room"] == first.code and classic.moves == "4 4"
    game = launch()
    game.do("click Open matches; settle")
    game.app.stage.top.screen.focus = "discard 0"
    game.do("key return; settle")
    assert game.says("ends with no result") and not game.says("Your opponent wins")
    game.do("click Yes; settle; key escape; settle; click Rejoin; settle")
    assert game.state()["room"] == first.code and len(game.account.seats.all()) == 1
    game = launch("four-drop")
    game.do("click History; settle; click Unfinished against; settle")
    assert game.scenes[-1] == "review"


def test_a_server_that_stops_is_blamed_and_not_the_friend_or_the_code(pair, server):
    game = pair.game
    game.app.stage.reach = Reach(server=server.url)
    game.do("click Host; settle")
    pair.friend.join(game.state()["room"], server.url)
    pair.until(lambda: "Accept" in game.controls)
    game.do("click Accept; settle; key 4; settle")
    assert "You" in game.texts
    server.process.kill()
    pair.until(lambda: game.says("The server does not answer"))
    assert "No signal" in game.texts
    game.do("click Emote; settle; click Hello; wait 100")
    assert game.says("cannot hear you")
    game.do("key f1; click Leave; click Yes; settle; click Network; settle; click Host; settle")
    assert game.says(f"The server 127.0.0.1:{server.port} does not answer.")


def test_a_host_that_was_killed_rejoins_its_waiting_guest(keep, bo, tmp_path, window):
    any_port = "import game.cli.main as m, game.net.client.home_server as h; h.PORT = 0; m.main()"
    command = (sys.executable, "-c", any_port, "--data-dir", str(tmp_path / "host"))
    host = GameProcess(*command)
    with closing(host):
        guest = bo.join(host.do("click Network;click Host;settle")["link"])
        host.wait_for_control("Accept")
        board = host.do("click Accept;settle;key 4;settle")["game"]["board"]
    until(lambda: guest.problem, guest.poll)
    host = keep(GameProcess(*command))
    assert host.do("click Rejoin;settle")["game"]["board"] == board
    until(lambda: guest.present and not guest.awaits_answer, guest.poll)
    guest.play("4")
    host.wait_for(lambda state: "Y" in state["game"]["board"])
