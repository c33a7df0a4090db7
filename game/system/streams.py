"""The standard streams, any of which may be closed, full or left by its reader."""

import os
import sys
from io import TextIOWrapper
from typing import TextIO


class StreamError(Exception):
    """Input cannot be read, or an answer cannot be written. The message says why."""


def fill_closed_streams() -> None:
    """Python has None for a closed stream, and the next file to open would take its number.

    Input and output are opened the wrong way round, so using them still fails.
    """
    if sys.stdin is None:
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_WRONLY), "r")
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")


def allow_any_language() -> None:
    """Files and pipes get UTF-8, where Windows would use a code page that lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def say(text: str) -> None:
    """Print an answer. A reader that has gone, as in `| head`, stays a BrokenPipeError."""
    try:
        print(text, flush=True)
    except OSError as error:
        _abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            raise
        raise StreamError(f"cannot write to standard output: {error.strerror}") from None


def complain(message: str, command: str = "neon-parlor") -> None:
    """Where the message cannot be written, the exit status still tells."""
    try:
        print(f"{command}: {message}", file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Or Python would try the unwritten text again as it exits, and fail with status 120."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
