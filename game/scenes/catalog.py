"""The scenes that can be at the bottom of the stack. Each is imported when it is first opened."""

from game.scenes.scene import Scene
from game.scenes.stage import Stage


def create(name: str, stage: Stage) -> Scene:
    if name == "race":
        from game.scenes.race.game import RaceScene

        return RaceScene(stage)
    if name == "four-drop":
        from game.scenes.fourdrop.game import FourDropScene

        return FourDropScene(stage)
    from game.scenes.home import HomeScene

    return HomeScene(stage)
