"""The worker process: runs the game's jobs one at a time, urgent ones first."""

import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

from game.system.jobs import STOP, StoppedError, release_kept
from game.system.options import ONE_JOB_FLAG

REST_SECONDS = 3.0  # With no job for so long, it hands back the searches' tables.


class Agenda:
    """The open requests, shared by the thread that reads them and the one that runs them."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._requests: dict[int, tuple[Callable[[], Any], bool]] = {}
        self._running: int | None = None

    def _first(self) -> int | None:
        requests = self._requests
        return min(requests, key=lambda number: (not requests[number][1], number), default=None)

    def put(self, number: int, job: Callable[[], Any] | None, urgent: bool = False) -> None:
        """Add a request, or with no job withdraw it."""
        with self._changed:
            if job:
                self._requests[number] = (job, urgent)
            else:
                self._requests.pop(number, None)
            if self._running not in (None, self._first()):
                STOP[0] = 1
            self._changed.notify()

    def begin(self) -> tuple[int, Callable[[], Any]]:
        with self._changed:
            self._running, STOP[0] = None, 0
            if not self._changed.wait_for(lambda: self._requests, REST_SECONDS):
                release_kept()
            while (number := self._first()) is None:
                self._changed.wait()
            self._running, STOP[0] = number, 0
            return number, self._requests[number][0]


def _read_requests(stream: IO[bytes], agenda: Agenda) -> None:
    try:
        while True:
            agenda.put(*pickle.load(stream))
    finally:
        os._exit(0)  # The game has gone, whatever the search is doing.


def _reply(number: int, job: Callable[[], Any]) -> bytes:
    try:
        return pickle.dumps((number, job(), None))
    except StoppedError:
        raise
    except Exception:
        return pickle.dumps((number, None, traceback.format_exc()))


def serve(flags: list[str]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # Frames come first on a machine with few cores.
    agenda, requests, replies = Agenda(), sys.stdin.buffer, sys.stdout.buffer
    if ONE_JOB_FLAG in flags:  # On Windows, importing numpy hangs while a thread reads the pipe.
        replies.write(_reply(*pickle.load(requests)[:2]))
        replies.flush()
        return 0
    threading.Thread(target=_read_requests, args=(requests, agenda), daemon=True).start()
    while True:
        number, job = agenda.begin()
        with suppress(StoppedError):
            reply = _reply(number, job)
            agenda.put(number, None)
            replies.write(reply)
            replies.flush()


if __name__ == "__main__":
    serve(sys.argv[1:])
