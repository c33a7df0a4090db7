"""Imports that hold nothing up: beside the graphics driver's work, or beside the frames."""

import sys
from collections.abc import Iterator
from importlib import import_module
from threading import Lock, Thread

# After each call to the driver, the main thread waits this long for Python. It is usually 5 ms.
_SWITCH_SECONDS = 0.0002
# Two threads that import one library from different ends can each wait for the other.
_ONE_AT_A_TIME = Lock()


def import_aside(*modules: str) -> Thread:
    """An `import` of one of them on another thread waits only for what it needs.

    A module may list in `READ_AHEAD` the cached readers of its data, which are then called too.
    """

    def import_all() -> None:
        with _ONE_AT_A_TIME:
            for name in modules:
                for read in getattr(import_module(name), "READ_AHEAD", ()):
                    read()

    sys.setswitchinterval(_SWITCH_SECONDS)
    (importer := Thread(target=import_all)).start()
    return importer


def import_in_steps(*modules: str) -> Iterator[None]:
    """It has steps for as long as the import lasts, and none of them takes any time."""
    if not all(name in sys.modules for name in modules):
        importer = import_aside(*modules)
        while importer.is_alive():
            yield
