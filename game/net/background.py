"""Runs network code beside the main loop, which must never wait for it."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread

_PARTING_SECONDS = 0.25


class Background:
    def __init__(self, job: Callable[[asyncio.Event], Coroutine[None, None, None]]) -> None:
        """The job should end soon after its event is set."""
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, args=(job,), daemon=True)
        self._thread.start()

    def call(self, function: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The job has ended.
            self._loop.call_soon_threadsafe(function)

    def close(self) -> None:
        """It waits a moment, so that a goodbye gets out before the game quits."""
        self.call(self._stop.set)
        self._thread.join(_PARTING_SECONDS)

    def _run(self, job: Callable[[asyncio.Event], Coroutine[None, None, None]]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(job(self._stop))
