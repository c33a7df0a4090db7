"""Keeps home's word on slow matches fresh. A player who has none causes no traffic."""

import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress

from game.language.i18n import _
from game.render.fonts import can_draw
from game.rules.refusal import RefusedError
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.system.imports import import_in_steps

ASK_SECONDS = 600


class SlowMatchWatch:
    def __init__(self, stage: Stage, on_news: Callable[[], None]) -> None:
        self._stage, self._on_news, self._due = stage, on_news, 0.0
        self._steps: Generator[object, None, None] | None = None

    @property
    def is_asking(self) -> bool:
        return bool(self._steps)

    def update(self, account: Callable[[], Account]) -> None:
        if self._steps and next(self._steps, self) is self:
            self._steps = None
        elif not self._steps and time.monotonic() >= self._due:
            self._due = time.monotonic() + ASK_SECONDS
            if seats := account().seats.slow():
                self._steps = self._ask(account(), seats)

    def close(self) -> None:
        if self._steps:
            self._steps.close()

    def _ask(self, account: Account, seats: list[str]) -> Generator[object, None, None]:
        """A glance takes no seat from another window or device. What it learns is saved."""
        yield from import_in_steps("game.net.client.client")
        from game.net.client.client import NetworkClient

        with closing(NetworkClient(account, "", can_draw, self._stage.reach)) as client:
            for seat_id in seats:
                with suppress(RefusedError):
                    session = client.rejoin(seat_id, only_glances=True)
                    while session.awaits_answer and account.seats.load(seat_id):
                        yield session.poll()
                    # The last command frees the seat, and its view may still be on the way.
                    is_told = session.match and (session.match.is_over or not session.awaits_answer)
                    if is_told and not account.seats.load(seat_id):
                        self._stage.notify(_("A slow match has ended. It is in History."))
                    client.hang_up()
                    self._on_news()
