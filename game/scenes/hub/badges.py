"""Home's buttons with a sign on them: the player's own, and Tonight's."""

from dataclasses import dataclass

from pygame import Rect

from game.render import fonts
from game.render.coin import draw_coin
from game.render.sign import Pose, draw_sign
from game.scenes.hub.signs import sign_named
from game.ui.controls import Button
from game.ui.metrics import TIGHT, TINY, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Size

_LONGEST_NAME = 150


@dataclass(kw_only=True)
class Badge(Button):
    """A small sign beside two lines."""

    sign: str | None  # None until the save has been read.
    heading: str
    note: str
    has_coin: bool = False

    def measure(self, view: Viewport, room: Size) -> Size:
        longest = view.px(_LONGEST_NAME * (0.4 if view.small else 1))
        heading = min(fonts.width(self.heading, view.font(self.style)), longest)
        note = fonts.width(self.note, view.font(TINY)) + view.px(18) * self.has_coin
        return (max(heading, note) + view.px(self.size[1] + WIDE), view.px(self.size[1]))

    def texts(self) -> list[str]:
        return [words for words in (self.heading, self.note) if words not in ("", self.label)]

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, ink), canvas, view, px = (
            self.paint_body(brush, rect),
            brush.canvas,
            brush.view,
            brush.view.px,
        )
        hung = Rect(body.topleft, (body.height, body.height)).move(px(2), 0)
        if self.sign:
            spot = hung.inflate(-px(10), -px(10))
            draw_sign(canvas, sign_named(self.sign), spot, Pose(), f"badge {self.id}")
        left, apart = hung.right + px(2), body.height / TOUCH * 9
        room = body.right - left - px(TIGHT)
        heading, font = fonts.fit(self.heading, view.font(self.style), room, px(12))
        canvas.text(heading, font, (left, body.centery - apart * bool(self.note)), ink, 0)
        y, colour = body.centery + apart, brush.skin["yellow" if self.has_coin else "muted"]
        if self.has_coin and self.sign:
            draw_coin(canvas, (left + px(7), y), px(7))
        canvas.text(self.note, view.font(TINY), (left + px(18) * self.has_coin, y), colour, 0)
