"""Lets any thread tell a resting main loop that it has news."""

from collections.abc import Callable

listeners: list[Callable[[], object]] = []  # They are called on the thread that rings.


def ring() -> None:
    for listener in tuple(listeners):
        listener()
