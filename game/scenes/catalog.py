"""The scenes that can be at the bottom of the stack."""

from collections.abc import Iterator
from importlib import import_module

from game.scenes.home import HomeScene
from game.scenes.scene import Scene
from game.scenes.stage import Stage

# In an order that keeps each import short.
_LATER = (
    "ai.bots", "ai.coach", "scenes.settings", "scenes.race.game", "play.table", "scenes.entry",
    "scenes.fourdrop.study", "scenes.coach.review", "scenes.puzzles.menu",
    "scenes.coach.history", "scenes.fourdrop.layout", "scenes.fourdrop.game",
)  # fmt: skip


def preload() -> Iterator[object]:
    """Imports the rest of the game a piece at a time, so that opening it does not stall."""
    return (import_module(f"game.{module}") for module in _LATER)


def create(name: str, stage: Stage) -> Scene:
    if name == "race":
        from game.scenes.race.game import RaceScene

        return RaceScene(stage)
    if name == "four-drop":
        from game.scenes.fourdrop.game import FourDropScene

        return FourDropScene(stage)
    return HomeScene(stage)
