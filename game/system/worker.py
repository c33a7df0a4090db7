"""The game's end of a worker process, which searches or synthesizes.

A busy Python thread would hold up frames; a process does not. Requests and answers are pickled
over the worker's standard streams, so the worker sees the game die even when it is killed.
"""

import contextlib
import itertools
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import IO, Any

from game.system import bell
from game.system.jobs import T, Ticket
from game.system.options import ONE_JOB_FLAG, WORKER_FLAG
from game.system.paths import PACKAGE

_RESTARTS_WITHOUT_AN_ANSWER = 5
_CREATION_FLAGS = 0
if sys.platform == "win32":
    _CREATION_FLAGS = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS

# A request's number, its answer, and the traceback if it failed. None: the process has ended.
_Reply = tuple[int, Any, str | None] | None


class WorkerError(RuntimeError):
    """A job raised, or the process keeps stopping."""


class Worker:
    def __init__(self, one_job: bool = False) -> None:
        """With `one_job`, each job gets a process that ends with it."""
        self._flags = [ONE_JOB_FLAG] if one_job else []
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: queue.SimpleQueue[_Reply] = queue.SimpleQueue()
        self._waiting: dict[int, Ticket[Any]] = {}
        self._numbers = itertools.count()
        self._restarts = 0

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def submit(self, job: Callable[[], T], *, urgent: bool = False) -> Ticket[T]:
        """Queue a picklable job. An urgent one interrupts the others, which then start over."""
        self.start()
        ticket, number = Ticket(job, urgent), next(self._numbers)
        self._waiting[number] = ticket
        self._send(number, ticket)
        return ticket

    def cancel(self, ticket: Ticket[Any] | None) -> None:
        for number in [number for number, waiting in self._waiting.items() if waiting is ticket]:
            del self._waiting[number]
            self._send(number, None)

    def poll(self) -> bool:
        """Fill in the tickets that have been answered, and say whether there were any."""
        answered = False
        while not self._replies.empty():
            answered |= self._receive(self._replies.get())
        return answered

    def finish(self) -> bool:
        """Wait until every ticket is answered, and say whether there were any."""
        answered = False
        while self._waiting:
            answered |= self._receive(self._replies.get())
        return answered

    def start(self) -> None:
        if self._process:
            return
        frozen = getattr(sys, "frozen", False)
        entry = [WORKER_FLAG] if frozen else ["-m", "game.system.worker_main"]
        self._process = subprocess.Popen(
            [sys.executable, *entry, *self._flags],
            cwd=PACKAGE.parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=_CREATION_FLAGS,
        )
        self._replies = queue.SimpleQueue()
        ends = (self._process.stdout, self._replies)
        threading.Thread(target=_read_replies, args=ends, daemon=True).start()

    def close(self) -> None:
        self._waiting.clear()
        self._stop()

    def _stop(self) -> None:
        process, self._process = self._process, None
        self._replies = queue.SimpleQueue()
        if process and process.stdin:
            with contextlib.suppress(OSError):
                process.stdin.close()
            process.kill()
            process.wait()

    def _send(self, number: int, ticket: Ticket[Any] | None) -> None:
        request = (number, ticket.job, ticket.urgent) if ticket else (number, None, False)
        if self._process and self._process.stdin:
            # A dead worker is noticed by its reader, and the restart sends everything again.
            with contextlib.suppress(OSError):
                self._process.stdin.write(pickle.dumps(request))
                self._process.stdin.flush()

    def _receive(self, reply: _Reply) -> bool:
        if reply is None:
            self._restart()
            return False
        self._restarts = 0
        number, answer, failure = reply
        ticket = self._waiting.pop(number, None)
        if ticket and failure:
            raise WorkerError(failure)
        if ticket:
            ticket.answer = answer
        return ticket is not None

    def _restart(self) -> None:
        self._stop()
        if not self._waiting:
            return
        self._restarts += 1
        if self._restarts > _RESTARTS_WITHOUT_AN_ANSWER:
            raise WorkerError("the worker process keeps stopping")
        self.start()
        for number, ticket in self._waiting.items():
            self._send(number, ticket)


def _read_replies(stream: IO[bytes], replies: queue.SimpleQueue[_Reply]) -> None:
    try:
        with stream, contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                replies.put(pickle.load(stream))
                bell.ring()
    finally:  # Whatever went wrong, nobody may be left waiting for an answer.
        replies.put(None)
