"""`neon-parlor serve` and the game's link, over real sockets on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from http import HTTPStatus
from http.client import HTTPConnection
from random import Random
from threading import Event, Thread
from unittest.mock import patch

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import connect
from websockets.sync.server import serve as serve_in_thread

from game.net.background import Background, finish_partings
from game.net.client.home_server import HomeServer
from game.net.protocol import messages as m
from game.net.protocol.problems import Problem
from game.rules.refusal import RefusedError
from tests.net.rig import CODE, LOOK
from tests.support import ROOT, run_game
from tools.harness.friend import Friend, choose, seat, until
from tools.harness.processes import GAME, GameProcess
from tools.soak.net_kills import results

OPTIONS = m.RoomOptions("duel", 1)
HAPROXY = shutil.which("haproxy", path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")


def call(server, code=CODE, **options):
    return connect(f"{server.url}/room/{code}", proxy=None, **options)


def hear(connection):
    return m.read_from_server(connection.recv(10, decode=False))


def get(port, path):
    connection = HTTPConnection("127.0.0.1", port, timeout=10)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read()


def poll(friends):
    return lambda: [friend.session.poll() for friend in friends]


def seated(keep, folder, url):
    pair = [keep(Friend(folder / name, name)) for name in ("Ada", "Bo")]
    seat(*pair, OPTIONS, url)
    return pair


def play_on(friends, entries=99):
    """Until each room's round has ended, or has this many entries."""
    rng = Random(1)

    def is_there(friend):
        seat = friend.session.seat
        return seat.current.outcome or len(seat.shown) >= entries

    def step():
        for friend in friends:
            friend.session.poll()
            if not is_there(friend) and (word := choose(friend.session.seat, rng)):
                friend.session.play(word)

    until(lambda: all(is_there(f) and not f.session.seat.pending for f in friends), step, 120)


def test_it_has_a_health_address_a_log_and_a_clean_stop(serve):
    server = serve()
    with call(server) as connection:
        name = '"}\u2028\n{"event":"x"\x1b'
        connection.send(m.encode(m.Host(1, "a" * 32, m.PlayerLook(name, "cat"), OPTIONS)))
        assert hear(connection) == m.Waiting()
        status, body = get(server.port, "/health")
        assert (status, json.loads(body)["rooms"], get(server.port, "/")[0]) == (200, 1, 404)
        server.process.terminate()
        with pytest.raises(ConnectionClosed, match="1001"):
            hear(connection)
    assert server.process.wait(10) == 0
    assert [each["event"] for each in server.events] == ["listening", "opened", "closed", "stopped"]
    assert server.events[1]["name"] == '"} {"event":"x"' and "a" * 32 not in server.log


def test_it_imports_no_pygame_and_says_why_it_cannot_listen(serve):
    code = "import sys, game.cli.main; print(game.cli.main.main(), 'pygame' in sys.modules)"
    port = serve().port
    result = run_game("serve", "--port", port, command=[sys.executable, "-c", code])
    assert result.stdout == "1 False\n" and f"port {port}: " in result.stderr


@pytest.mark.parametrize(
    "arguments",
    ["serve --port 70000", "serve --limit rooms=0", "serve --limit x=1", "--server http://a.b"],
)
def test_a_wrong_argument_is_one_line(arguments):
    result = run_game(*arguments.split())
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)


def test_rude_callers_are_cut_off_and_a_room_plays_on(serve, keep, tmp_path):
    server = serve("--limit", "hello_seconds=1", "--limit", "burst=1000")
    pair = seated(keep, tmp_path, server.url)
    for data in (b"[" * 4000, b"\xff", "{}", m.encode(m.PlayWord(0, 0, "4"))):
        with call(server, pair[0].session.code) as connection:
            connection.send(data)
            assert hear(connection) == m.Refusal(Problem.MALFORMED)
    with call(server) as connection, pytest.raises(ConnectionClosed, match="1009"):
        connection.send("x" * 5000)
        hear(connection)
    with pytest.raises(InvalidStatus), call(server, origin="https://example.org"):
        pass
    with call(server) as silent, socket.create_connection(("127.0.0.1", server.port), 10) as mute:
        assert hear(silent) == m.Refusal(Problem.TOO_SLOW) and mute.recv(1) == b""
    play_on(pair)
    assert results(pair[0]) == results(pair[1]) != []
    assert sum(each["event"] == "refused" for each in server.events) == 6


@pytest.mark.parametrize(
    ("flags", "second"), [((), Problem.TOO_MANY_CONNECTIONS), (("--behind-proxy",), None)]
)
def test_a_forwarded_address_counts_only_behind_a_proxy(serve, flags, second):
    server, heard = serve("--limit", "connections=1", *flags), []
    with ExitStack() as stack:
        for digit in "34":
            header = {"X-Forwarded-For": f"10.0.0.{digit}"}
            connection = stack.enter_context(call(server, digit * 6, additional_headers=header))
            with suppress(ConnectionClosed):
                connection.send(m.encode(m.Host(1, "a" * 32, LOOK, OPTIONS)))
            heard.append(getattr(hear(connection), "problem", None))
    assert heard == [None, second]


def test_a_match_moves_to_another_server(serve, keep, tmp_path):
    first, second = serve(), serve()
    pair = seated(keep, tmp_path, first.url)
    play_on(pair, 4)
    first.close()
    until(lambda: not any(friend.session.present for friend in pair), poll(pair))
    pair[0].client.follow(second.url)
    pair[1].client.rejoin(pair[1].saved, second.url)
    play_on(pair)
    assert results(pair[0]) == results(pair[1]) != []


def test_two_scripts_meet_by_a_code_on_a_named_server(serve, keep, window):
    flags = ("--game", "four-drop", "--server", serve().url)
    host, guest = (keep(GameProcess(*GAME, *flags)) for _ in range(2))
    code = host.do("click Play as Guest;click Network;click Host;settle")["room"]
    guest.do(f"click Play as Guest;click Network;click Join;type {code.lower()};key return;settle")
    host.wait_for_control("Accept")
    assert host.do("click Accept;settle;key 4;settle")["game"]["turn"] == "Y"
    state = guest.wait_for(lambda state: state["game"]["turn"] == "Y")
    assert (state["room"], state["game"]["duel"]) == (code, host.do()["game"]["duel"])


@contextmanager
def bad_server(answer=None, **options):
    def attend(connection):
        connection.recv(10)
        connection.send(answer)
        for _ in connection:
            pass

    with serve_in_thread(attend, "127.0.0.1", 0, **options) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}"


def outcome_of_joining(friend, url):
    session = friend.client.join(CODE, url)
    until(lambda: session.has_ended, session.poll)
    return session.problem


@pytest.mark.parametrize("answer", ["[" * 4000, "x" * 5000, b"\x80\x04K\x01.", '{"type":"knock"}'])
def test_a_game_leaves_a_server_that_talks_nonsense(keep, tmp_path, answer):
    with bad_server(answer) as url:
        assert outcome_of_joining(keep(Friend(tmp_path)), url) is Problem.BAD_SERVER


def test_a_game_follows_no_redirect(serve, keep, tmp_path):
    elsewhere = serve()

    def redirect(connection, _request):
        response = connection.respond(HTTPStatus.FOUND, "")
        response.headers["Location"] = f"{elsewhere.url}/room/{CODE}"
        return response

    with bad_server(process_request=redirect) as url:
        assert outcome_of_joining(keep(Friend(tmp_path)), url) is Problem.UNREACHABLE
    assert len(elsewhere.events) == 1


def test_a_games_own_server_has_one_room(keep, tmp_path):
    host, other = keep(Friend(tmp_path / "a")), keep(Friend(tmp_path / "b"))
    session = other.client.host(OPTIONS, host.client.host(OPTIONS, None).address)
    until(lambda: session.has_ended, session.poll)
    assert session.problem is Problem.NO_SUCH_ROOM


def test_a_server_takes_no_more_sockets_than_the_system_can_watch(keep, monkeypatch):
    monkeypatch.setattr("game.net.server.sockets.MOST_SOCKETS", 2)
    server = keep(HomeServer(CODE, lan=False))

    def dial():
        return connect(f"{server.address}/room/{CODE}", proxy=None)

    with dial():
        with dial(), pytest.raises((OSError, WebSocketException)), dial():
            pass
        with dial():
            pass


def test_without_leave_a_game_dials_only_loopback(keep, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "game.net.client.client.Link", None
    )  # So that a failure here dials nothing.
    client = keep(Friend(tmp_path)).client
    for attempt in (
        lambda: client.join("192.0.2.1", None),
        lambda: client.host(OPTIONS, "ws://a.test"),
    ):
        with pytest.raises(RefusedError) as refusal:
            attempt()
        assert refusal.value.reason is Problem.LOOPBACK_ONLY


def certificate(folder):
    key, public = folder / "key.pem", folder / "public.pem"
    make = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=t"
    )
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", public]
    subprocess.run([*make.split(), *names], check=True, capture_output=True)
    (both := folder / "both.pem").write_text(public.read_text() + key.read_text())
    return public, both


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.skipif(not HAPROXY or not shutil.which("openssl"), reason="needs haproxy and openssl")
def test_two_servers_behind_haproxy_lose_no_round_when_one_stops(
    serve, keep, tmp_path, monkeypatch
):
    servers = [serve("--behind-proxy", "--limit", "connections=64") for _ in range(2)]
    public, both = certificate(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    variables = {f"NEON_SERVER_{n}": f"127.0.0.1:{each.port}" for n, each in enumerate(servers, 1)}
    variables |= {"NEON_BIND": f"127.0.0.1:{port}", "NEON_CERTIFICATE": str(both)}
    command = [HAPROXY, "-db", "-n", "200", "-f", ROOT / "packaging" / "haproxy.cfg"]
    with subprocess.Popen(command, env=variables) as proxy, ExitStack() as stack:
        stack.callback(proxy.kill)
        until(lambda: is_listening(port), lambda: None)
        url, stranger = f"wss://127.0.0.1:{port}", keep(Friend(tmp_path / "stranger"))
        assert outcome_of_joining(stranger, url) is Problem.CERTIFICATE
        monkeypatch.setenv("SSL_CERT_FILE", str(public))
        assert outcome_of_joining(stranger, f"wss://localhost:{port}") is Problem.CERTIFICATE
        pairs = [seated(keep, tmp_path / str(number), url) for number in range(6)]
        friends = [friend for pair in pairs for friend in pair]
        play_on(friends, 4)
        servers.sort(key=lambda server: server.log.count('"began"'))
        servers[1].process.terminate()
        play_on(friends)
    assert all(results(red) == results(yellow) != [] for red, yellow in pairs)
    assert '"rebuilt"' in servers[0].log and '"voided"' not in servers[0].log


@pytest.mark.parametrize("flags", [(), ("--behind-proxy",)])
def test_pings_and_fragments_have_a_rate_too(serve, flags):
    server = serve(*flags)
    hello = m.encode(m.Host(1, "a" * 32, LOOK, OPTIONS))
    with call(server) as connection, pytest.raises(ConnectionClosed):
        connection.send([b" "] * 1000 + [hello])
        hear(connection)
    with call(server) as connection:
        connection.send([hello[:9], hello[9:]])
        assert hear(connection) == m.Waiting()
        with pytest.raises(ConnectionClosed):
            for _ in range(1000):
                connection.ping()
            hear(connection)


def test_closing_does_not_wait_for_a_goodbye():
    may_end, order = Event(), []

    async def job(stop):
        await stop.wait()
        may_end.wait(10)
        order.append("goodbye")

    background = Background(job)
    with patch.object(Thread, "join", side_effect=AssertionError("the game's thread waited")):
        background.close()
    may_end.set()
    until(lambda: order, finish_partings)
    assert order == ["goodbye"]
