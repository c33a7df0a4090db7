"""A slow match on the game's screens: sitting down, following it, and cancelling it."""

from game.net.protocol.options import RoomOptions

SLOW = RoomOptions("classic", clock="3 days")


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
