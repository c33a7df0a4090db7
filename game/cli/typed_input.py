"""Standard input, line by line, with a way to tell that its writer is waiting for an answer."""

import sys
from collections.abc import Iterator
from concurrent.futures import Future, wait
from threading import Thread

from game.rules.fourdrop.typed_rounds import LONGEST_TEXT
from game.system.streams import StreamError

_PAUSE = 0.5  # Seconds. The lines of one grid come far closer together.


def _lines() -> Iterator[str]:
    """An overlong line is given up as soon as it shows, and the rest of it is skipped."""
    try:
        # Python aborts at exit if another thread is still reading `sys.stdin` itself.
        with open(
            sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False
        ) as text:
            while line := text.readline(LONGEST_TEXT + 1):
                yield line.removesuffix("\n")
                while line and not line.endswith("\n"):
                    line = text.readline(1 << 16)
    except OSError as error:
        raise StreamError(f"cannot read standard input: {error.strerror}") from None


class TypedInput:
    def __init__(self) -> None:
        self._lines = _lines()
        self._ahead: Future[str | None] | None = None

    def __iter__(self) -> Iterator[str]:
        return iter(self._next, None)

    def has_paused(self) -> bool:
        """Waits briefly for the next line, and says whether it failed to come."""
        if not self._ahead:
            self._ahead = Future()
            Thread(target=self._read_into, args=[self._ahead], daemon=True).start()
        return not wait([self._ahead], _PAUSE).done

    def _read_into(self, ahead: Future[str | None]) -> None:
        try:
            ahead.set_result(next(self._lines, None))
        except StreamError as error:
            ahead.set_exception(error)

    def _next(self) -> str | None:
        ahead, self._ahead = self._ahead, None
        return ahead.result() if ahead else next(self._lines, None)
