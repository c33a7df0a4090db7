"""Imports that run while the main thread waits for the graphics driver."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from threading import Event, Thread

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
