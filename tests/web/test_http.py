"""What a server answers over plain HTTP, and whose sockets it opens. These need no browser."""

import gzip
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from game.net.client.home_server import HomeServer
from game.net.protocol.addresses import LOOPBACK
from game.net.server.pages import WEB
from tools.harness.processes import ServerProcess

CODE = "ACDEFH"


@pytest.fixture
def home(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    with closing(HomeServer(tmp_path, CODE, lan=False, port=port)) as home:
        yield home


def get(server, path, method="GET", **headers):
    with closing(HTTPConnection(LOOPBACK, server.port, timeout=30)) as line:
        line.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
        answer = line.getresponse()
        answer.body = answer.read()
        return answer


def opens(server, host, origin, **headers):
    """`host` is only named: the socket always goes to the server on loopback."""
    url, line = f"ws://{host}/room/{CODE}", socket.create_connection((LOOPBACK, server.port), 30)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    try:
        with connect(url, sock=line, origin=origin, additional_headers=named):
            return True
    except InvalidStatus as refusal:
        assert refusal.response.status_code == 403
        return False


@pytest.mark.parametrize("path", [f"/room/{CODE}", "/a/b/watch/X?from=chat", "/room/"])
def test_a_link_gives_the_page_under_a_strict_policy(server, path):
    answer = get(server, path)
    assert (answer.status, answer.body) == (200, (WEB / "index.html").read_bytes())
    policy = answer.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "frame-ancestors 'none'" in policy
    assert not any(loose in policy for loose in ("unsafe", "*", "data:", "http"))
    assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert answer.headers["Referrer-Policy"] == "no-referrer"


def test_every_file_of_the_page_is_served_packed_and_only_once(server):
    for file in WEB.iterdir():
        if file.name != "index.html":
            answer = get(server, f"/web/{file.name}", Accept_Encoding="gzip, br")
            assert gzip.decompress(answer.body) == file.read_bytes()
            again = get(server, f"/web/{file.name}", If_None_Match=answer.headers["ETag"])
            assert (again.status, again.body) == (304, b"")


@pytest.mark.parametrize(
    "path",
    [
        *("/web/", "/web/words/", "/web/../faces.json", "/web/..%2Ffaces.json", "/main.js"),
        *("/web/..\\faces.json", f"/web/{WEB.as_posix()}/../faces.json", "/watch/", "/room/A/"),
    ],
)
def test_nothing_else_is_served(server, path):
    assert get(server, path).status == 404


def test_head_has_no_body_and_other_methods_are_refused(server):
    head = get(server, "/room/", "HEAD")
    assert int(head.headers["Content-Length"]) == (WEB / "index.html").stat().st_size
    assert get(server, "/room/", "DELETE").status == 405


def test_only_a_public_server_offers_to_host(server, home):
    assert get(server, "/parlor/").headers["Location"] == "room/"
    assert [get(home, path).status for path in ("/", "/room/", f"/room/{CODE}")] == [404, 404, 200]


def test_only_a_program_or_the_servers_own_page_opens_a_socket(server):
    for origin in (None, "http://parlor.test", "https://parlor.test"):
        assert opens(server, "parlor.test", origin)
    for origin in ("null", "http://other.test", "http://parlor.test:81", "http://a.parlor.test"):
        assert not opens(server, "parlor.test", origin)


def test_only_a_proxy_may_name_the_host(server):
    asked = ("inner.test", "https://parlor.test")
    assert not opens(server, *asked, X_Forwarded_Host="parlor.test")
    with closing(ServerProcess("--behind-proxy")) as hidden:
        assert opens(hidden, *asked, X_Forwarded_Host="parlor.test")
        assert opens(hidden, "parlor.test", "https://parlor.test")


def test_a_site_that_points_its_name_at_a_game_at_home_gets_nothing(home):
    for host in ("192.168.1.7:21421", "[fd00::7]:21421", "localhost", "den", "den.local:21421"):
        assert opens(home, host, f"http://{host}")
    for host in ("other.test", "192.168.1.7.other.test", "local.other.test:21421"):
        assert not opens(home, host, f"http://{host}")
        assert get(home, "/health", Host=host).status == 403
        assert opens(home, host, None)  # A game may dial any name.
