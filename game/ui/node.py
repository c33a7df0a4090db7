"""A screen is a tree of nodes, built afresh from the game's state, that measure and paint."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from pygame import Rect

from game.input.actions import Action, Composition
from game.render.canvas import Canvas
from game.ui.metrics import Viewport
from game.ui.skin import Skin

Size = tuple[int, int]


class Telling(Enum):
    """When speech says a node's words by itself. Reading the whole screen says them all."""

    ALWAYS = auto()  # When its screen opens, and whenever they change.
    AT_FIRST = auto()  # Only when its screen opens.
    SCORE = auto()  # Only with the score.
    NEVER = auto()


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
    composition: Composition = Composition()  # noqa: RUF009 - a tuple cannot change
    placement: Hashable = None  # Stands for the node being painted, until it is placed again.

    def remembered(self, look: Hashable, draw: Callable[["Brush", Rect], None], rect: Rect) -> None:
        """Draw, unless `look`, the node and its highlight are as they were in the last frame."""
        lit = self.highlight
        whole = (look, self.placement, self.skin, lit.hover, lit.press, lit.focus, lit.on)
        self.canvas.remembered(whole, lambda: draw(self, rect))


class Placed(NamedTuple):
    node: "Node"
    rect: Rect


@dataclass(kw_only=True)
class Node:
    grow: float = 0  # Its share of the spare room in a row or column.
    spoken: str | None = None  # For speech, in place of its texts or a control's label.
    telling: Telling = Telling.ALWAYS
    # Its compared fields and the brush decide how it looks, so its drawing can be kept.
    is_steady: ClassVar[bool] = False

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

    def words(self) -> list[str]:
        """What it says, for speech."""
        return self.texts() if self.spoken is None else [self.spoken]
