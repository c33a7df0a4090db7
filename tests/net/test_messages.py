"""The decoders, and what a player may type."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.net.protocol import addresses
from game.net.protocol import messages as m
from game.net.protocol.problems import Problem
from game.net.server.quotas import origin_of
from game.rules.refusal import RefusedError
from game.text.network import problem_text
from tests.net.rig import CODE, LOOK, Caller, Rig

HEX = "ab" * 16
OPTIONS = m.RoomOptions("duel", 3)
INFO = m.RoomInfo(CODE, OPTIONS, HEX, (LOOK, LOOK), (m.key_of(HEX), HEX))
TO_SERVER = [
    m.Host(1, HEX, LOOK, OPTIONS),
    m.Join(1, HEX, LOOK, False),
    m.Rejoin(1, HEX, INFO, m.Testimony(2, ("R 4", "Y F3"), ("R resign",), 5)),
    m.Answer(1, True),
    m.PlayWord(0, 2, "E4"),
    m.Emote("nice"),
]
TO_GAME = [
    m.Waiting(),
    m.Knock(1, LOOK),
    m.RoomState(INFO, 0, ("R 4",), True),
    m.Played(0, 2, "R 4"),
    m.Played(0, 2, "Y claim"),
    m.Rejected(m.PlayWord(0, 2, "4"), "why"),
    m.Presence(False),
    m.Emote("oops"),
    m.Refusal(Problem.IDLE),
]
SPLINTERS = [
    b"[",
    b"{",
    b'"',
    b"\\",
    b"\\ud800",
    b"\xff",
    b"null",
    b"-1",
    b"1e999",
    b"9" * 30,
    b"0",
]


def mutants(messages, count):
    rng = Random(1)
    for _ in range(count):
        data = bytearray(m.encode(rng.choice(messages)))
        for _ in range(rng.randint(0, 3)):
            at = rng.randrange(len(data) + 1)
            splinter = rng.choice([*SPLINTERS, rng.randbytes(1), b"", b"[" * 2000])
            data[at : at + rng.randint(0, 3)] = splinter
        yield bytes(data)


@pytest.mark.parametrize(
    ("read", "messages"),
    [(m.read_from_game, TO_SERVER), (m.read_hello, TO_SERVER[:3]), (m.read_from_server, TO_GAME)],
)
def test_a_damaged_message_is_refused_or_is_a_sound_one(read, messages):
    assert [read(m.encode(message)) for message in messages] == messages
    refused = 0
    for data in mutants(messages, 20_000):
        try:
            message = read(data)
        except RefusedError:
            refused += 1
        else:
            assert read(m.encode(message)) == message
    assert 10_000 < refused < 19_000


@given(st.binary())
def test_noise_is_refused(data):
    for read in (m.read_hello, m.read_from_game, m.read_from_server):
        with pytest.raises(RefusedError):
            read(data)


def test_no_stranger_changes_a_room_whatever_they_send(keep, tmp_path):
    rig = keep(Rig(tmp_path, failed_joins=1e9))
    rig.play("4 4")
    for data in mutants(TO_SERVER, 4000):
        (caller := Caller(rig.registry)).say(data)
        caller.say(m.PlayWord(0, 2, "1"))
        rig.registry.disconnect(caller)
    rig.play("3")
    assert rig.room.referee.log == rig.yellow.seat.log == ("R 4", "Y 4", "R 3")


def test_no_server_crashes_a_game_or_moves_for_it(rig):
    rig.play("4 4")
    ada, start = rig.red, rig.red.seat
    honest = [m.RoomState(start.info, 0, (*start.log, word), True) for word in ("R 1", "Y resign")]
    for data in mutants(TO_GAME + honest, 2500):
        try:
            message = m.read_from_server(data)
        except RefusedError:
            continue
        ada.start(start)
        ada.wire.inbox.extend([m.RoomState(start.info, 0, start.log, True), message])
        ada.session.poll()
        assert ada.seat.round or ada.seat.log[:2] == start.log
        assert sum(entry.startswith("R") for entry in ada.seat.shown) <= 1


def test_brackets_in_a_name_are_not_nesting():
    join = m.Join(1, HEX, m.PlayerLook('[[[[\\"[[[{{{{', "cat"), False)
    assert m.read_hello(m.encode(join)) == join
    with pytest.raises(RefusedError):
        m.read_hello(b'{"more": [[[[1]]]], "version": 2}' + b" " * 10)


@pytest.mark.parametrize(("version", "problem"), [(0, Problem.OLD_GAME), (2, Problem.NEW_GAME)])
def test_another_version_is_told_so_whatever_its_hello_holds(rig, version, problem):
    hello = b'{"type": "greeting", "version": %d, "new": [1]}' % version
    assert Caller(rig.registry).say(hello) == m.Refusal(problem)


def test_every_problem_has_a_sentence():
    assert all(problem_text(each).endswith(".") for each in Problem)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" ace-347 ", (None, CODE)),
        ("ACE 347", (None, CODE)),
        ("192.168.1.5", ("ws://192.168.1.5:21421", "")),
        ("Localhost:80 ace347", ("ws://localhost:80", CODE)),
        ("WSS://Example.org/games/", ("wss://example.org/games", "")),
        ("[::1]:5", ("ws://[::1]:5", "")),
        ("ＡＣＥ３４７", (None, CODE)),
        ("\u200e“ACE\u2013347”\u200b", (None, CODE)),
        ("\u0430\u0441\u0435347", (None, CODE)),
        ("localhost:80\u00a0ACE347", ("ws://localhost:80", CODE)),
        ("localhost:80\r\nACE347", ("ws://localhost:80", CODE)),
        ("１２７。０。０。１：８０", ("ws://127.0.0.1:80", "")),
    ],
)
def test_a_code_or_an_address_is_read_as_people_type_it(typed, meant):
    assert addresses.read_invitation(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "ACE34",
        "ACE340",
        "http://a.b",
        "a.b:99999",
        "a.b:0",
        "ws://u@a.b",
        "[:::]",
        "a..b",
        "é.b",
        "\u0430\u0441\u0435.b",  # Only a code's letters are taken for their Latin twins.
    ],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(RefusedError):
        addresses.read_invitation(typed)


def test_only_a_written_loopback_address_counts_as_one():
    hosts = ["127.0.0.1", "127.9.9.9", "[::1]", "localhost", "0.0.0.0", "127.0.0.1.example", "4453"]
    assert [addresses.is_loopback(f"ws://{host}:1") for host in hosts] == [True] * 4 + [False] * 3


def test_an_ipv6_customer_is_one_address():
    assert origin_of("2001:db8::1") == origin_of("2001:db8::2") != origin_of("2001:db8:0:1::1")
    assert origin_of("::ffff:10.0.0.1") == "10.0.0.1"
