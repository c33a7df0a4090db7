"""A network match on the screen, against a friend with no screen, on loopback."""

import pytest

from game.net.background import finish_partings
from game.net.protocol.options import RoomOptions
from game.rules.commands import Pick
from tests.client.pair import Pair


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


@pytest.mark.parametrize("host_is_there", [True, False])
def test_a_discarded_match_is_given_up_if_its_server_answers(pair, launch, host_is_there):
    friend = pair.visit(RoomOptions("classic", best_of=3)).friend
    pair.friend_plays("4")
    launch("four-drop").do("click 2 Player Local; key 4")
    if not host_is_there:
        friend.client.close()
        finish_partings()  # Its server answers for a moment longer.
    pair.game = game = launch()
    game.do("click Open matches; settle")
    game.app.stage.top.screen.focus = "discard 1"
    game.do("key return; settle")
    assert game.says("Your opponent wins")
    game.do("click Yes")
    assert not host_is_there or game.says("Telling your opponent")
    pair.until(lambda: game.scenes[-1] == "open-matches")
    assert game.account.seats.all() == []
    (past,) = game.account.history.newest(9)
    assert past.match_end == ("Y" if host_is_there else "unfinished")
    if host_is_there:
        pair.until(lambda: friend.match.winner is friend.session.side)


@pytest.mark.parametrize("has_begun", [False, True])
def test_the_opponent_learns_that_a_rematch_has_been_discarded(pair, launch, has_begun):
    friend = pair.visit(RoomOptions("classic", best_of=1)).friend
    pair.friend_plays("resign")
    pair.game.do("wait 1100; settle; click Rematch; settle")
    pair.agree()
    launch("four-drop").do("click 2 Player Local; key 4")
    pair.game = game = launch()
    if has_begun:
        friend.say("next")
        friend.settle()
    game.do("click Open matches; settle")
    game.app.stage.top.screen.focus = "discard 1"
    game.do("key return; settle")
    assert game.says("The result stays.")
    game.do("click Yes")
    pair.until(lambda: game.scenes[-1] == "open-matches" and friend.session.rival.has_left)
    assert game.account.seats.all() == []
    assert game.account.history.count() == friend.account.history.count() == 1 + has_begun


def test_a_move_that_crosses_a_resignation_is_not_shown(classic):
    classic.friend.say("resign")
    classic.friend.settle()
    classic.game.table.play(Pick(3))
    classic.until(lambda: classic.game.game["result"] == "R")
    assert "R" not in classic.game.game["board"]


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


def test_the_servers_clock_runs_in_real_time_and_not_in_a_scripts(pair):
    game = pair.visit(RoomOptions("classic", clock="1+1")).game
    pair.friend_plays("1")
    game.do("key 1; settle; wait 70000")
    assert game.game["result"] is None and game.game["clocks"]["R"] > 30_000
    pair.until(lambda: game.game["clocks"]["R"] < 59_900)
    assert game.game["clocks"]["Y"] == 60_000


def test_a_room_that_is_closed_fades_out_as_it_was(launch):
    game = launch()
    game.do("click Network; click Host; settle")
    assert game.state()["link"]
    game.do("key escape; wait 16")
    assert game.app.stage.transition < 1
    game.app.draw()
    assert game.scenes[-1] == "network"
