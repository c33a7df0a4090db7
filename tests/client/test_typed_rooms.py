"""Codes, addresses and links as people type and paste them, and which addresses need TLS."""

import pytest

from game.net.protocol import addresses
from game.net.protocol.problems import Problem
from game.rules.refusal import RefusedError
from game.text.network import problem_text

CODE, HOME, PUBLIC = "ACE347", "ws://192.168.1.5:21421", "wss://example.org"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" ace-347 ", (None, CODE)),
        ("ACE 347", (None, CODE)),
        *((each, (None, CODE)) for each in ("ACE347.", "(ACE347)", "**ACE347**", "「ACE347」。")),
        ("ＡＣＥー３４７", (None, CODE)),
        *((each, (HOME, "")) for each in ("192.168.1.5", "192.168.1.5.", "<192.168.1.5>")),
        ("192.168.1.5, ACE347", (HOME, CODE)),
        ("Localhost:80 ace347", ("ws://localhost:80", CODE)),
        ("WSS://Example.org/games/", (f"{PUBLIC}/games", "")),
        ("[::1]:5", ("ws://[::1]:5", "")),
        ("ＡＣＥ３４７", (None, CODE)),
        ("\u200e“ACE\u2013347”\u200b", (None, CODE)),
        ("\u0430\u0441\u0435347", (None, CODE)),
        ("localhost:80\u00a0ACE347", ("ws://localhost:80", CODE)),
        ("localhost:80\r\nACE347", ("ws://localhost:80", CODE)),
        ("１２７。０。０。１：８０", ("ws://127.0.0.1:80", "")),
        ("http://192.168.1.5:21421/room/ACE347", (HOME, CODE)),
        ("192.168.1.5:21421/room/ace347/", (HOME, CODE)),
        ("HTTPS://EXAMPLE.ORG/ROOM/ACE347", (PUBLIC, CODE)),
        ("example.org/room/ACE347", (PUBLIC, CODE)),
        ("https://example.org ACE347", (PUBLIC, CODE)),
        ("https://example.org/a/b/room/ACE347?fbclid=x#y", (f"{PUBLIC}/a/b", CODE)),
        ("Play with me: <https://example.org/room/ACE347>.", (PUBLIC, CODE)),
        ("[join](https://example.org/room/ACE347)", (PUBLIC, CODE)),
        ("遊ぼうhttps://example.org/room/ACE347です", (PUBLIC, CODE)),
        ("http://[fd00::1]:5/room/ACE347", ("ws://[fd00::1]:5", CODE)),
    ],
)
def test_a_code_an_address_or_a_link_is_read_as_people_give_it(typed, meant):
    assert addresses.read_invitation(typed) == meant


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        *((each, Problem.NOT_A_CODE) for each in ("", "ACE34", "ACE340", "https://a.b/room/ACE34")),
        *((each, Problem.NOT_AN_ADDRESS) for each in ("ftp://a.b", "a.b:99999", "a.b:0", "a..b")),
        *((each, Problem.NOT_AN_ADDRESS) for each in ("ws://u@a.b", "[:::]", "é.b")),
        ("\u0430\u0441\u0435.b", Problem.NOT_AN_ADDRESS),
        ("https://u@a.b/room/ACE347", Problem.NOT_AN_ADDRESS),
        ("https://café.org/room/ACE347", Problem.NOT_AN_ADDRESS),
        ("https://a.b/watch/ACE347ACE3", Problem.WATCH_LINK),
    ],
)
def test_anything_else_is_refused_with_its_cause(typed, problem):
    with pytest.raises(RefusedError) as refusal:
        addresses.read_invitation(typed)
    assert refusal.value.reason is problem


def test_a_link_names_its_server_too():
    assert addresses.read_address("https://example.org/room/ACE347") == PUBLIC


def test_only_a_written_loopback_address_counts_as_one():
    hosts = ["127.0.0.1", "127.9.9.9", "[::1]", "localhost", "0.0.0.0", "127.0.0.1.example", "4453"]
    assert [addresses.is_loopback(f"ws://{host}:1") for host in hosts] == [True] * 4 + [False] * 3


def test_plain_text_is_for_addresses_that_the_internet_does_not_route():
    private = (
        "10.1.1.1 172.31.0.1 192.168.0.1 169.254.1.1 127.0.0.1 100.64.0.1 ::1 fe80::1%2 fd00::1"
    )
    public = "172.32.0.1 100.128.0.1 192.0.2.1 2001:db8::1 ::ffff:192.0.2.1 64:ff9b::a00:1"
    assert all(map(addresses.is_private, [*private.split(), "::ffff:10.0.0.1"]))
    assert not any(map(addresses.is_private, public.split()))


def test_every_problem_has_a_sentence():
    assert all(problem_text(each).endswith(".") for each in Problem)
