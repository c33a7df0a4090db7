"""Nodes that place other nodes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, pairwise

from pygame import Rect

from game.ui.metrics import CORNER, GAP, LARGE_CORNER, Viewport
from game.ui.node import Brush, Node, Placed, Size

Children = Sequence[Node | None]  # None stands for a part that is not shown just now.
_Sizes = list[tuple[Node, Size, int]]


def _divided(length: int, weights: Sequence[float]) -> list[int]:
    """Whole pixels that add up to the length, so that a line's ends meet its neighbours'."""
    edges = list(accumulate(weights, initial=0.0))
    return [b - a for a, b in pairwise(round(length * edge / edges[-1]) for edge in edges)]


@dataclass
class Spacer(Node):
    grow: float = 1


@dataclass
class _Line(Node):
    children: Children
    gap: float = GAP
    align: float | None = None  # Across the line, from 0 to 1; None stretches.
    justify: float = 0.5  # Along the line, when no child grows.

    # Every line above this one measures it again, often in the same room.
    _known: dict[tuple[Viewport, Size], _Sizes] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    _axis = 0

    def _sizes(self, view: Viewport, room: Size) -> _Sizes:
        if (sizes := self._known.get((view, room))) is None:
            sizes = self._known[view, room] = self._share_out(view, room)
        return sizes

    def _share_out(self, view: Viewport, room: Size) -> _Sizes:
        """Each child, its own size, and the length that it is given."""
        axis, children = self._axis, [child for child in self.children if child]

        def measure(child: Node, length: int) -> Size:
            return child.measure(view, (length, room[1]) if axis == 0 else (room[0], length))

        spare = room[axis] - view.px(self.gap) * (len(children) - 1)
        settled: dict[int, tuple[Size, int]] = {}
        for index, child in enumerate(children):
            if not child.grow:
                size = measure(child, room[axis])
                settled[index] = (size, size[axis])
                spare -= size[axis]
        while growing := {i: child for i, child in enumerate(children) if i not in settled}:
            weights = [child.grow for child in growing.values()]
            shares = dict(zip(growing, _divided(max(spare, 0), weights), strict=True))
            sizes = {i: measure(child, shares[i]) for i, child in growing.items()}
            # A child that needs more than its share takes it, and the others share what is left.
            greedy = [i for i in growing if sizes[i][axis] > shares[i]]
            for i in greedy or growing:
                settled[i] = (sizes[i], max(sizes[i][axis], shares[i]))
                spare -= settled[i][1]
        return [(child, *settled[index]) for index, child in enumerate(children)]

    def measure(self, view: Viewport, room: Size) -> Size:
        sizes = [size for _, size, _ in self._sizes(view, room)]
        along = sum(size[self._axis] for size in sizes) + view.px(self.gap) * max(len(sizes) - 1, 0)
        across = max((size[1 - self._axis] for size in sizes), default=0)
        return (along, across) if self._axis == 0 else (across, along)

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        axis, cross, gap = self._axis, 1 - self._axis, view.px(self.gap)
        sizes = self._sizes(view, rect.size)
        unused = rect.size[axis] - sum(length for *_, length in sizes) - gap * (len(sizes) - 1)
        at = rect[axis] + round(max(unused, 0) * self.justify)
        for child, size, length in sizes:
            cell = rect.copy()
            cell[axis], cell[axis + 2] = at, length
            if self.align is not None:
                cell[cross] += round((rect.size[cross] - size[cross]) * self.align)
                cell[cross + 2] = size[cross]
            yield from child.place(view, cell)
            at += length + gap


@dataclass
class Row(_Line):
    align: float | None = 0.5


@dataclass
class Column(_Line):
    _axis = 1


def grid(children: Children, columns: int, gap: float = GAP) -> Node:
    """Rows of equal cells. A short last row keeps the width of its cells."""
    cells: list[Node] = [Box(child, grow=1) for child in children if child]
    cells += [Spacer() for _ in range(-len(cells) % columns)]
    rows = [Row(cells[i : i + columns], gap, align=None) for i in range(0, len(cells), columns)]
    return Column(rows, gap, justify=0)


@dataclass
class Box(Node):
    """Pads its child, and may hold it to a size and a place in the room."""

    child: Node
    pad: tuple[float, float] = (0, 0)
    width: float | None = None  # Exactly this, if there is room.
    min_height: float = 0
    anchor: tuple[float, float] | None = None  # From 0 to 1 on each axis; None fills the room.

    def _inner(self, view: Viewport, size: Size) -> Size:
        return (size[0] - 2 * view.px(self.pad[0]), size[1] - 2 * view.px(self.pad[1]))

    def measure(self, view: Viewport, room: Size) -> Size:
        limit = min(room[0], view.px(self.width)) if self.width else room[0]
        width, height = self.child.measure(view, self._inner(view, (limit, room[1])))
        width, height = width + 2 * view.px(self.pad[0]), height + 2 * view.px(self.pad[1])
        return (max(width, limit if self.width else 0), max(height, view.px(self.min_height)))

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        if self.anchor:
            width, height = self.measure(view, rect.size)
            left = rect.left + round((rect.width - width) * self.anchor[0])
            top = rect.top + round((rect.height - height) * self.anchor[1])
            rect = Rect(left, top, width, height)
        yield Placed(self, rect)
        inner = Rect((0, 0), self._inner(view, rect.size))
        inner.topleft = (rect.left + view.px(self.pad[0]), rect.top + view.px(self.pad[1]))
        yield from self.child.place(view, inner)


@dataclass
class Panel(Box):
    """A box with a rounded body."""

    is_steady = True

    fill: str = "bar"
    bottom: str | None = None
    border: str | None = "line"
    corner: float = CORNER
    shadow: float = 0

    def paint(self, brush: Brush, rect: Rect) -> None:
        skin, px = brush.skin, brush.view.px
        if self.shadow:
            brush.canvas.shadow(rect, px(self.corner), skin["shadow"], px(self.shadow))
        top, bottom, border = (skin[role or self.fill] for role in (None, self.bottom, self.border))
        brush.canvas.box(rect, px(self.corner), top, bottom, border=border, border_width=px(1))


# The body of a card, and the lower one that stands beside or under a board.
raised = partial(Panel, anchor=(0.5, 0.5), fill="panel", bottom="panel_low")
tray = partial(raised, corner=LARGE_CORNER - 4, shadow=12)


@dataclass
class FirstFit(Node):
    """The first of its options that fits, or else the last."""

    options: Sequence[Node]

    def _choose(self, view: Viewport, room: Size) -> tuple[Node, Size]:
        for option in self.options:
            size = option.measure(view, room)
            if size[0] <= room[0] and size[1] <= room[1]:
                break
        return option, size

    def measure(self, view: Viewport, room: Size) -> Size:
        return self._choose(view, room)[1]

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        return self._choose(view, rect.size)[0].place(view, rect)


@dataclass
class Layers(Node):
    """Children that share one rectangle, the last on top."""

    children: Children

    def measure(self, view: Viewport, room: Size) -> Size:
        sizes = [child.measure(view, room) for child in self.children if child]
        return (max(size[0] for size in sizes), max(size[1] for size in sizes))

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        for child in filter(None, self.children):
            yield from child.place(view, rect)
