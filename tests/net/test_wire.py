"""The decoders, against damaged messages and other versions."""

import json
from contextlib import closing, suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from game.net.protocol import messages as m
from game.net.protocol import wire
from game.net.protocol.options import RoomOptions
from game.net.server.quotas import origin_of
from game.rules.refusal import RefusedError
from tools.harness.caller import Caller

HEX, LOOK = "ab" * 16, m.PlayerLook("Eve", "cat")
HELLOS = [
    m.Host(2, HEX, LOOK, RoomOptions("duel", "8x7", "3+2", "Y-purse", 3, True)),
    m.Join(2, HEX, LOOK),
    m.Rejoin(2, HEX, True),
    m.Glance(2, HEX),
    m.Peek(2),
    m.Watch(2),
]
COMMANDS = [m.Answer(1, True), m.Play(3, "E4"), m.Play(3, "4"), m.Act(1, "resign"), m.Emote("nice")]
SPLINTERS = [*b'[ { " \\ \\ud800 \\u0000 \xff null -1 1e999 0 7'.split(), b"9" * 30, b"[" * 2000]
# As release 2.0 writes it, and the only form of a refusal that it reads.
OLD_HELLO = (
    '{"type":"host","version":1,"secret":"' + HEX + '","look":{"name":"Ada","face":"cat"},'
    '"options":{"game":"duel","best_of":3}}'
)


def mutants(messages, count):
    rng = Random(1)
    for _ in range(count):
        data = bytearray(wire.encode(rng.choice(messages)))
        for _ in range(rng.randint(0, 3)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.randint(0, 3)] = rng.choice([*SPLINTERS, rng.randbytes(1), b""])
        yield bytes(data)


def check_decoder(read, messages, count):
    assert [read(wire.encode(message)) for message in messages] == messages
    refused = 0
    for data in mutants(messages, count):
        try:
            message = read(data)
        except RefusedError as error:
            refused += 1
            assert wire.encode(m.Refusal(error.reason, error.details.get("detail", "")))
        else:
            assert read(wire.encode(message)) == message
    assert count / 2 < refused < count * 0.9


@pytest.mark.parametrize(
    ("read", "messages"), [(wire.read_hello, HELLOS), (wire.read_from_client, HELLOS + COMMANDS)]
)
def test_a_clients_damaged_message_is_refused_or_is_a_sound_one(read, messages):
    check_decoder(read, messages, 10_000)


def test_a_servers_damaged_message_is_refused_or_is_a_sound_one(on_sqlite):
    pair = on_sqlite.pair(rules="duel", clock="1+1")
    pair.play("4 F4")
    (caller := on_sqlite.call(pair.code, pair.red.secret).hello("rejoin", log=True)).hear("view")
    messages = [wire.read_from_server(json.dumps(each).encode()) for each in caller.heard]
    check_decoder(wire.read_from_server, messages, 3000)


@given(st.binary())
def test_noise_is_refused(data):
    for read in (wire.read_hello, wire.read_from_client, wire.read_from_server):
        with pytest.raises(RefusedError):
            read(data)


def test_no_stranger_changes_a_room_whatever_they_send(on_sqlite):
    server = on_sqlite.start(failed_joins=1e6, hellos=1e6, connections=1e6)
    pair = on_sqlite.pair()
    pair.play("4 4")
    before = on_sqlite.sql("SELECT * FROM rooms")
    for data in mutants(HELLOS + COMMANDS, 150):
        with closing(Caller(f"{server.url}/room/{pair.code}")) as caller:
            caller.socket.send(data)
            with suppress(ConnectionClosed):
                caller.say("play", number=3, move="1")
            with pytest.raises(ConnectionClosed) as closed:
                caller.hear("refused"), caller.read()
            assert closed.value.rcvd.code in (1000, 1009)
    assert on_sqlite.sql("SELECT * FROM rooms") == before


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"secret": "short"}, "`$.secret`"),
        ({"look": {}}, "`name` - at `$.look`"),
        ({"colour": "red"}, "`colour`"),
        ({"type": "play"}, "`version`"),
        ({"version": "2"}, "`$.version`"),
        ({"options": {"rules": "chess"}}, "`rules` is one of"),
        ({"options": {"rules": "race", "clock": "1+1"}}, "`clock` is one of: 3 days"),
        ({"options": {"handicap": "R-purse"}}, "`handicap`"),
        ({"options": {"best_of": 2}}, "`$.options.best_of`"),
    ],
)
def test_malformed_names_the_field(change, named):
    hello = json.loads(wire.encode(HELLOS[0])) | change
    with pytest.raises(RefusedError) as refused:
        wire.read_hello(json.dumps(hello).encode())
    assert named in refused.value.details["detail"]


def test_brackets_in_a_name_are_not_nesting():
    join = m.Join(2, HEX, m.PlayerLook('[[[[\\"[[[{{{{'))
    assert wire.read_hello(wire.encode(join)) == join


@pytest.mark.parametrize(
    ("hello", "problem"),
    [(OLD_HELLO, "old game"), ('{"type": "greeting", "version": 3, "new": [1]}', "new game")],
)
def test_another_version_is_told_so_in_the_form_that_it_reads(on_sqlite, hello, problem):
    (caller := on_sqlite.call()).socket.send(hello)
    assert caller.read() == {"type": "refused", "problem": problem}


def test_an_ipv6_customer_is_one_address():
    assert origin_of("2001:db8::1") == origin_of("2001:db8::2") != origin_of("2001:db8:0:1::1")
    assert origin_of("::ffff:10.0.0.1") == "10.0.0.1"
