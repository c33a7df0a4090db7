"""The puzzles' map: stops along a winding tube, which lights up as they are solved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from pygame import Rect

from game.language.i18n import _
from game.render import fonts
from game.render.canvas import Point, on_circle, square
from game.render.coin import draw_star
from game.render.colour import WHITE, Colour, fade, hex_colour, light, mix
from game.render.sign import draw_night
from game.store.puzzles import Stars
from game.ui.controls import Control
from game.ui.metrics import BOLD, CORNER, GAP, HEADING, SMALL_BOLD, STRONG, TINY, Viewport
from game.ui.node import Brush, Node, Placed, Size

# The first pack's, and then each tier's.
_TIERS = tuple(map(hex_colour, ("#ffd84a", "#3df0a0", "#4fc3ff", "#b184ff", "#ff9a3d", "#ff5f9e")))
_GLASS, _WELL, _GOLD = map(hex_colour, ("#39436e", "#0a1030", "#ffcf33"))


def pack_colour(pack: int) -> Colour:
    return _TIERS[min((pack + 4) // 5, len(_TIERS) - 1)]


@dataclass(kw_only=True)
class MapStop(Control):
    """A round sign, with room for a line below it."""

    is_steady = True
    radii: ClassVar[tuple[int, int]]  # In a large window, and in a small one.

    colour: Colour
    stars: list[Stars]  # Of each puzzle that it stands for.
    is_next: bool = False

    @property
    def is_lit(self) -> bool:
        return any(each.solved for each in self.stars)

    def radius(self, view: Viewport) -> int:
        return view.px(self.radii[view.small])

    def centre(self, view: Viewport, rect: Rect) -> Point:
        return (rect.centerx, rect.top + self.radius(view) + view.px(5 if view.small else 10))

    def paint_sign(self, brush: Brush, rect: Rect) -> Point:
        canvas, view, highlight = brush.canvas, brush.view, brush.highlight
        (x, y), radius = self.centre(view, rect), self.radius(view)
        centre = (x, y + round((2 * highlight.press - 2 * highlight.hover) * view.scale))
        power = 1.0 if self.is_lit or self.is_next else 0.35 + 0.65 * highlight.hover
        canvas.pool(square(centre, radius * 1.8), light(self.colour, 0.6 * power**2))
        canvas.circle(centre, radius, mix(_WELL, self.colour, 0.2 * power), _WELL)
        canvas.ring(centre, radius, mix(_GLASS, self.colour, 0.4 + 0.6 * power), view.px(3.5))
        if power == 1:
            canvas.ring(centre, radius, mix(self.colour, WHITE, 0.8), view.px(1.4))
        if highlight.focus:
            canvas.outline(rect, view.px(CORNER), fade(WHITE, highlight.focus), view.px(2))
        return centre


@dataclass(kw_only=True)
class PackStop(MapStop):
    """It has a bulb for each puzzle: lit when it is solved, and gold with all three stars."""

    radii = (39, 28)

    def measure(self, view: Viewport, room: Size) -> Size:
        width = fonts.width(self.label, view.font(view.bold)) + view.px(GAP)
        return (max(width, 2 * self.radius(view)), view.px(88 if view.small else 130))

    def texts(self) -> list[str]:
        words = _("{solved} of {count} solved, {stars} of {most} stars")
        count, won = len(self.stars), sum(map(sum, self.stars))
        solved = sum(each.solved for each in self.stars)
        progress = words.format(solved=solved, count=count, stars=won, most=3 * count)
        return [progress]

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, radius = brush.canvas, brush.view, self.radius(brush.view)
        x, y = self.paint_sign(brush, rect)
        for index, stars in enumerate(self.stars):
            bulb = _GOLD if all(stars) else self.colour if stars.solved else _GLASS
            at = on_circle((x, y), radius * 0.79, index / len(self.stars) - 0.25)
            canvas.circle(at, radius * (0.085 if stars.solved else 0.05), bulb)
        won = sum(map(sum, self.stars))
        if won:
            draw_star(canvas, (x, y - radius * 0.25), radius * 0.22)
            font = view.font(TINY if view.small else BOLD)
            canvas.text(str(won), font, (x, y + radius * 0.29), WHITE)
        else:
            draw_star(canvas, (x, y), radius * 0.32, won=False)
        below = self.centre(view, rect)[1] + radius + view.px(13 if view.small else 19)
        canvas.text(self.label, view.font(SMALL_BOLD if view.small else BOLD), (x, below), WHITE)


@dataclass(kw_only=True)
class PuzzleStop(MapStop):
    radii = (28, 20)

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(54), view.px(68 if view.small else 104))

    def paint(self, brush: Brush, rect: Rect) -> None:
        view, (x, y) = brush.view, self.paint_sign(brush, rect)
        brush.canvas.text(self.label, view.font(STRONG if view.small else HEADING), (x, y), WHITE)
        size = view.px(6 if view.small else 8.5)
        below = self.centre(view, rect)[1] + self.radius(view) + size * 2
        for index, won in enumerate(self.stars[0]):
            draw_star(brush.canvas, (x + (index - 1) * size * 2.5, below), size, won)


@dataclass
class PuzzleMap(Node):
    """Stops in rows that run there and back. They stay in their own order for Tab and scripts."""

    stops: Sequence[MapStop]
    across: int
    down: int

    def measure(self, view: Viewport, room: Size) -> Size:
        width, height = map(max, zip(*(s.measure(view, room) for s in self.stops), strict=True))
        return (width * self.across + 2 * view.px(12), height * self.down + 2 * view.px(GAP))

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        yield Placed(self, rect)
        yield from map(Placed, self.stops, self._cells(view, rect))

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view = brush.canvas, brush.view
        draw_night(canvas, rect, view.px(CORNER))
        placed = zip(self.stops, self._cells(view, rect), strict=True)
        for (stop, cell), (following, next_cell) in pairwise(placed):
            path = [stop.centre(view, cell), following.centre(view, next_cell)]
            if cell.top != next_cell.top:  # The tube turns outside the stop, clear of its name.
                outwards = 1 if cell.left > rect.centerx else -1
                edge = cell.centerx + outwards * (cell.width / 2 + view.px(2))
                path[1:1] = [(edge, path[0][1]), (edge, path[1][1])]
            is_lit = stop.is_lit and following.is_lit
            for start, end in pairwise(path):
                canvas.line(start, end, following.colour if is_lit else _GLASS, view.px(4))

    def _cells(self, view: Viewport, rect: Rect) -> Iterator[Rect]:
        inner = rect.inflate(-2 * view.px(12), -2 * view.px(GAP))
        width, height = inner.width // self.across, inner.height // self.down
        left = inner.centerx - width * self.across // 2
        for index in range(len(self.stops)):
            row, step = divmod(index, self.across)
            column = self.across - 1 - step if row % 2 else step
            yield Rect(left + column * width, inner.top + row * height, width, height)
