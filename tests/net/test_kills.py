"""A small share of `tools.soak.net_kills`, which has the checks."""

import sys

import pytest

from tools.harness.haproxy import HAPROXY
from tools.soak import net_kills

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it calls from 127.1.0.0/16")


def test_matches_on_sqlite_outlast_kills():
    assert set(net_kills.on_sqlite(6, seed=1)) == {"player", "server", "lock"}


def test_matches_on_postgres_outlast_kills(postgres):
    assert len(net_kills.on_postgres(postgres, 8, seed=1)) >= 3


@pytest.mark.skipif(not HAPROXY, reason="needs haproxy")
def test_two_servers_behind_haproxy_lose_nothing_when_one_stops(postgres):
    assert net_kills.behind_haproxy(postgres, 6, seed=1)["server"] == 1
