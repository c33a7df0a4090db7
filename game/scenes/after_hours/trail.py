"""How far a run has come, and the hearts that it has left."""

from dataclasses import dataclass

from pygame import Rect

from game.language.i18n import ngettext
from game.modes.after_hours.run import HEARTS, Run
from game.render.canvas import AnyRect, Point, square
from game.render.colour import WHITE, fade, hex_colour, light, mix
from game.render.easing import bump, clamp, ease_out
from game.render.faces import Face, face
from game.render.sign import Pose, draw_sign
from game.text.runs import run_reach
from game.ui.metrics import Viewport
from game.ui.node import Brush, Node, Size

ROSE = hex_colour("#ff3b6b")
_WON, _DARK, _AHEAD = map(hex_colour, ("#c9b2ff", "#14122e", "#7566b8"))
_LOBE = "M0 -22 C-10 -46 -44 -40 -44 -12 C-44 12 -14 26 0 42"
_CRACK = " L-7 20 L7 6 L-6 -8 Z"


def _heart(name: str, path: str, mirror: bool = False) -> Face:
    return Face(name, ROSE, {"main": "#ff3b6b"}, [{"path": path, "mirror": mirror, "width": 2.6}])


_WHOLE = _heart("heart", _LOBE, mirror=True)
_HALVES = {
    -1: _heart("heart left", _LOBE + _CRACK),
    1: _heart("heart right", "M0 -22 C10 -46 44 -40 44 -12 C44 12 14 26 0 42" + _CRACK),
}


def heart_count(count: int) -> str:
    return ngettext("{count} heart", "{count} hearts", count).format(count=count)


def hearts(count: int, side: float = 32, change: float = 0.0) -> Node:
    """As `change` runs up to 1 the last one lights, and down to -1 the one after it breaks."""
    return _Hearts(count, side, change, spoken=heart_count(count))


@dataclass
class _Hearts(Node):
    is_steady = True

    count: int
    side: float
    change: float

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(self.side * 1.2 * HEARTS), view.px(self.side))

    def paint(self, brush: Brush, rect: Rect) -> None:
        step, change = rect.width / HEARTS, self.change
        for index in range(HEARTS):
            place = square((rect.left + step * (index + 0.5), rect.centery), step / 2.4)
            if index == self.count and -1 < change < 0:
                draw_breaking_heart(brush, Rect(place), -change, "small")
                continue
            if index == self.count - 1 and change > 0:
                brush.canvas.pool(place.scale_by(3), light(ROSE, bump(change)))
                place = place.move(0, -place.height * 0.25 * bump(change))
            draw_heart(brush, place, is_lit=index < self.count)


def draw_heart(brush: Brush, rect: AnyRect, is_lit: bool = True) -> None:
    slot = f"heart {int(min(rect.size))} {is_lit}"
    draw_sign(brush.canvas, _WHOLE, rect, Pose(power=float(is_lit)), slot)


def draw_breaking_heart(brush: Brush, rect: Rect, progress: float, slot: str) -> None:
    """It cracks, and then its halves part, sink and go out."""
    apart, power = ease_out((progress - 0.25) / 0.4), round(clamp((1 - progress) / 0.3) * 4) / 4
    for way, half in _HALVES.items():
        sunk = rect.height * 0.12 * apart * (1 + 0.4 * way)
        place = rect.move(way * rect.height * 0.13 * apart, sunk)
        draw_sign(brush.canvas, half, place, Pose(power=power), f"heart {slot} {way}")


@dataclass
class Trail(Node):
    """A stop for each table, and a crown for each boss. It is as long as its place."""

    is_steady = True

    run: Run
    height: float = 36
    arrived: float = 1.0  # How far its light has come from the table before, from 0 to 1.

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(self.height * 0.62 * len(self.run.tables)), view.px(self.height))

    def words(self) -> list[str]:
        return [run_reach(self.run)]

    def stops(self, rect: Rect) -> list[Point]:
        count, margin = len(self.run.tables), rect.height * 0.42
        step = (rect.width - 2 * margin) / (count - 1)
        return [(rect.left + margin + step * index, rect.centery) for index in range(count)]

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, run, stops, unit = brush.canvas, self.run, self.stops(rect), rect.height / 36
        reached = clamp(run.table - 2 + self.arrived, 0, len(stops) - 1)
        tip = (stops[0][0] + (stops[1][0] - stops[0][0]) * reached, rect.centery)
        canvas.line(stops[0], stops[-1], fade(_AHEAD, 0.55), 2 * unit)
        if reached:
            lit = Rect(stops[0][0], rect.centery - 2 * unit, tip[0] - stops[0][0], 4 * unit)
            canvas.box(lit, 2 * unit, light(brush.skin["violet"], 0.9), softness=16 * unit)
            canvas.line(stops[0], tip, _WON, 2.6 * unit)
        for number, (table, at) in enumerate(zip(run.tables, stops, strict=True), 1):
            radius = unit * (14 if table.rule else 8)
            fill, edge, ink = _DARK, _AHEAD, _WON
            if number < run.table:
                fill, edge, ink = _WON, mix(_WON, WHITE, 0.5), _DARK
                canvas.pool(square(at, radius * 2.2), light(brush.skin["violet"], 0.5))
            elif number == run.table and self.arrived >= 1:
                fill = face(table.opponent).colour if run.hearts else ROSE
                edge, ink, radius = WHITE, _DARK, radius + 1.5 * unit
                canvas.pool(square(at, radius * 2.8), light(fill, 0.8))
            canvas.box(square(at, radius), radius, fill, border=edge, border_width=2 * unit)
            if table.rule:
                canvas.icon("crown", 17 * unit, at, ink)
