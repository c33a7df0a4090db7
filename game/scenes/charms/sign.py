"""A charm's picture as a node, and as a round badge."""

from dataclasses import dataclass

from pygame import FRect, Rect

from game.render.canvas import AnyRect, Canvas, Point, on_circle, remembered, square
from game.render.charm_signs import Glow, colour_of, draw_picture
from game.render.colour import WHITE, fade, hex_colour, light, mix
from game.rules.fourdrop.charms import Bend
from game.ui.controls import Control
from game.ui.metrics import TINY, TOUCH, Viewport
from game.ui.node import Brush, Node, Size

_GLASS, _DEEP_GLASS = hex_colour("#151a45"), hex_colour("#080a22")
_RIM = hex_colour("#3d4585")
_PICTURE_SHARE = 0.7  # Of a badge's width.
_DASHES = 14


def draw_badge(
    brush: Brush, bend: Bend | None, rect: AnyRect, glow: Glow = Glow.LIT, flare: float = 0.0
) -> None:
    """A round badge, or with no charm an empty slot. `flare` is from 0 to 1."""
    canvas, centre, radius = brush.canvas, rect.center, min(rect.width, rect.height) / 2
    edge = max(radius / 18, 1)
    if not bend:
        _draw_empty_slot(canvas, centre, radius, edge)
        return
    colour, disc = colour_of(bend), square(centre, radius)
    if flare:
        canvas.pool(square(centre, radius * (1.5 + 0.9 * flare)), light(colour, 1.1 * flare))
    rim = mix(mix(_RIM, colour, 0.4 * (glow is Glow.LIT)), mix(colour, WHITE, 0.6), flare)
    top = mix(_GLASS, colour, 0.3 * flare)
    canvas.box(disc, radius, top, _DEEP_GLASS, border=rim, border_width=edge * (1 + flare))
    draw_picture(canvas, bend, square(centre, radius * _PICTURE_SHARE), glow)
    if flare:
        canvas.pool(disc, light(mix(colour, WHITE, 0.5), 0.45 * flare))
    if glow is Glow.LOCKED:
        draw_padlock(brush, on_circle(centre, radius * 0.9, 1 / 8))


def draw_countdown(brush: Brush, badge: FRect, count: int) -> None:
    canvas, font = brush.canvas, brush.view.font(TINY)
    radius = font.size * 0.62
    centre = (badge.right - radius * 0.6, badge.bottom - radius * 0.7)
    canvas.end_layer()
    canvas.circle(centre, radius, brush.skin["good"])
    canvas.text(str(count), font, centre, brush.skin["panel_low"])


@remembered
def _draw_empty_slot(canvas: Canvas, centre: Point, radius: float, edge: float) -> None:
    canvas.circle(centre, radius, fade(_DEEP_GLASS, 0.55))
    ends = [on_circle(centre, radius - edge / 2, n / _DASHES / 2) for n in range(2 * _DASHES)]
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        canvas.line(start, end, _RIM, edge)


def draw_meter(brush: Brush, rect: AnyRect, share: float) -> None:
    """How much of the deed that opens a charm is done."""
    round_, edge = rect.height / 2, brush.view.px(1)
    brush.canvas.box(rect, round_, _DEEP_GLASS, border=brush.skin["track"], border_width=edge)
    if share:
        done = FRect(rect.topleft, (max(rect.width * share, rect.height), rect.height))
        brush.canvas.box(done, round_, brush.skin["yellow"])


def draw_padlock(brush: Brush, centre: Point) -> None:
    brush.canvas.circle(centre, brush.view.px(9), _DEEP_GLASS)
    brush.canvas.icon("lock", brush.view.px(12), centre, brush.skin["muted"])


@dataclass
class CharmSign(Node):
    """The picture alone, as large as its room."""

    is_steady = True

    bend: Bend
    side: float = 96  # The least, in units.
    glow: Glow = Glow.LIT

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(self.side), view.px(self.side))

    def paint(self, brush: Brush, rect: Rect) -> None:
        draw_picture(brush.canvas, self.bend, rect, self.glow)


@dataclass
class Badge(Node):
    """A badge that cannot be pressed, or with no charm an empty slot."""

    is_steady = True

    bend: Bend | None
    side: float = TOUCH
    glow: Glow = Glow.LIT

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(self.side), view.px(self.side))

    def paint(self, brush: Brush, rect: Rect) -> None:
        draw_badge(brush, self.bend, square(rect.center, brush.view.px(self.side) / 2), self.glow)


@dataclass(kw_only=True)
class BadgeButton(Control):
    """Its label is the charm's name. It takes a finger's room, however small it is drawn."""

    is_steady = True

    bend: Bend
    side: float = TOUCH
    glow: Glow = Glow.LIT
    flare: float = 0.0
    countdown: int = 0  # The turns until it pays.

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(max(self.side, TOUCH)),) * 2

    def paint(self, brush: Brush, rect: Rect) -> None:
        lit, view = brush.highlight, brush.view
        body = square(rect.center, view.px(self.side) / 2)
        body.y += round(view.scale * (3 * lit.press - 2 * lit.hover))
        draw_badge(brush, self.bend, body, self.glow, max(self.flare, 0.3 * lit.hover))
        self.paint_focus(brush, body, self.side)
        if self.countdown:
            draw_countdown(brush, body, self.countdown)
