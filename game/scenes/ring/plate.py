"""A racer's plate. Races may go on for ever, so it shows the rounds won as a number."""

from dataclasses import dataclass

from pygame import Rect

from game.render import fonts
from game.render.typefaces import Family
from game.scenes.board.plates import Plate
from game.ui.metrics import GAP, SMALL_BOLD, Type, Viewport
from game.ui.node import Brush, Size

_SIZES = {False: (22, 44), True: (16, 26)}  # Of the name and the score, by whether it is small.


@dataclass(kw_only=True)
class RacerPlate(Plate):
    def measure(self, view: Viewport, room: Size) -> Size:
        return super().measure(view, room) if view.small else (view.px(230), view.px(84))

    def texts(self) -> list[str]:
        return [self.name, str(self.wins), *filter(None, [self.note])]

    def _paint_words(self, brush: Brush, rect: Rect) -> None:
        canvas, view, ink = brush.canvas, brush.view, brush.skin[self.side.name.lower()]
        usual, big = (view.font(Type(Family.ROUND, size)) for size in _SIZES[view.small])
        canvas.text(str(self.wins), big, rect.midright, ink, 1)
        room = rect.width - fonts.width(str(self.wins), big) - view.px(GAP)
        upper, lower = (rect.top + rect.height * y for y in (0.35 if self.note else 0.5, 0.69))
        name, font = fonts.fit(self.name, usual, room, view.px(13))
        canvas.text(name, font, (rect.left, upper), brush.skin["ink"], 0)
        note, font = fonts.fit(self.note, view.font(SMALL_BOLD), room, view.px(12))
        canvas.text(note, font, (rect.left, lower), ink, 0)
