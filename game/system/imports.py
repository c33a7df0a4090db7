"""Imports that hold nothing up: beside the graphics driver's work, or between frames."""

import dis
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


def _is_our_package(name: str) -> bool:
    return name.startswith("game.") and hasattr(sys.modules[name], "__path__")


def import_in_steps(module: str) -> Iterator[object]:
    """One module at each step: first those that the opening lines of a game's module import.

    They are read from its compiled code, which the desktop program has too.
    """
    if module in sys.modules:
        return
    spec: Any = find_spec(module)
    code = module.startswith("game.") and spec.loader.get_code(module)  # A search has none.
    for instruction in dis.get_instructions(code) if code else ():
        if instruction.opname == "LOAD_NAME":  # The imports are over, as at `if TYPE_CHECKING`.
            break
        if instruction.opname == "IMPORT_NAME":
            yield from import_in_steps(source := instruction.argval)
        elif instruction.opname == "IMPORT_FROM" and _is_our_package(source):
            yield from import_in_steps(f"{source}.{instruction.argval}")
    yield import_module(module)
