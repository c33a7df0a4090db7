"""The scenes that can be at the bottom of the stack."""

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from game.modes.quick.claims import Claims
from game.scenes.hub.home import HomeScene
from game.scenes.stage.scene import Stage
from game.store.store import Store
from game.system.worker import Worker

if TYPE_CHECKING:
    from game.scenes.hub.lobby import Lobby


@dataclass
class Catalog:
    """Gives each of them the services that it uses."""

    store: Store
    worker: Worker
    claims: Claims
    rng: Random

    def open(self, name: str, stage: Stage) -> None:
        """Any mode but the two games opens on top of home."""
        if name == "race":
            from game.scenes.hub.race_modes import RaceLobby

            RaceLobby(stage, self.store, self.worker, self.rng).enter()
        elif name in ("four-drop", "quick round"):
            from game.scenes.hub.four_drop import FourDropLobby

            resumes = name == "quick round"
            FourDropLobby(stage, self.store, self.worker, self.claims, self.rng, resumes).enter()
        else:
            stage.push(home := HomeScene(stage, self.store, partial(self._lobby, stage)))
            if name != "home":
                home.enter_mode(name)

    def _lobby(self, stage: Stage) -> "Lobby":
        from game.scenes.hub.lobby import Lobby

        return Lobby(stage, self.store, self.worker, self.rng)
