from contextlib import ExitStack, closing

import pytest

from tests.net.rig import Rig
from tools.harness.processes import ServerProcess


@pytest.fixture
def keep():
    """Closes what it is given when the test ends."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def rig(keep, tmp_path):
    return keep(Rig(tmp_path))


@pytest.fixture
def serve(keep):
    return lambda *arguments, **named: keep(ServerProcess(*arguments, **named))
