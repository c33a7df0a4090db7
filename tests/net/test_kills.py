"""A small share of `tools.soak.net_kills`, which has the checks."""

import sys
from contextlib import closing

import pytest

from game.net.protocol.options import RoomOptions
from game.net.protocol.problems import Problem
from tools.harness.friend import Friend
from tools.harness.haproxy import HAPROXY, Haproxy
from tools.soak import net_kills

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it calls from 127.1.0.0/16")


def test_matches_on_sqlite_outlast_kills():
    assert set(net_kills.on_sqlite(4, seed=1)) == {"player", "server", "lock"}


def test_matches_on_postgres_outlast_kills(postgres):
    assert len(net_kills.on_postgres(postgres, 4, seed=1)) == 4


@pytest.mark.skipif(not HAPROXY, reason="needs haproxy")
def test_two_servers_behind_haproxy_lose_nothing_when_one_stops(postgres):
    assert net_kills.behind_haproxy(postgres, 4, seed=1)["server"] == 1


@pytest.mark.skipif(not HAPROXY, reason="needs haproxy")
def test_the_game_checks_the_proxys_certificate(serve, keep, tmp_path, monkeypatch):
    proxy = keep(Haproxy([serve("--behind-proxy").port] * 2))
    with closing(Friend(tmp_path)) as game:
        assert game.host(RoomOptions(), proxy.url).problem is Problem.CERTIFICATE
        monkeypatch.setenv("SSL_CERT_FILE", str(proxy.certificate))
        by_name = proxy.url.replace("127.0.0.1", "localhost")
        assert game.host(RoomOptions(), by_name).problem is Problem.CERTIFICATE
        assert game.host(RoomOptions(), proxy.url).problem is None
