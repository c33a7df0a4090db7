"""The scenes that can be at the bottom of the stack."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING

from game.modes.quick.claims import Claims
from game.scenes.hub.home import HomeScene
from game.scenes.stage.scene import Scene, Stage
from game.store.names import GUEST
from game.store.store import Store
from game.system.worker import Worker

if TYPE_CHECKING:
    from game.store.account import Account

# In an order that keeps each import short.
_LATER = (
    "match.log", "match.series", "match.record", "store.history", "store.rounds", "store.account",
    "ai.exact.solver", "ai.coach.slips", "ai.bots.classic", "ai.engine.jobs", "ai.coach.grading", "scenes.settings.card", "match.table",
    "text.review", "scenes.board.node", "scenes.study.board", "scenes.board.power_pictures",
    "text.series", "scenes.board.duel_powers", "scenes.board.players", "scenes.board.result",
    "scenes.study.retry", "scenes.study.review", "modes.puzzles.goal", "scenes.puzzles.puzzle",
    "scenes.puzzles.menu", "scenes.study.history", "scenes.match.talk", "scenes.match.game",
    "scenes.tour.floor", "scenes.lessons.shelf", "scenes.hub.menu", "scenes.hub.duel_card",
    "scenes.profile.collection", "scenes.fourdrop.cards", "scenes.fourdrop.game",
    "scenes.race.base", "scenes.race.two_players", "modes.gauntlet.stages", "scenes.race.trial",
    "scenes.gauntlet.map", "scenes.race.game",
)  # fmt: skip


def preload() -> Iterator[object]:
    """Loads the rest of the game a piece at a time, so that opening it does not stall."""
    for module in _LATER:
        yield import_module(f"game.{module}")
    from game.modes.lessons.book import lessons

    yield lessons()  # The menu counts them, and reading them replays every task.


@dataclass
class Catalog:
    """Gives each of them the services that it uses."""

    store: Store
    worker: Worker
    claims: Claims
    rng: Random

    def create(self, name: str, stage: Stage) -> Scene:
        if name == "race" or (name == "continue" and self.store.gauntlet_was_last()):
            from game.scenes.race.game import RaceScene

            return RaceScene(stage, self._racer, self.rng, self.worker, to_gauntlet=name != "race")
        if name in ("four-drop", "continue", "daily"):
            from game.scenes.fourdrop.game import FourDropScene

            return FourDropScene(stage, self.store, self.worker, self.claims, self.rng, way_in=name)
        return HomeScene(stage, self.store.can_continue())

    def _racer(self) -> "Account":
        """Race asks nobody to sign in."""
        profiles = self.store.profiles
        return self.store.account(profiles.signed_in or profiles.named(GUEST))
