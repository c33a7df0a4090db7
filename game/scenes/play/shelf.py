"""A side's charms, as badges on its plate. The whole plate is the control that inspects them."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from pygame import FRect, Rect

from game.render.canvas import square
from game.rules.fourdrop.charms import Charm
from game.rules.side import Side
from game.scenes.charms.sign import draw_badge, draw_countdown
from game.ui.content import Picture
from game.ui.controls import Control
from game.ui.metrics import CORNER, TOUCH, Viewport
from game.ui.node import Brush, Placed

_FILL = 0.92  # How much of its slot a badge takes.
_ONE_ROW_SLOT, _TWO_ROWS_SLOT = 32, 25


def shelf_id(side: Side) -> str:
    return f"charms {side.value}"


def badge_id(side: Side, index: int) -> str:
    return f"charm {side.value} {index}"


@dataclass(kw_only=True)
class Shelf(Control):
    side: Side
    hand: tuple[Charm, ...]
    slots: int  # Those beyond the hand are drawn empty.
    flare: Callable[[Charm], float] = field(compare=False)  # Read at each frame.
    turns_to_wage: int  # It is counted down on a charm that pays one.

    def width_within(self, view: Viewport, room: int) -> int:
        """At a plate's end, where it takes two rows if one would not fit."""
        in_one_row = view.px(_ONE_ROW_SLOT * self.slots)
        in_two = view.px(_TWO_ROWS_SLOT * math.ceil(self.slots / 2))
        return in_one_row if in_one_row <= room or self.slots == 1 else in_two

    def place_on(self, view: Viewport, plate: Rect, area: Rect) -> Iterator[Placed]:
        yield Placed(self, plate)
        in_two = area.height / 2 > area.width / self.slots
        across, down = (math.ceil(self.slots / 2), 2) if in_two else (self.slots, 1)
        step = min(area.width // across, area.height // down, view.px(TOUCH / _FILL))
        left, top = area.centerx - across * step // 2, area.centery - down * step // 2
        for index in range(self.slots):
            row, column = divmod(index, across)
            badge = Picture(self._painter(index), id=badge_id(self.side, index))
            yield Placed(badge, Rect(left + column * step, top + row * step, step, step))

    def paint(self, brush: Brush, rect: Rect) -> None:
        self.paint_focus(brush, rect, CORNER + 3)

    def _painter(self, index: int) -> Callable[[Brush, Rect], None]:
        charm = self.hand[index] if index < len(self.hand) else None

        def draw(brush: Brush, rect: Rect) -> None:
            flare = self.flare(charm) if charm else 0.0
            body: FRect = square(rect.center, rect.width * _FILL / 2)
            brush.remembered(flare, lambda b, _: draw_badge(b, charm, body, flare=flare), rect)
            if charm and charm.incomes.wage and self.turns_to_wage:
                draw_countdown(brush, body, self.turns_to_wage)

        return draw
