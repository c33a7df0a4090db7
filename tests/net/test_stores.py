"""Both stores: their format, damage, outages, and servers that share one."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from game.net.protocol.limits import FALL_SECONDS
from game.net.server.store import StoreError
from tests.net.stand import CODE, outcome, problem, reason
from tools.harness.friend import until

FORMAT_1 = Path(__file__).with_name("store_format_1.sql")


def test_a_store_of_format_1_opens_whole(stand):
    for statement in FORMAT_1.read_text().split(";\n")[:-1]:
        stand.sql(statement)
    stand.now = 1_800_000_000.0
    red = stand.call(CODE, "a" * 32).hello("rejoin")
    view = red.hear("view")
    assert (view["wins"], view["round"], view["last"]["move"]) == ({"R": 1, "Y": 0}, 2, "F5")
    assert (red.room["yellow"]["look"]["name"], red.room["draw_offer"]) == ("Bó", "Y")
    assert (view["clocks"]["running"], view["board"]["ice"]) == ("R", [5])
    assert red.play("1").hear("view")["turn"] == "Y"
    assert stand.call(red.room["watch"], kind="watch").hello("watch").hear("view")["turn"] == "Y"


@pytest.mark.parametrize(
    "damage",
    ["log = log || 'R pick 9'", "log = 'R'", "log = ''", "data = '{}'", "setup = 'x'"],
)
def test_a_damaged_room_is_left_as_it_is_and_harms_no_other(on_sqlite, damage):
    stand = on_sqlite
    broken, sound = stand.pair(), stand.pair()
    stand.restart()
    stand.sql(f"UPDATE rooms SET {damage} WHERE code = '{broken.code}'")
    assert problem(stand.call(broken.code, broken.red.secret).hello("rejoin")) == "no such room"
    assert problem(stand.call(broken.code).host()) == "code taken"
    assert stand.logged("damaged")[0]["room"] == broken.code
    assert stand.again(sound.red).play("4").hear("view")["turn"] == "Y"


def lose_the_next_answer(store):
    """The commit is made, and the store's word of it is lost."""

    async def commit(changes):
        del store.commit
        await store.commit(changes)
        raise StoreError("the line broke")

    store.commit = commit


def test_a_commit_that_was_not_confirmed_counts_once_for_both(stand):
    pair = stand.pair()
    pair.play("1 2 1 2 1 2")
    lose_the_next_answer(stand.servers[0].store)
    assert problem(pair.red.play("1")) == "store down"
    assert outcome(pair.yellow.hear("view")) == ("R", "four", "R")
    red = stand.again(pair.red)
    assert reason(red.say("play", number=7, move="1")) == "out of date"
    assert red.view["number"] == 8 and len(stand.logged("decided")) == 1


def test_a_player_whose_return_was_not_confirmed_does_not_seem_present_for_ever(stand):
    pair = stand.pair()
    lose_the_next_answer(stand.servers[0].store)
    assert problem(stand.call(pair.code, pair.red.secret).hello("rejoin")) == "store down"
    pair.yellow.wait(lambda: not pair.yellow.room["red"]["present"])


@pytest.fixture
def two(on_postgres):
    with ThreadPoolExecutor() as pool:  # Both make the tables at once.
        return [server.url for server in pool.map(lambda _: on_postgres.start(), range(2))]


def test_any_server_serves_any_room(on_postgres, two):
    pair = on_postgres.pair(*two, rules="duel")
    pair.red.say("emote", feeling="hello")
    assert pair.yellow.hear("emote")["side"] == "R"
    for seed in range(2):
        assert pair.play_round(Random(seed)) == pair.yellow.view
        pair.next_round()
    on_postgres.again(pair.red, two[1])
    assert problem(pair.red) == "replaced"
    assert len(on_postgres.logged("decided")) == 2


def test_of_two_commands_that_cross_between_servers_one_counts(on_postgres, two):
    pairs = [on_postgres.pair(*two) for _ in range(8)]
    for pair, opposite in zip(pairs, reversed(pairs), strict=True):  # Batches in opposite orders.
        pair.red.act("resign")
        opposite.yellow.act("resign")
    for pair in pairs:
        for each in (pair.red, pair.yellow):
            each.wait(lambda each=each: each.view["result"], expected="rejected")
        assert pair.red.view == pair.yellow.view and pair.red.view["number"] == 2
    until(lambda: len(on_postgres.logged("rejected")) == len(pairs), lambda: None)
    assert not on_postgres.logged("store failed")


def test_a_player_whose_server_died_gets_the_time_back_and_can_be_claimed_against(on_postgres, two):
    stand = on_postgres
    pair = stand.pair(*two, clock="3+2")
    pair.play("4 4")
    stand.wait(179 + FALL_SECONDS)
    stand.stop(next(server for server in stand.servers if server.url == two[0]))
    stand.wait(6)  # Past the deadline.
    view = pair.yellow.hear("view")
    assert (view["clocks"]["R"], view["result"]) == (1000, None)
    assert (pair.yellow.room["claim_in"], pair.yellow.room["red"]["present"]) == (60_000, False)


def test_news_that_a_cut_connection_missed_is_caught_up_on(on_postgres, two):
    pair = on_postgres.pair(*two)
    on_postgres.postgres.run(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query ^@ 'LISTEN'"
    )
    assert pair.play("4 4 4")["number"] == 4


def test_a_database_that_crashes_loses_no_move_and_no_time(on_postgres, two):
    stand = on_postgres
    pair = stand.pair(*two, clock="1+1")
    pair.play("4 4")
    stand.postgres.crash()
    try:
        assert problem(pair.red.play("4")) == "store down"
        until(lambda: len(stand.logged("store down")) == 2, lambda: None)
        stand.now += 600
    finally:
        stand.postgres.start()
    until(lambda: len(stand.logged("store up")) == 2, lambda: None)
    pair.red = stand.again(pair.red)
    assert pair.play("4")["clocks"]["R"] == 61_000
    assert stand.postgres.password not in str(stand.events)
