import pytest

from tests.client.pair import Pair
from tools.harness.friend import Friend
from tools.harness.processes import ServerProcess


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    """A test beside this one could take the usual port while a game here restarts."""
    monkeypatch.setattr("game.net.client.home_server.PORT", 0)


@pytest.fixture
def ada(keep, tmp_path):
    return keep(Friend(tmp_path / "ada", "Ada"))


@pytest.fixture
def bo(keep, tmp_path):
    return keep(Friend(tmp_path / "bo", "Bo"))


@pytest.fixture
def server(keep):
    return keep(ServerProcess())


@pytest.fixture
def pair(launch, keep, tmp_path):
    game = launch("four-drop")
    game.do("type Ada; key return; settle; click Network; settle")
    return Pair(game, keep(Friend(tmp_path / "friend", "<b>{name}")))


@pytest.fixture
def classic(pair):
    pair.game.do("click Rules")
    return pair.host()
