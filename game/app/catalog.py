"""The scenes that can be at the bottom of the stack."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from game.modes.quick.claims import Claims
from game.scenes.hub.home import HomeScene
from game.scenes.stage.scene import Stage
from game.store.store import Store
from game.system.imports import import_in_steps
from game.system.worker import Worker


def preload() -> Iterator[object]:
    """Loads the rest of the game a piece at a time, so that opening it does not stall."""
    yield from import_in_steps("game.scenes.hub.four_drop")
    yield from import_in_steps("game.scenes.hub.race_modes")
    from game.modes.lessons.book import lessons

    yield lessons()  # The menu counts them, and reading them replays every task.


@dataclass
class Catalog:
    """Gives each of them the services that it uses."""

    store: Store
    worker: Worker
    claims: Claims
    rng: Random

    def open(self, name: str, stage: Stage) -> None:
        if name == "race" or (name == "continue" and self.store.gauntlet_was_last()):
            from game.scenes.hub.race_modes import RaceLobby

            RaceLobby(stage, self.store, self.worker, self.rng).enter(to_gauntlet=name != "race")
        elif name in ("four-drop", "continue", "daily"):
            from game.scenes.hub.four_drop import FourDropLobby

            FourDropLobby(stage, self.store, self.worker, self.claims, self.rng).enter(name)
        else:
            stage.push(HomeScene(stage, self.store.can_continue()))
