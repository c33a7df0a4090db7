"""Fixtures. Nothing here imports pygame until a test asks for a window."""

import os
import sys
from contextlib import ExitStack, closing

import pytest
from hypothesis import settings

from game.language import i18n
from game.language.languages import ENGLISH
from game.store.store import Store
from game.system.worker import Worker
from tests.desktop import Desktop, needs
from tests.match.sitting import Sitting
from tests.support import HandThinker
from tools.harness.friend import seeded_rooms
from tools.harness.xvfb import virtual_display

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no core is left to finish one alone."""
    items.sort(key=lambda item: not item.get_closest_marker("timeout"))


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    if i18n.language().code != ENGLISH:
        i18n.use(ENGLISH)
    if fonts := sys.modules.get("game.render.fonts"):
        fonts.use(i18n.language())


@pytest.fixture(autouse=True)
def _seeded_rooms():
    with seeded_rooms():
        yield


@pytest.fixture
def keep():
    """Closes what it is given when the test ends."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def account(keep, tmp_path):
    store = keep(Store(tmp_path))
    return store.account(store.profiles.named("Ada"))


@pytest.fixture
def thinker():
    return HandThinker()


@pytest.fixture
def sit(keep, tmp_path):
    """Seats Ada at a table. Each call opens the same save once more, as a window would."""
    return lambda *moves, **options: Sitting(keep(Store(tmp_path)), *moves, **options)


@pytest.fixture(scope="session")
def worker():
    with closing(Worker()) as worker:
        yield worker


@pytest.fixture(scope="session")
def window():
    from game.system.video import DisplayError
    from game.system.window import DEFAULT_SIZE, HiddenWindow

    try:
        window = HiddenWindow(DEFAULT_SIZE)
    except DisplayError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
    with closing(window):
        yield window


@pytest.fixture
def launch(window, worker, tmp_path):
    """Starts the real game in this process. A second call restarts it on the same save."""
    import pygame

    from tools.harness.driver import Driver, running_app

    with ExitStack() as running:

        def launch(scene="home", size=(1280, 720), density=1, folder=tmp_path, **options):
            running.close()
            window.resize(size, density)
            pygame.event.clear()
            game = Driver(
                running.enter_context(running_app(window, worker, scene, folder, **options))
            )
            game.do("wait 0")
            return game

        yield launch


@pytest.fixture
def race(launch):
    return launch("race")


@pytest.fixture
def versus(launch):
    """Four Drop against the bot."""
    game = launch("four-drop")
    game.do("click Play as Guest; click Play vs AI; settle")
    return game


@pytest.fixture
def local(launch):
    """Four Drop for two players."""
    game = launch("four-drop")
    game.do("click Play as Guest; click 2 Player Local; settle")
    return game


@pytest.fixture
def display(window, request):
    """The environment of an X display with a window manager. A parameter gives its size."""
    needs("Xvfb", "openbox", "xdotool", "setxkbmap")
    with virtual_display(getattr(request, "param", "1600x900")) as environment:
        yield {**environment, "SDL_AUDIODRIVER": "dummy"}


@pytest.fixture
def desktop(display, tmp_path):
    return Desktop(display, tmp_path)


@pytest.fixture
def plug_in():
    from tests.input.devices import VirtualPad

    pads = []
    yield lambda game, *model: pads.append(VirtualPad(game, *model)) or pads[-1]
    for pad in pads:
        pad.unplug()
