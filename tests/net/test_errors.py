"""An error on a network thread reaches `threading.excepthook`, and nothing waits for ever."""

import asyncio
import socket
import sys
import threading

import pytest

from game.net.background import finish_partings
from game.net.client.discovery import Browser, announce
from game.net.client.home_server import HomeServer
from game.net.client.probe import first_to_answer
from game.net.protocol import messages as m
from game.net.protocol.problems import Problem
from tests.net.rig import CODE
from tools.harness.friend import Friend, seat, until

OPTIONS = m.RoomOptions("classic", 1)


@pytest.fixture
def errors(monkeypatch):
    caught = []
    monkeypatch.setattr(threading, "excepthook", lambda args: caught.append(args.exc_type))
    return caught


@pytest.fixture
def friend(keep, tmp_path):
    return keep(Friend(tmp_path / "friend"))


def raising(kind):
    def fail(*_arguments, **_named):
        raise kind

    return fail


def ending_of(session):
    until(lambda: session.has_ended, session.poll, seconds=10)
    return session.problem


@pytest.mark.parametrize("kind", [ModuleNotFoundError, FileNotFoundError])
def test_a_trust_store_that_fails_ends_the_link_aloud(keep, friend, errors, monkeypatch, kind):
    if kind is ModuleNotFoundError:
        monkeypatch.setitem(sys.modules, "truststore", None)
    else:
        monkeypatch.setattr("truststore.SSLContext", raising(kind))
    port = keep(HomeServer(CODE, lan=False)).port
    assert ending_of(friend.client.join(CODE, f"wss://127.0.0.1:{port}")) is Problem.BROKEN
    assert errors == [kind]


@pytest.mark.parametrize("part", ["protocol.messages._TO_GAME", "client.link.broadcast"])
def test_an_error_in_a_match_ends_the_link_aloud(keep, friend, tmp_path, errors, monkeypatch, part):
    seat(friend, keep(Friend(tmp_path / "guest")), OPTIONS)
    monkeypatch.setattr(f"game.net.{part}", None)
    friend.session.play("4")
    assert ending_of(friend.session) is Problem.BROKEN
    assert set(errors) in ({AttributeError}, {TypeError})
    assert friend.saved.shown == ("R 4",)


@pytest.mark.parametrize(
    "part", ["registry.RoomRegistry.receive", "sockets.Server._route", "sockets.serve"]
)
def test_an_error_in_a_games_own_server_is_reported(friend, errors, monkeypatch, part):
    monkeypatch.setattr(f"game.net.server.{part}", raising(KeyError))
    assert ending_of(friend.client.host(OPTIONS, None)) is Problem.UNREACHABLE
    assert set(errors) == {KeyError}


@pytest.mark.parametrize("begin", [Browser, lambda: announce(None)])
def test_an_error_in_discovery_is_reported(keep, errors, monkeypatch, begin):
    monkeypatch.setattr("game.net.client.discovery.AsyncZeroconf", raising(RuntimeError))
    keep(begin())
    until(lambda: errors, lambda: None, seconds=10)
    assert errors == [RuntimeError]


def test_a_caller_who_speaks_no_websocket_is_no_error(errors):
    server = HomeServer(CODE, lan=False)
    for data in (b"", b"\xff\r\n\r\n", b"GET /room/ HTTP/1.1\r\n\r\n", b"POST / HTTP/1.1\r\n"):
        with socket.create_connection(("127.0.0.1", server.port), 10) as caller:
            caller.sendall(data)
            caller.shutdown(socket.SHUT_WR)
            caller.recv(4096)
    server.close()
    finish_partings()
    assert errors == []


def test_a_probe_takes_only_the_announced_room_for_an_answer(keep):
    server = keep(HomeServer(CODE, lan=False))
    found = [
        asyncio.run(first_to_answer(["127.0.0.1"], server.port, code)) for code in (CODE, "WXY999")
    ]
    assert found == [server.address, None]
