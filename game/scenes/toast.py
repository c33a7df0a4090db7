"""A short notice over whatever scene is on top."""

from game.render.easing import clamp
from game.scenes.scene import Scene
from game.ui.content import Text
from game.ui.layout import Box, Panel
from game.ui.metrics import BOLD, GAP, WIDE, Viewport
from game.ui.node import Node
from game.ui.skin import Skin, load_skin


class Toast(Scene):
    name = "toast"
    text = ""

    @property
    def skin(self) -> Skin:
        return load_skin("dark")

    def show(self, text: str) -> None:
        self.text, self.time = text, 0.0
        self.stage.invalidate()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.text and self.time > clamp(len(self.text) / 12, 2.0, 10.0):
            self.text = ""
            self.stage.invalidate()

    def build(self, view: Viewport) -> Node:
        words = Text(self.text, BOLD, align=0.5, wrap=True)
        note = Panel(words, (WIDE, 10), fill="well", border="accent", shadow=14, anchor=(0.5, 0))
        return Box(note, (GAP, GAP), width=640, anchor=(0.5, 0))
