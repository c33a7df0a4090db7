"""Imports that hold nothing up: beside the graphics driver's work, or between frames."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from threading import Event, Thread
from typing import Any

# After each call to the driver, the main thread waits this long for Python. It is usually 5 ms.
_SWITCH_SECONDS = 0.0002


@contextmanager
def importing(*modules: str) -> Iterator[None]:
    """As many of them, in order, as there is time for."""
    is_over = Event()

    def import_all() -> None:
        for name in modules:
            if not is_over.is_set():
                import_module(name)

    importer, usual = Thread(target=import_all), sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    importer.start()
    try:
        yield
    finally:
        is_over.set()
        importer.join()
        sys.setswitchinterval(usual)


def import_in_steps(module: str) -> Iterator[object]:
    """One module at each step, after the game's modules that it imports at its top.

    They are read from its compiled code, which the desktop program has too.
    """
    if module not in sys.modules:
        spec: Any = find_spec(module)
        code = spec.loader.get_code(module)  # A compiled search has none.
        for name in code.co_names if code else ():
            if name.startswith("game."):
                yield from import_in_steps(name)
        yield import_module(module)
