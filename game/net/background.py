"""Runs network code beside the main loop, which must never wait for it."""

import asyncio
import atexit
import logging
import threading
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread
from typing import Any
from weakref import WeakSet

from websockets.exceptions import WebSocketException

_PARTING_SECONDS = 0.5
_parting: WeakSet[Thread] = WeakSet()  # Told to stop, and perhaps still saying goodbye.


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


def spawn(job: Coroutine[None, None, None]) -> asyncio.Task[None]:
    """A task that nobody awaits. Its error goes to the loop's handler at once."""
    task = asyncio.create_task(job)
    task.add_done_callback(lambda done: done.cancelled() or done.result())
    return task


class _SocketLog(logging.Logger):
    """websockets only logs the errors that it catches. A bad line or a rude caller is no error."""

    def handle(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if error and not isinstance(error, OSError | WebSocketException):
            context = {"message": record.getMessage(), "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)


SOCKET_LOG = _SocketLog("websockets", logging.ERROR)


class Background:
    """Every error on its thread goes to `threading.excepthook`, and then `on_error` is called."""

    def __init__(
        self,
        job: Callable[[asyncio.Event], Coroutine[None, None, None]],
        on_error: Callable[[], None] = lambda: None,
    ) -> None:
        """The job should end soon after its event is set."""
        self._loop, self._stop, self._on_error = new_loop(), asyncio.Event(), on_error
        self._loop.set_exception_handler(self._on_loop_error)
        self._thread = Thread(target=self._run, args=(job,), name="network", daemon=True)
        self._thread.start()

    def call(self, function: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The job has ended.
            self._loop.call_soon_threadsafe(function)

    def close(self) -> None:
        """It returns at once, since a goodbye to someone who has gone takes a while."""
        self.call(self._stop.set)
        _parting.add(self._thread)

    def _run(self, job: Callable[[asyncio.Event], Coroutine[None, None, None]]) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(job(self._stop))
        except Exception as error:
            self._report(error)

    def _on_loop_error(self, _loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        self._report(context.get("exception") or RuntimeError(context["message"]))

    def _report(self, error: BaseException) -> None:
        details = (type(error), error, error.__traceback__, self._thread)
        try:
            threading.excepthook(threading.ExceptHookArgs(details))
        finally:
            self._on_error()
