"""The game against servers that lie, on loopback."""

import json
import ssl
import subprocess
import sys
from contextlib import contextmanager
from http import HTTPStatus
from threading import Thread

import pytest
from msgspec import to_builtins
from msgspec.structs import replace
from websockets.sync.server import serve

from game.net.protocol import messages as m
from game.net.protocol.options import RoomOptions, setup_for
from game.net.protocol.problems import Problem
from game.net.protocol.wire import encode
from game.rules.refusal import RefusedError
from game.rules.side import Side
from tests.desktop import needs
from tools.harness.friend import until

CODE, CLASSIC = "ACE347", RoomOptions("classic")
SITTER = m.Sitter(m.PlayerLook("Eve"), True, False)
ROOM = m.RoomState(Side.YELLOW, CODE, None, CLASSIC, SITTER, SITTER, None, None, None)
VIEW = m.View(1, 1, Side.RED, [], None, None, None, None, [], None, {}, None, None, [])
SETUP = setup_for(CLASSIC)


def log(words, start=0, setup=SETUP, match=0):
    entries = [(Side(each[0]), each[2:]) for each in words.split(",")]
    return m.Commands(match, None if start else setup, start, entries)


@contextmanager
def liar(*answers, **options):
    """`CODE` in an answer stands for the code that was called."""

    def attend(connection):
        is_peek = json.loads(connection.recv(10))["type"] == "peek"
        for answer in [m.Invitation(CODE, SITTER.look, CLASSIC, True)] if is_peek else answers:
            data = answer if isinstance(answer, bytes) else encode(answer)
            connection.send(data.replace(CODE.encode(), connection.request.path[-6:].encode()))
        for _ in connection:
            pass

    with serve(attend, "127.0.0.1", 0, **options) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}"


def ending_of(session):
    until(lambda: session.has_ended, session.poll, seconds=10)
    return session.problem


LIES = {
    "deep": [b"[" * 4000],
    "long": [b"x" * 40_000],
    "pickle": [b"\x80\x04K\x01."],
    "other rules than were shown": [replace(ROOM, options=RoomOptions("duel"))],
    "the host's seat": [replace(ROOM, you=Side.RED)],
    "a log before a seat": [log("R begin")],
    "a view before a log": [ROOM, VIEW],
    "a setup of its own": [ROOM, log("R begin", setup=replace(SETUP, score=(1, 0)))],
    "another mode": [ROOM, log("R begin", setup=replace(SETUP, mode="bout"))],
    "placed discs": [ROOM, log("R begin 4 4 4")],
    "chips off the board": [ROOM, log("R begin z9")],
    "no round": [ROOM, log("R ready")],
    "a bot": [ROOM, log("R begin,Y seat easy")],
    "a move out of turn": [ROOM, log("R begin,Y pick 1")],
    "a power that is not sold": [ROOM, log("R begin,R buy pop")],
    "no command": [ROOM, log("R begin,R pick 4+²")],
}


@pytest.mark.parametrize("answers", LIES.values(), ids=LIES)
def test_a_guest_leaves_a_server_that_makes_no_sense_and_saves_nothing(bo, answers):
    with liar(*answers) as url:
        assert ending_of(bo.join(CODE, url)) is Problem.BAD_SERVER
    assert bo.account.seats.all() == bo.account.matches.in_progress() == []


REWRITES = {
    "another move": [log("R begin,R pick 5,Y pick 1", match=1)],
    "a shorter log": [log("R begin", match=1), VIEW],
    "a gap": [log("Y pick 1", start=3, match=1)],
    "an earlier match": [log("R begin,R pick 4", match=0)],
    "no guest": [replace(ROOM, yellow=None)],
}


@pytest.mark.parametrize("answers", REWRITES.values(), ids=REWRITES)
def test_a_server_cannot_rewrite_the_past(bo, answers):
    with liar(ROOM, log("R begin,R pick 4", match=1), VIEW, *answers) as url:
        assert ending_of(bo.join(CODE, url)) is Problem.BAD_SERVER
    (match,) = bo.account.matches.in_progress()
    assert [str(move) for move in match.state.line.moves] == ["4"]


def test_a_host_takes_no_guest_before_accept(ada):
    with liar(replace(ROOM, you=Side.RED), log("R begin"), VIEW) as url:
        assert ending_of(ada.host(CLASSIC, url)) is Problem.BAD_SERVER


def test_an_honest_log_is_taken_and_an_unfit_name_is_not(bo):
    room = to_builtins(ROOM)
    room["red"]["look"]["name"] = "\n" * 80
    with liar(json.dumps(room).encode(), log("R begin,R pick 4"), VIEW) as url:
        session = bo.join(CODE, url)
        assert not session.has_ended and session.match.setup.red.friend == "Guest"
        bo.client.hang_up()


def test_a_game_follows_no_redirect(bo, server):
    def redirect(connection, _request):
        response = connection.respond(HTTPStatus.FOUND, "")
        response.headers["Location"] = f"{server.url}/room/{CODE}"
        return response

    with liar(process_request=redirect) as url, pytest.raises(RefusedError) as refusal:
        bo.join(CODE, url)
    assert refusal.value.reason is Problem.UNREACHABLE and len(server.events) == 1


def test_without_leave_a_game_dials_only_loopback(bo, monkeypatch):
    monkeypatch.setattr("game.net.client.link.dial", None)  # So that a failure dials nothing.
    for attempt in (lambda: bo.join("10.0.0.1"), lambda: bo.host(CLASSIC, "ws://a.test")):
        with pytest.raises(RefusedError) as refusal:
            attempt()
        assert refusal.value.reason is Problem.LOOPBACK_ONLY


def test_a_certificate_must_be_trusted_and_name_its_server(bo, tmp_path, monkeypatch):
    needs("openssl")
    key, public = tmp_path / "key.pem", tmp_path / "public.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=t"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", public]
    subprocess.run([*make.split(), *names], check=True, capture_output=True)
    (tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(public, key)
    with liar(ROOM, log("R begin"), VIEW, ssl=tls) as url:
        link = f"https{url.removeprefix('ws')}/room/{CODE}"
        for typed in (link, link.replace("127.0.0.1", "localhost")):
            with pytest.raises(RefusedError) as refusal:
                bo.join(typed)
            assert refusal.value.reason is Problem.CERTIFICATE
            monkeypatch.setenv("SSL_CERT_FILE", str(public))
        if sys.platform == "linux":  # Elsewhere only the system's own store counts.
            assert bo.join(link).match
            bo.client.hang_up()
