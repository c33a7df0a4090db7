"""Rules that the game does not ship travel with the room, and are as little trusted as a move."""

import json
import zlib
from base64 import b32encode
from contextlib import suppress
from ipaddress import IPv4Interface
from random import Random

import pytest
from msgspec import convert
from websockets.sync.client import connect
from zeroconf import DNSIncoming, DNSOutgoing
from zeroconf.asyncio import AsyncServiceInfo

from game.modes.network import most_moves
from game.net.client.discovery import SERVICE, announcement, read_announcement
from game.net.protocol import messages as m
from game.net.protocol.limits import LONGEST_GAME, LONGEST_LOG, MOST_PENDING
from game.net.protocol.problems import Problem
from game.net.protocol.referee import Referee, entry_of
from game.rules.fourdrop.notation import parse_line, write_variant
from game.rules.fourdrop.unreadable import Unreadable
from game.rules.fourdrop.variant import Variant
from game.rules.refusal import RefusedError
from tests.net.rig import CODE, LOOK, WIDE, Rig
from tests.net.test_server import bad_server, hear, outcome_of_joining, play_on, poll
from tools.harness.friend import MOVES, Friend, seat, until
from tools.soak.net_kills import results

HEX = "ab" * 16
POP = {"power": "pop", "price": 0, "effect": "remove"}


def packed(data):
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    return "rules" + b32encode(zlib.compress(data)).decode().rstrip("=").lower()


def ornate(count):
    """Each side has this many shapes that hardly compress."""
    rng = Random(1)
    rows = [["".join(rng.choices("#.", k=9)) for _ in range(9)] for _ in range(2 * count)]
    return packed({"red": {"shapes": rows[:count]}, "yellow": {"shapes": rows[count:]}})


def room_info(game, look=LOOK):
    return m.RoomInfo(CODE, m.RoomOptions(game, 5), HEX, (look, look), (HEX, HEX))


def test_a_match_is_played_over_sockets_and_outlasts_its_server(serve, keep, tmp_path):
    first, second = serve(), serve()
    pair = [keep(Friend(tmp_path / name, name)) for name in ("Ada", "Bo")]
    seat(*pair, m.RoomOptions(write_variant(WIDE), 1), first.url)
    assert pair[0].session.play("F9")
    play_on(pair, 4)
    first.close()
    until(lambda: not any(friend.session.present for friend in pair), poll(pair))
    for friend in pair:
        friend.client.rejoin(friend.saved, second.url)
    play_on(pair)
    assert results(pair[0]) == results(pair[1])
    line = parse_line(results(pair[1])[0][1])
    assert line.variant == WIDE and str(line.moves[0]) == "F9"


def test_the_longest_round_is_played_and_rebuilt(keep, tmp_path):
    game = packed({"red": {"powers": [POP]}, "turn_limit": 100})
    rig = keep(Rig(tmp_path, game, burst=1000))
    rig.play("1 P1 " * 49 + "1")
    rig.restart_server()
    rig.yellow.restart()
    rig.flush()
    rig.play("P1")
    assert results(rig.red) == results(rig.yellow) and results(rig.red)[0][3] == "turn limit"


def test_the_longest_hello_fits_in_a_message():
    info = room_info(ornate(8), m.PlayerLook("\U0001f600" * 20, "a" * 24))
    log = ("R F1",) * (LONGEST_LOG - 3) + ("R resign",) * 3
    hello = m.Rejoin(1, HEX, info, m.Testimony(10**9, log, ("R resign",) * MOST_PENDING, 10**9))
    spare = b" " * (LONGEST_GAME - len(info.options.game))
    assert m.read_hello(m.encode(hello) + spare) == hello


def test_an_announcement_carries_rules_that_no_one_record_holds():
    options, own = m.RoomOptions(ornate(8), 3), [IPv4Interface("10.77.0.1/24")]
    (packet := DNSOutgoing(0x8400)).add_answer_at_time(
        announcement(CODE, 5, LOOK, options, own).dns_text(), 0
    )
    (record,) = DNSIncoming(packet.packets()[0]).answers()
    heard = AsyncServiceInfo(
        SERVICE, record.name, 5, properties=record.text, addresses=[own[0].ip.packed]
    )
    assert len(options.game) > 500 and read_announcement(heard, own).options == options


RICH = {"purse": 20, "incomes": {"chip": 20}, "powers": [POP | {"price": 1}]}
HOSTILE = {
    "tokens": "powers",
    "no rules": "chess",
    "too long to write": packed({"name": "x"}) + "a" * LONGEST_GAME,
    "too long to play": packed({"chips": 20, "red": RICH}),
    "endless": packed({"red": {"powers": [POP]}}),
    "a bomb": packed(b"{" + b" " * 400_000 + b"}"),
    "deep": packed(b'{"red":' + b"[" * 4000 + b"]" * 4000 + b"}"),
    "not text": packed(b'{"name": "\xff"}'),
    "a vast board": packed({"grid": {"columns": 9, "rows": 9}}),
    "discs off the board": packed({"red": {"discs": ["z9"]}}),
    "a wait": packed({"red": {"powers": [{"power": "freeze", "price": 0, "wait": 20}]}}),
    "a name that steers a terminal": packed({"name": "\x1b[2J"}),
}


def with_game(message, game):
    return m.encode(message).replace(b'"duel"', json.dumps(game).encode())


def test_a_server_refuses_hostile_rules_and_goes_on(serve, keep, tmp_path):
    server, info = serve(), room_info("duel")
    for game in HOSTILE.values():
        for hello in (m.Host(1, HEX, LOOK, info.options), m.Rejoin(1, HEX, info, m.Testimony(0))):
            with connect(f"{server.url}/room/{CODE}", proxy=None) as connection:
                connection.send(with_game(hello, game))
                assert hear(connection) == m.Refusal(Problem.MALFORMED)
    seat(keep(Friend(tmp_path / "a")), keep(Friend(tmp_path / "b")), info.options, server.url)
    assert {each["event"] for each in server.events} >= {"refused", "began"}


@pytest.mark.parametrize("game", HOSTILE.values(), ids=HOSTILE)
def test_a_game_neither_offers_nor_reads_hostile_rules(game):
    with pytest.raises(RefusedError) as refusal:
        m.RoomOptions(game, 1)
    assert refusal.value.reason in (Problem.UNFIT_RULES, Unreadable.BAD_RULES)
    with pytest.raises(RefusedError):
        m.read_from_server(with_game(m.RoomState(room_info("duel"), 0, (), True), game))


def test_a_guest_leaves_a_server_that_seats_them_under_hostile_rules(keep, tmp_path):
    state, guest = m.RoomState(room_info("duel"), 0, (), True), keep(Friend(tmp_path))
    with bad_server(with_game(state, HOSTILE["endless"])) as url:
        assert outcome_of_joining(guest, url) is Problem.BAD_SERVER
    assert guest.seats.latest() is None


def random_side(rng):
    def amount():
        return rng.choice((0, 0, 1, 2, 20))

    forms = [
        {"ices": True},
        {"then": "drop", "may_win": rng.random() < 0.5},
        {"effect": "remove", "ices": rng.random() < 0.5},
        {"effect": "convert", "target": "theirs", "may_win": False},
    ]
    powers = rng.sample(["freeze", "extra_turn", "pop", "steal"], rng.randrange(5))
    return {
        "line": rng.choice((3, 4, 9, 9)),
        "shapes": [["#.#", ".#"], ["#"] * 9, ["." * 8 + "#", "##"]][: rng.randrange(4)],
        "purse": amount(),
        "incomes": {rng.choice(("chip", "chip", "block", "edge", "stack")): amount()},
        "powers": [{"power": power, "price": amount(), **rng.choice(forms)} for power in powers],
    }


def test_a_round_under_any_rules_that_are_taken_ends_within_its_bound():
    rng, taken = Random(1), []
    for _ in range(80):
        rules = {"grid": {"columns": rng.randint(4, 9), "rows": rng.randint(4, 6)}}
        rules |= {"red": random_side(rng), "yellow": random_side(rng), "chips": rng.randrange(6)}
        with suppress(ValueError):
            variant = convert(rules | {"turn_limit": rng.choice((0, 15, 200))}, Variant)
            taken.append((room_info(write_variant(variant)), most_moves(variant)))
    assert len(taken) > 25
    for info, most in taken:
        referee = Referee(info, 0)
        while not referee.outcome:
            turn, words = referee.match.state.turn, rng.sample(MOVES, len(MOVES))
            words.sort(key=len, reverse=True)  # Powers make a round long.
            assert any(referee.attempt(entry_of(turn, word)) for word in words)
        assert len(referee.log) <= most
