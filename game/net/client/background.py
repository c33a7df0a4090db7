"""Runs network code beside the main loop, which must never wait for it."""

import asyncio
import atexit
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread

_PARTING_SECONDS = 0.5
_parting: set[Thread] = set()  # Told to stop, and perhaps still saying goodbye.


def new_loop() -> asyncio.AbstractEventLoop:
    """Windows' usual loop stops listening for good when a caller hangs up before it is accepted."""
    return asyncio.SelectorEventLoop()


@atexit.register
def finish_partings() -> None:
    """So that a goodbye gets out before the game quits, and a port is free to be used again."""
    deadline = time.monotonic() + _PARTING_SECONDS
    for thread in _parting:
        thread.join(max(deadline - time.monotonic(), 0))
    _parting.clear()


class Background:
    def __init__(self, job: Callable[[asyncio.Event], Coroutine[None, None, None]]) -> None:
        """The job should end soon after its event is set."""
        self._loop, self._stop = new_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, args=(job,), daemon=True)
        self._thread.start()

    def call(self, function: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The job has ended.
            self._loop.call_soon_threadsafe(function)

    def close(self) -> None:
        """It returns at once, since a goodbye to someone who has gone takes a while."""
        self.call(self._stop.set)
        _parting.add(self._thread)

    def _run(self, job: Callable[[asyncio.Event], Coroutine[None, None, None]]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(job(self._stop))
