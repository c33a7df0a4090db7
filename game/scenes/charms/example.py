"""A charm's example: a small board that plays a few moves over and over."""

from pygame import Rect

from game.rules.fourdrop.charms import Bend
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.ui.content import Picture
from game.ui.node import Brush, Node


class Example(View):
    """Make it once and keep it. It joins the scene's views, until it is closed."""

    def __init__(self, scene: Scene, bend: Bend) -> None:
        self.bend = bend
        self.playing = True  # Otherwise it shows a still picture, and costs nothing.
        self._scene = scene
        scene.views.append(self)

    def close(self) -> None:
        self._scene.views.remove(self)

    def node(self, size: tuple[float, float] = (180, 130), grow: float = 0) -> Node:
        """It fills the room that it is given, which is at least `size`, and reads from 130×96."""
        return Picture(self.draw, size, grow=grow)

    def draw(self, brush: Brush, rect: Rect) -> None:
        brush.canvas.box(rect, brush.view.px(8), brush.skin["well"])
