from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest

from tests.desktop import needs
from tests.web.players import AXE, Player
from tools.harness.browser import CHROMIUM, chromium
from tools.harness.processes import ServerProcess


@pytest.fixture(scope="package")
def browser():
    """Playwright holds this thread's event loop meanwhile, so no other test may come between."""
    needs(CHROMIUM or "chromium", "zbarimg")
    if not AXE.exists():
        pytest.skip("needs `npm ci`")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server():
    with closing(ServerProcess("--limit", "rooms=100", "--limit", "hello_seconds=60")) as server:
        yield server


@pytest.fixture
def site(server):
    """Under this name the page is not in a secure context, as on a network at home."""
    return f"http://parlor.test:{server.port}/"


@pytest.fixture
def visit(browser):
    """Opens a link on a new phone. None may log an error, or ask anything of another origin."""
    phones = []
    with ExitStack() as stack:

        def visit(link, **traits):
            phones.append((stack.enter_context(closing(Player(browser, link, **traits))), link))
            return phones[-1][0]

        yield visit
        for phone, link in phones:
            assert phone.errors == []
            assert {urlsplit(url).netloc for url in phone.asked} == {urlsplit(link).netloc}
