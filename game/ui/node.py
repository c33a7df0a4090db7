"""A screen is a tree of nodes, built afresh from the game's state, that measure and paint."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.input.actions import Action
from game.render.canvas import Canvas
from game.ui.metrics import Viewport
from game.ui.skin import Skin

Size = tuple[int, int]


@dataclass
class Highlight:
    """How a control is being handled, each from 0 to 1."""

    hover: float = 0.0
    press: float = 0.0
    focus: float = 0.0
    on: float = 0.0  # A switch's knob.


@dataclass
class Brush:
    canvas: Canvas
    view: Viewport
    skin: Skin
    prompt: Callable[[Action], str | None]  # The key or button to show for an action.
    highlight: Highlight
    caret: tuple[int, int, int] = (0, 0, 0)  # In a text field: the caret, then the selection.


class Placed(NamedTuple):
    node: "Node"
    rect: Rect


@dataclass(kw_only=True)
class Node:
    grow: float = 0  # Its share of the spare room in a row or column.

    def measure(self, view: Viewport, room: Size) -> Size:
        """The least size that shows it whole. It exceeds `room` only if it must."""
        return (0, 0)

    def fits(self, view: Viewport, room: Size) -> bool:
        width, height = self.measure(view, room)
        return width <= room[0] and height <= room[1]

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        yield Placed(self, rect)

    def paint(self, brush: Brush, rect: Rect) -> None:
        """Draw the node itself; its children are painted after it."""

    def texts(self) -> list[str]:
        """What it says, for scripts."""
        return []
