"""Loads a mode when the player points at it or enters it, while the frames go on."""

import gc
import sys
from collections.abc import Callable
from threading import Thread

from game.system.imports import import_aside


class Entrance:
    """A control's callback that leads to screens which may not be loaded yet."""

    def __init__(self, loader: "Loader", action: Callable[[], object], modules: list[str]) -> None:
        self.loader, self.action, self.modules = loader, action, modules

    def __call__(self) -> None:
        self.loader.enter(self)


class Loader:
    def __init__(self) -> None:
        self.works_aside = False  # Otherwise a press imports what it needs, so a script repeats.
        self.looks_ahead = False  # At what is pointed at. Start-up has other things to load first.
        self.has_been_asked = False
        self.pressed: Entrance | None = None  # It is waiting for its modules.
        self._importer: Thread | None = None
        self._asked: set[str] = set()

    def entrance(self, action: Callable[[], object], *screens: str) -> Entrance:
        """The `screens` are the modules of `game.scenes` that `action` imports."""
        return Entrance(self, action, [f"game.scenes.{screen}" for screen in screens])

    def enter(self, entrance: Entrance) -> None:
        if self.works_aside:
            self.pressed = entrance
            self.update(entrance)
        else:
            entrance.action()

    def update(self, pointed: object) -> None:
        """`pointed` is the callback of the control that has the player's attention."""
        if self._importer:
            if self._importer.is_alive():
                return
            self._importer = None
            gc.freeze()  # No collection need look at the new modules again.
        wanted = self.pressed or (self.looks_ahead and pointed)
        if not (self.works_aside and isinstance(wanted, Entrance)):
            return
        self.has_been_asked = True
        # One that has failed is left to the press, which reports it as any other error.
        if missing := [m for m in wanted.modules if m not in sys.modules and m not in self._asked]:
            self._asked.update(missing)
            self._importer = import_aside(*missing)
        elif self.pressed:
            self.pressed = None
            wanted.action()
