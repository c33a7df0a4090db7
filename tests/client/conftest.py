from contextlib import ExitStack, closing

import pytest

from tools.harness.friend import Friend
from tools.harness.processes import ServerProcess


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    """A test beside this one could take the usual port while a game here restarts."""
    monkeypatch.setattr("game.net.client.home_server.PORT", 0)


@pytest.fixture
def keep():
    """Closes what it is given when the test ends."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def ada(keep, tmp_path):
    return keep(Friend(tmp_path / "ada", "Ada"))


@pytest.fixture
def bo(keep, tmp_path):
    return keep(Friend(tmp_path / "bo", "Bo"))


@pytest.fixture
def server(keep):
    return keep(ServerProcess())
