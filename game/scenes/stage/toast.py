"""A short notice over whatever scene is on top."""

from game.render import fonts
from game.render.easing import clamp
from game.render.fonts import Font
from game.scenes.stage.scene import Scene
from game.ui.content import Text
from game.ui.layout import Box, Panel
from game.ui.metrics import BOLD, GAP, HEADING, WIDE, Viewport
from game.ui.node import Node

_LONGEST = 600  # More characters than this are never read in time.
_BRIEF = 40  # A longer notice is wide enough by itself.
_SHARE_OF_HEIGHT = 1 / 3


class _Words(Text):
    """Lines that would cover much of the screen are left out."""

    def _lines(self, view: Viewport, width: int) -> tuple[tuple[str, ...], Font]:
        lines, font = super()._lines(view, width)
        most = int(view.px(view.height * _SHARE_OF_HEIGHT) / font.line_height)
        if len(lines) > most:
            lines = (*lines[: most - 1], fonts.shorten(f"{lines[most - 1]}…", font, width))
        return lines, font


class Toast(Scene):
    name = "toast"
    text = ""

    def show(self, text: str) -> None:
        self.text = text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
        self.time = 0.0
        self.stage.invalidate()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.text and self.time > clamp(len(self.text) / 12, 2.0, 10.0):
            self.text = ""
            self.stage.invalidate()

    def build(self, view: Viewport) -> Node:
        words = _Words(self.text, BOLD, align=0.5, wrap=True)
        note = Panel(words, (WIDE, 10), fill="well", border="accent", shadow=14, anchor=(0.5, 0))
        if title := self.stage.top.screen.rect_of("title"):  # Half a neon sign looks broken.
            note.min_height = title.bottom / view.scale - GAP
            if len(self.text) <= _BRIEF:
                note.width, words.style = title.width / view.scale, BOLD if view.small else HEADING
        return Box(note, (GAP, GAP), width=640, anchor=(0.5, 0))
