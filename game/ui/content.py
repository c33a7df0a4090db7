"""Nodes that only show something."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Rect

from game.render import fonts
from game.render.canvas import Point
from game.render.colour import fade
from game.render.fonts import Font
from game.ui.metrics import BODY, STRONG, Type, Viewport
from game.ui.node import Brush, Node, Size

_NARROWEST_PARAGRAPH = 72


@dataclass
class Text(Node):
    """Plain text: never markup, and never a translation key."""

    text: str
    style: Type = BODY
    colour: str = "ink"
    align: float = 0.0
    wrap: bool = False
    shorten: bool = False  # Where it would not fit, a heading shrinks, and then text ends in “…”.
    lines: int = 1  # Keep room for this many, so that a changing message moves nothing.
    drop: float = 0.5  # How far down that room it stands, from 0 to 1.
    # Its opacity and how far down it has slid, in units. Read at each frame.
    motion: Callable[[], tuple[float, float]] | None = field(compare=False, default=None)

    def _lines(self, view: Viewport, width: int) -> tuple[tuple[str, ...], Font]:
        font, width = view.font(self.style), max(width, view.px(_NARROWEST_PARAGRAPH))
        if self.wrap:
            return fonts.wrap(self.text, font, width), font
        if not self.shorten:
            return (self.text,), font
        shown, font = fonts.fit(self.text, font, width, least=view.px(STRONG.size))
        return (shown,), font

    def measure(self, view: Viewport, room: Size) -> Size:
        lines, font = self._lines(view, room[0])
        widest = max(fonts.width(line, font) for line in lines)
        return (widest, view.font(self.style).line_height * max(len(lines), self.lines))

    def paint(self, brush: Brush, rect: Rect) -> None:
        lines, font = self._lines(brush.view, rect.width)
        x = rect.left + rect.width * self.align
        spare = rect.height - font.line_height * len(lines)
        top = rect.top + spare * self.drop + font.line_height / 2
        for index, line in enumerate(lines):
            self.paint_line(brush, index, line, font, (x, top + index * font.line_height))

    def paint_line(self, brush: Brush, index: int, line: str, font: Font, at: Point) -> None:
        opacity, slide = self.motion() if self.motion else (1.0, 0.0)
        colour, y = fade(brush.skin[self.colour], opacity), at[1] + slide * brush.view.scale
        brush.canvas.text(line, font, (at[0], y), colour, self.align)

    def texts(self) -> list[str]:
        return [self.text] if self.text else []


@dataclass
class Picture(Node):
    """Room for something that a scene draws itself."""

    draw: Callable[[Brush, Rect], None] | None = field(compare=False, default=None)
    size: tuple[float, float] = (0, 0)
    id: str = ""  # By which a scene can ask where it is.
    says: tuple[str, ...] = ()

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(self.size[0]), view.px(self.size[1]))

    def paint(self, brush: Brush, rect: Rect) -> None:
        if self.draw:
            self.draw(brush, rect)

    def texts(self) -> list[str]:
        return list(self.says)


@dataclass
class Icon(Node):
    name: str
    size: float = 22

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(self.size), view.px(self.size))

    def paint(self, brush: Brush, rect: Rect) -> None:
        brush.canvas.icon(self.name, brush.view.px(self.size), rect.center, brush.skin["accent"])
