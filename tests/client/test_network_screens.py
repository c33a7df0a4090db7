"""The network's screens, against a friend with no screen, on loopback."""

import subprocess
import sys
from contextlib import closing

import pytest

from game.net.protocol.limits import Limits
from game.net.protocol.options import RoomOptions
from game.rules.commands import Pick
from game.system.options import Reach
from tests.desktop import needs
from tools.harness.friend import Friend, until
from tools.harness.processes import GAME, GameProcess
from tools.harness.screen_walk import SIZES

SLOW = RoomOptions("classic", clock="3 days")


class Pair:
    def __init__(self, game, friend):
        self.game, self.friend = game, friend

    @property
    def session(self):
        return self.game.table.session

    def until(self, condition):
        def listen():
            if self.friend.client.session:
                self.friend.session.poll()
            self.game.do("wait 0")

        until(condition, listen)
        self.game.skip()

    def host(self):
        self.game.do("click Host; settle")
        self.friend.join(self.game.state()["link"])
        self.until(lambda: "Accept" in self.game.controls)
        self.game.do("key return; settle")
        return self.agree()

    def knock(self, options):
        host = self.friend.host(options)
        self.game.do(f"click Join; type {host.seat.address}; key return; settle")
        self.until(lambda: host.knock)
        return host

    def visit(self, options):
        self.knock(options).answer(True)
        self.until(lambda: self.game.scenes[-1].startswith("network-"))
        return self.agree()

    def agree(self):
        theirs = self.friend.session
        self.until(
            lambda: (
                theirs.match
                and not theirs.awaits_answer
                and theirs.match.log == self.session.match.log
            )
        )
        return self

    def friend_plays(self, word):
        self.agree().friend.say(word)
        self.agree()

    def play(self, moves):
        for index, move in enumerate(moves):
            self.friend_plays(move) if index % 2 else self.game.do(f"key {move}; settle")
        self.game.do("wait 1100; settle")

    @property
    def moves(self):
        return " ".join(map(str, self.agree().friend.match.state.line.moves))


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
    game.do("key f1; click Resign; click Yes; settle; click Leave; click Yes; settle")
    game.do("click History")
    assert [label[:4] for label in game.controls if "{name}" in label] == ["Lost", "Won "]
    classic.until(lambda: classic.friend.account.history.count() == game.app.stage.top.row_count())
    assert game.app.stage.top.row_count() == 3


def test_a_disc_falls_on_the_servers_word_and_a_card_pauses_nothing(classic):
    game = classic.game
    for column in (3, 4):
        game.table.play(Pick(column))
    assert "R" not in game.game["board"] and game.app.stage.top.awaits_answer
    game.do("settle; key 5; key f1; click Settings")
    classic.friend_plays("1")
    assert game.scenes[-1] == "settings" and game.game["board"].endswith("Y..R...")


def test_a_power_reaches_the_other_side_only_with_its_column(pair):
    game = pair.host().game
    game.do("key 1; settle")
    pair.friend_plays("F2")
    assert game.game["duel"]["ice"] == 2 and game.says("iced column 2")
    game.do("key 2; settle")
    assert game.says("iced over") and pair.moves == "1 F2"


def test_the_guests_armed_power_is_sent_with_its_column(pair):
    pair.visit(RoomOptions("duel")).friend_plays("1")
    pair.game.do("key f; key f; key f; key 3; settle")
    assert pair.moves == "1 F3" and pair.game.table.match.log == pair.friend.match.log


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


def test_emotes_cross_and_can_be_muted(classic):
    game, session = classic.game, classic.friend.session
    game.do("click Emote; settle; click Good game")
    classic.until(lambda: session.emotes)
    session.emote("oops")
    classic.until(lambda: game.says("Oops!"))
    game.do("wait 4000; click Emote; settle; click Mute; key escape; settle; key 1; settle")
    session.emote("nice")
    classic.friend_plays("1")
    assert session.emotes == ["thanks"] and not game.says("Nice")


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


def test_a_draw_is_offered_declined_and_agreed(classic):
    game, friend = classic.game, classic.friend
    game.do("key f1; click Offer draw; settle")
    assert game.says("You have offered a draw.")
    classic.until(lambda: friend.session.room.draw_offer)
    friend.say("decline")
    classic.until(lambda: game.says("declined the draw"))
    for answer in ("Decline", "Accept draw"):
        friend.say("draw")
        classic.until(lambda: game.says("offers a draw") and friend.session.room.draw_offer)
        game.do(f"click {answer}; settle")
        classic.until(lambda: not friend.session.room.draw_offer)
    game.do("wait 1100; settle")
    assert game.game["result"] == "draw" and game.says("Draw — agreed!")
    assert [past.ending.value for past in game.account.history.newest(9)] == ["agreed"]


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


@pytest.mark.parametrize("host_is_there", [True, False])
def test_a_discarded_match_is_given_up_if_its_server_answers(pair, launch, host_is_there):
    friend = pair.visit(RoomOptions("classic", best_of=3)).friend
    pair.friend_plays("4")
    launch("four-drop").do("click 2 Player Local; key 4")
    if not host_is_there:
        friend.client.close()
    pair.game = game = launch()
    game.do("click Open matches; settle")
    game.app.stage.top.screen.focus = "discard 1"
    game.do("key return; settle")
    assert game.says("Your opponent wins")
    game.do("click Yes")
    pair.until(lambda: game.scenes[-1] == "open-matches")
    assert game.account.seats.all() == []
    (past,) = game.account.history.newest(9)
    assert past.match_end == ("Y" if host_is_there else "unfinished")
    if host_is_there:
        pair.until(lambda: friend.match.winner is friend.session.side)


def test_a_move_that_crosses_a_resignation_is_not_shown(classic):
    classic.friend.say("resign")
    classic.friend.settle()
    classic.game.table.play(Pick(3))
    classic.until(lambda: classic.game.game["result"] == "R")
    assert "R" not in classic.game.game["board"]


def test_the_link_is_read_from_a_screenshot_at_every_size(launch, tmp_path):
    needs("zbarimg")
    game = launch()
    game.do("click Network; click Spectators; click Host; settle")

    def scanned():
        game.picture().save(tmp_path / "shot.bmp")
        read = ["zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"]
        return subprocess.check_output([*read, tmp_path / "shot.bmp"], text=True).strip()

    for size in SIZES:
        game.do("resize {}x{}; settle".format(*size))
        assert scanned() == game.state()["link"], size
    game.do("resize 640x360; click Watch link; settle")
    assert scanned() == game.state()["link"] and "/watch/" in scanned()
    assert game.state()["room"] not in scanned()


def test_a_pasted_link_shows_the_rules_first_and_leads_to_its_game(pair, server):
    game, host = pair.game, pair.friend.host(RoomOptions("race", best_of=5), server.url)
    game.do(f"click Join; type http://127.0.0.1:{server.port}/room/{host.code}; settle")
    assert game.says("Race to 21 · best of 5") and '"knocked"' not in server.log
    game.do("click Join; settle")
    pair.until(lambda: host.knock)
    host.answer(True)
    pair.until(lambda: game.scenes[-1] == "network-race")


def test_wrong_codes_that_are_only_typed_leave_tries_for_the_right_one(pair, server):
    game, host = pair.game, pair.friend.host(RoomOptions(), server.url)
    game.app.stage.reach = Reach(server=server.url)
    game.do("click Join; type AAAAA")
    for letter in "ACDEFHJKMNPQRT":
        game.do(f"type {letter}; settle; key backspace")
    game.do(f"key ctrl+a; type {host.code}; key return; settle")
    assert game.says("Waiting for the host")


def test_a_slow_match_is_followed_from_home(pair, server, launch):
    game, friend = pair.game, pair.friend
    game.do("click Clock; click Clock; click Clock; click Clock")
    assert not game.says("3 days")
    game.do(f"click Server; type {server.url}; key return; settle" + "; click Clock" * 4)
    game.do("click Rules; click Host; settle")
    link = game.state()["link"]
    pair.game = game = launch()
    game.do("settle")
    assert "Rejoin" in game.controls and not game.says("Your move")
    friend.join(link)
    pair.game = game = launch()
    pair.until(lambda: game.says("Your move"))
    game.do("click Rejoin; settle")
    pair.play("44")
    assert game.texts.count("3 d") == 2 and game.game["clocks"]["R"] > 259_000_000
    game.do("key 4; settle; key f1; click Leave; settle")
    assert game.scenes == ["home"] and not game.says("Your move")
    friend.say("leave")
    friend.settle()
    pair.game = game = launch()
    pair.until(lambda: "Rejoin" not in game.controls)
    assert game.says("A slow match has ended.")
    (past,) = game.account.history.newest(9)
    assert (past.clock, past.match_end, len(past.line.moves)) == ("3 days", "Y", 3)
    assert server.log.count('"rejoined"') == 1


def test_a_slow_room_can_be_cancelled_though_its_server_has_gone(pair, server, launch):
    pair.game.do(f"click Server; type {server.url}; key return; settle" + "; click Clock" * 4)
    pair.game.do("click Host; settle")
    server.close()
    game = launch()
    game.do("settle; click Rejoin; settle")
    assert game.says("The server does not answer.")
    game.do("click Cancel; settle")
    assert game.scenes == ["home"] and "Rejoin" not in game.controls


def test_a_slow_match_is_sat_down_at_only_after_its_rules_were_shown(pair, server):
    game, host = pair.game, pair.friend.host(SLOW, server.url)
    game.do(f"click Join; type {server.url} {host.code}; key return; settle")
    assert game.scenes[-1] == "join" and game.says("Classic · one round · 3 days")
    game.do("key return; settle; key f1; click Give up; click Yes; settle")
    pair.until(lambda: host.match and host.match.winner is host.side)


def test_two_scripts_meet_by_a_code_on_a_named_server(server, keep, window):
    host, guest = (keep(GameProcess(*GAME, "--server", server.url)) for _ in range(2))
    code = host.do("click Network;click Host;settle")["room"]
    guest.do(f"click Network;click Join;type {code.lower()};key return;settle")
    host.wait_for_control("Accept")
    assert host.do("click Accept;settle;key 4;settle")["game"]["turn"] == "Y"
    state = guest.wait_for(lambda state: (state["game"] or {}).get("turn") == "Y")
    assert (state["room"], state["game"]["duel"]) == (code, host.do()["game"]["duel"])


def test_a_pad_types_a_code_for_the_server_in_settings(pair, server):
    game = pair.game
    game.do("click Server; type ftp://x; key return")
    assert game.says("not an address")
    game.do(f"key ctrl+a; type {server.url}; key return; settle; click Join; settle")
    game.do("pad up; pad down; pad a; settle")
    host = pair.friend.host(RoomOptions(), server.url)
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


def test_a_script_stays_on_loopback(pair, monkeypatch):
    monkeypatch.setattr("game.net.client.link.dial", None)  # So that a failure here dials nothing.
    pair.game.app.stage.reach = Reach(server="wss://example.test")
    pair.game.do("click Host; settle")
    assert pair.game.says("stays on this machine") and pair.game.scenes[-1] == "network"


def test_a_race_is_played_kept_and_reviewed(launch, bo):
    race = launch()
    race.do("click Network; click Game; settle")
    (pair := Pair(race, bo)).host().play("3232")
    pair.game = race = launch("race")
    race.do("click Modes; settle; click Rejoin; settle")
    pair.until(lambda: race.says("Connected"))
    pair.play("231311")
    assert race.game["total"] == 21 and race.game["score"] == {"R": 1, "Y": 0}
    race.do("click Review; settle")
    assert race.says("At 3, Bo played +2; +1 wins.")
    race.do("key escape; key f1; click Leave; click Yes; settle")
    race.do("click Network; settle; click History; settle")
    race.do("click Won against Bo")
    assert race.says("Bo hit 21. Guest wins.")


def test_a_confirmed_pop_is_sent_only_at_its_second_press(pair):
    game = pair.visit(RoomOptions("pop-out", "8x7")).game
    game.app.stage.change_settings(confirm_moves=True)
    pair.friend_plays("1")
    game.do("key 8; key 8; settle")
    pair.friend_plays("P1")
    assert game.says("popped column 1") and not game.says("buys")
    game.do("key p; key 8; settle")
    assert game.game["turn"] == "Y"
    game.do("key 8; settle")
    assert pair.moves == "1 8 P1 P8"


def test_a_room_has_the_house_rules_that_its_card_shows(pair):
    pair.game.do("click Rules; click Rules; click Board; click Clock" + "; click Handicap" * 3)
    assert pair.game.says("200 turns make a draw")
    pair.host().friend_plays("3")
    assert pair.friend.session.options == RoomOptions("pop-out", "6x5", "1+1", "Y-starts", 3)
    assert pair.game.says("Pop Out 6×5 · round 1 of 3 · Yellow starts")
    assert pair.game.game["board"] == "." * 24 + "..Y..."


def test_the_servers_clock_runs_in_real_time_and_not_in_a_scripts(pair):
    game = pair.visit(RoomOptions("classic", clock="1+1")).game
    pair.friend_plays("1")
    game.do("key 1; settle; wait 70000")
    assert game.game["result"] is None and game.game["clocks"]["R"] > 30_000
    pair.until(lambda: game.game["clocks"]["R"] < 59_900)
    assert game.game["clocks"]["Y"] == 60_000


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
