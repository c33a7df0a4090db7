import pytest

from tests.speech.listener import Listener


@pytest.fixture
def listen():
    """Turns speech on by its key, in a game that is running."""

    def listen(game):
        listener = Listener(game)
        listener.press("f2")
        return listener

    return listen
