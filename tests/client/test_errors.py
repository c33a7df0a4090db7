"""An error on a network thread reaches `threading.excepthook`, and nothing waits for ever."""

import socket
import sys
import threading
from unittest.mock import patch

import pytest

from game.net.background import Background, finish_partings
from game.net.client.discovery import Browser, announce
from game.net.client.home_server import HomeServer
from game.net.protocol.options import RoomOptions
from game.net.protocol.problems import Problem
from tools.harness.friend import seat, until

CODE, OPTIONS = "ACE347", RoomOptions("classic")


@pytest.fixture
def errors(monkeypatch):
    caught = []
    monkeypatch.setattr(threading, "excepthook", lambda args: caught.append(args.exc_type))
    return caught


def raising(kind):
    def fail(*_arguments, **_named):
        raise kind

    return fail


def ending_of(session):
    until(lambda: session.has_ended, session.poll, seconds=10)
    return session.problem


@pytest.mark.parametrize("kind", [ModuleNotFoundError, FileNotFoundError])
def test_a_trust_store_that_fails_ends_the_link_aloud(server, ada, errors, monkeypatch, kind):
    if kind is ModuleNotFoundError:
        monkeypatch.setitem(sys.modules, "truststore", None)
    else:
        monkeypatch.setattr("truststore.SSLContext", raising(kind))
    assert ending_of(ada.host(OPTIONS, f"wss://127.0.0.1:{server.port}")) is Problem.BROKEN
    assert errors == [kind]


@pytest.mark.parametrize("part", ["protocol.wire._TO_CLIENT", "client.link.broadcast"])
def test_an_error_in_a_match_ends_the_link_aloud(ada, bo, errors, monkeypatch, part):
    seat(ada, bo, OPTIONS)
    monkeypatch.setattr(f"game.net.{part}", None)
    ada.session.play("4")
    assert ending_of(ada.session) is Problem.BROKEN
    assert set(errors) in ({AttributeError}, {TypeError})
    assert ada.account.seats.all()


@pytest.mark.parametrize(
    "part", ["registry.RoomRegistry.receive", "sockets.Server._route", "sockets.serve"]
)
def test_an_error_in_a_games_own_server_is_reported(ada, errors, monkeypatch, part):
    monkeypatch.setattr(f"game.net.server.{part}", raising(KeyError))
    assert ending_of(ada.host(OPTIONS)) is Problem.UNREACHABLE
    assert set(errors) == {KeyError}


@pytest.mark.parametrize("begin", [Browser, lambda: announce(CODE, 1)])
def test_an_error_in_discovery_is_reported(keep, errors, monkeypatch, begin):
    monkeypatch.setattr("game.net.client.discovery.AsyncZeroconf", raising(RuntimeError))
    keep(begin())
    until(lambda: errors, lambda: None, seconds=10)
    assert errors == [RuntimeError]


def test_a_caller_who_speaks_no_websocket_is_no_error(errors, tmp_path):
    server = HomeServer(tmp_path, CODE, lan=False)
    for data in (b"", b"\xff\r\n\r\n", b"GET /room/ HTTP/1.1\r\n\r\n", b"POST / HTTP/1.1\r\n"):
        with socket.create_connection(("127.0.0.1", server.port), 10) as caller:
            caller.sendall(data)
            caller.shutdown(socket.SHUT_WR)
            caller.recv(4096)
    server.close()
    finish_partings()
    assert errors == []


def test_closing_does_not_wait_for_a_goodbye():
    may_end, order = threading.Event(), []

    async def job(stop):
        await stop.wait()
        may_end.wait(10)
        order.append("goodbye")

    background = Background(job)
    with patch.object(threading.Thread, "join", side_effect=AssertionError("the game waited")):
        background.close()
    may_end.set()
    until(lambda: order, finish_partings)
    assert order == ["goodbye"]
