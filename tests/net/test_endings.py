"""How rounds and matches end: walking out, time, claims, draws and rematches."""

from game.net.protocol.limits import DAY, FALL_SECONDS
from tests.net.stand import outcome, problem, reason

WIN = "1 2 1 2 1 2 1"


def drop(pair):
    """Yellow's line drops, and Red hears of it."""
    pair.yellow.close()
    pair.red.wait(lambda: not pair.red.room["yellow"]["present"])


def test_walking_out_loses_the_match_and_ends_its_rematches(stand):
    pair = stand.pair(best_of=5)
    pair.play(WIN)
    pair.next_round()
    view = pair.act(pair.red, "leave")
    assert (outcome(view), view["walked_out"]) == (("Y", "left", "Y"), "R")
    assert reason(pair.yellow.act("next")) == "seat left" and pair.yellow.room["red"]["has_left"]
    (result,) = stand.logged("decided")
    assert (result["winner"], result["names"]) == ("Y", {"R": "Ada", "Y": "Bo"})
    assert problem(pair.yellow.act("leave")) == "no such room"
    assert stand.sql("SELECT code FROM rooms") == []


def test_walking_out_between_rounds_loses_but_after_the_last_it_does_not(on_sqlite):
    for best_of, winner in ((3, "Y"), (1, "R")):
        pair = on_sqlite.pair(best_of=best_of)
        pair.play(WIN)
        pair.red.act("leave").wait(lambda red=pair.red: red.room["red"]["has_left"])
        assert outcome(on_sqlite.again(pair.yellow).view) == ("R", "four", winner)


def test_a_dropped_line_only_starts_the_wait_for_a_claim(stand):
    pair = stand.pair(best_of=3)
    drop(pair)
    assert pair.red.room["claim_in"] == 60_000
    stand.wait(59)
    assert reason(pair.red.act("claim")) == "too early"
    pair.yellow = stand.again(pair.yellow)
    assert pair.red.hear("room")["claim_in"] is None
    drop(pair)
    stand.wait(60)
    assert outcome(pair.red.act("claim").hear("view")) == ("R", "left", None)
    assert outcome(pair.red.act("claim").hear("view")) == ("R", "left", "R")
    assert stand.again(pair.yellow).view["walked_out"] == "Y"


def test_the_wait_counts_only_while_the_claimant_is_there(stand):
    pair = stand.pair()
    red = stand.again(pair.red, stand.restart(after=600))
    assert (red.room["claim_in"], red.room["yellow"]["present"]) == (60_000, False)
    assert reason(red.act("claim")) == "too early"


def test_the_server_keeps_the_clocks_and_calls_time(stand):
    pair = stand.pair(clock="1+1")
    assert pair.play("4 4")["clocks"] == {
        "R": 60_000,
        "Y": 60_000,
        "running": "R",
        "starts_in": 500,
    }
    stand.wait(10 + FALL_SECONDS)
    assert pair.play("4")["clocks"]["R"] == 51_000
    drop(pair)  # A clock runs while its player is away.
    stand.wait(60 + FALL_SECONDS)
    assert outcome(pair.red.hear("view")) == ("R", "time", "R")
    yellow = stand.again(pair.yellow)
    assert reason(yellow.play("4")) == "round over" and yellow.view["clocks"]["Y"] == 0


def test_a_move_that_comes_too_late_loses(on_sqlite):
    pair = on_sqlite.pair(clock="1+1")
    pair.play("1 2 1 2 1 2")
    on_sqlite.wait(62 + FALL_SECONDS)  # Two moves have added a second each.
    assert reason(pair.red.play("1")) == "out of date"
    assert outcome(pair.red.view) == ("Y", "time", "Y")


def test_a_clock_forgives_the_time_that_its_server_was_down_and_then_runs_on(stand):
    pair = stand.pair(clock="1+1")
    pair.play("4 4")
    stand.wait(20 + FALL_SECONDS)
    yellow = stand.again(pair.yellow, stand.restart(after=DAY))
    assert (yellow.view["clocks"]["R"], yellow.view["result"]) == (40_000, None)
    stand.wait(40)
    assert outcome(yellow.hear("view")) == ("Y", "time", "Y")


def test_a_server_that_has_slept_forgives_it_and_keeps_its_players(stand):
    pair = stand.pair(clock="1+1")
    pair.play("4 4")
    stand.wait(20 + FALL_SECONDS)
    stand.now += 3600
    assert pair.play("4")["clocks"]["R"] == 41_000
    assert pair.red.room["yellow"]["present"]


def test_a_draw_is_offered_declined_outplayed_and_agreed(stand):
    pair = stand.pair()
    red, yellow = pair.red, pair.yellow

    def offer_is(side):
        for each in (red, yellow):
            each.wait(lambda each=each: each.room["draw_offer"] == side)

    for refuse in (lambda: red.act("decline"), lambda: pair.play("4")):
        yellow.act("draw")
        offer_is("Y")
        assert reason(yellow.act("draw")) == "not in these rules"  # Nobody accepts their own.
        refuse()
        offer_is(None)
    red.act("draw")
    offer_is("R")
    assert outcome(pair.act(yellow, "draw")) == (None, "agreed", None)
    assert pair.next_round()["round"] == 2
    assert reason(stand.pair(rules="race").red.act("draw")) == "not in these rules"


def test_a_rematch_needs_both_and_outlasts_a_restart(stand):
    pair = stand.pair()
    pair.play(WIN)
    assert pair.act(pair.yellow, "next")["ready"] == ["Y"]
    assert reason(pair.yellow.act("next")) == "not in these rules"
    view = pair.act(pair.red, "next")
    assert (view["turn"], view["wins"], view["round"]) == ("Y", {"R": 0, "Y": 0}, 2)
    view = pair.play("4")
    pair.come_back(stand.restart())
    assert pair.red.view == view | {"events": []}


def test_a_match_of_endless_draws_gets_no_further_round(on_sqlite, monkeypatch):
    monkeypatch.setattr("game.net.server.room.MOST_COMMANDS", 1)
    pair = on_sqlite.pair()
    pair.red.act("draw").hear("room")
    pair.act(pair.yellow, "draw")
    assert reason(pair.red.act("next")) == "too long"


def test_a_slow_match_goes_on_with_nobody_there_and_across_restarts(stand):
    host = stand.call().host(clock="3 days")
    host.hear("room")
    host.close()
    guest = stand.call(server=stand.restart(after=2 * DAY)).join()
    assert guest.hear("view")["turn"] == "R"
    for player in (host, guest, host):
        back = stand.again(player, stand.restart(after=2 * DAY))
        assert back.play("4").hear("view")["events"] == ["moved"]
    back = stand.again(host, stand.restart(after=DAY + FALL_SECONDS))
    assert (back.view["clocks"]["Y"], back.room["claim_in"]) == (2000 * DAY, None)
    assert outcome(stand.again(guest, stand.restart(after=2 * DAY)).view) == ("R", "time", "R")


def test_a_slow_first_move_that_never_comes_can_be_claimed_after_three_days(on_sqlite):
    pair = on_sqlite.pair(clock="3 days")
    assert (pair.red.room["claim_in"], pair.yellow.room["claim_in"]) == (None, 3000 * DAY)
    on_sqlite.now += 3 * DAY
    assert reason(pair.red.act("claim")) == "too early"
    assert outcome(pair.act(pair.yellow, "claim")) == ("Y", "left", "Y")
