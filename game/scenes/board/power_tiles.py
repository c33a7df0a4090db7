"""Buttons for more powers than a row of ordinary ones has room for."""

from dataclasses import dataclass, replace

from pygame import Rect

from game.render import fonts
from game.ui.controls import Button
from game.ui.metrics import SMALL_BOLD, TIGHT, TINY, Viewport
from game.ui.node import Brush, Size

_ICON = 18


@dataclass(kw_only=True)
class PowerTile(Button):
    """The power's name over its picture and its price, or with no name the picture over it."""

    is_named: bool

    @property
    def _words(self) -> list[str]:
        return self.label.rsplit(" — ", 1)

    def measure(self, view: Viewport, room: Size) -> Size:
        name = fonts.width(self._words[0], view.font(TINY)) + view.px(2 * TIGHT)
        return (max(view.px(self.size[0]), name * self.is_named), view.px(self.size[1]))

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, px = brush.canvas, brush.view, brush.view.px
        (body, ink), (name, price) = self.paint_body(brush, rect), self._words
        x, upper, lower = body.centerx, body.centery - px(9), body.centery + px(10)
        shift = px(9) * self.is_named
        if self.is_named:
            canvas.text(name, view.font(TINY), (x, upper), ink)
        at, size = ((x - shift, lower), _ICON - 3) if self.is_named else ((x, upper + 1), _ICON)
        canvas.icon(self.icon or "", px(size), at, ink)
        canvas.text(price, view.font(SMALL_BOLD), (x + shift, lower), ink)
        self.paint_prompt(brush, body.move(0, px(32) * self.is_named))  # It hides no name.


def tiles(buttons: list[Button], is_named: bool) -> list[Button]:
    """The buttons must be those of powers with prices."""
    return [PowerTile(**vars(replace(each, grow=1)), is_named=is_named) for each in buttons]
