"""A real Chromium that can reach only this machine, and a player at the guest's page in it."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Locator, expect, sync_playwright

from game.net.protocol.addresses import LOOPBACK

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
PHONE = {"width": 360, "height": 640}
PATIENCE_MILLISECONDS = 30_000
# A name under .test leads to loopback without being a secure context. No other name resolves.
_NAMES = f"MAP *.test {LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"
_FLAGS = (
    f"--host-resolver-rules={_NAMES}",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
)


@contextmanager
def chromium() -> Iterator[Browser]:
    assert CHROMIUM, "Chromium is not on the PATH"
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS) as browser,
    ):
        yield browser


def scan(picture: Path) -> str:
    """What the one QR code in a picture holds."""
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"]
    (link,) = subprocess.check_output([*command, str(picture)], text=True, timeout=60).splitlines()
    return link


class Phone:
    """A browser of its own, used by touch and by accessible names. It notes what goes wrong."""

    def __init__(self, browser: Browser, link: str, **traits: Any) -> None:
        usual: dict[str, Any] = {"viewport": PHONE, "reduced_motion": "reduce", "locale": "en-GB"}
        self._context = browser.new_context(has_touch=True, is_mobile=True, **usual | traits)
        self._context.set_default_timeout(PATIENCE_MILLISECONDS)
        self.page = page = self._context.new_page()
        self.errors: list[str] = []
        self.asked: list[str] = []
        page.on("console", lambda said: self.errors.extend([said.text] * (said.type == "error")))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.asked.append(request.url))
        page.on("websocket", lambda socket: self.asked.append(socket.url))
        page.goto(link)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names: str) -> None:
        """A button that the page marks as disabled is waited for."""
        for name in names:
            self.button(name).tap()

    def join(self, name: str) -> None:
        self.page.get_by_label("Name", exact=True).fill(name)
        self.press("Join")

    def sees(self, words: str | re.Pattern[str]) -> None:
        shown = self.page.locator("main, dialog").get_by_text(words).filter(visible=True)
        expect(shown.first).to_be_visible()

    def close(self) -> None:
        self._context.close()
