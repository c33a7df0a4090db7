"""A racer's plate: a face, a name and a score, lit while that side is to move."""

from dataclasses import KW_ONLY, dataclass, field

from pygame import Rect

from game.render import fonts
from game.render.colour import Colour, light
from game.render.typefaces import Family
from game.rules.side import Side
from game.scenes.stage.actor import SignActor
from game.ui.metrics import CORNER, GAP, SMALL_BOLD, Type, Viewport
from game.ui.node import Brush, Node, Size

_NAME, _SMALL_NAME = Type(Family.ROUND, 22), Type(Family.ROUND, 16)
_SCORE, _SMALL_SCORE = Type(Family.ROUND, 44), Type(Family.ROUND, 26)


@dataclass
class RacerPlate(Node):
    side: Side
    name: str
    note: str
    score: int
    lit: bool
    colour: Colour
    sign: SignActor = field(compare=False)
    _: KW_ONLY
    spoken: str | None = ""  # Speech has the names, the turn and the score from the game itself.

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(150), view.px(56)) if view.small else (view.px(230), view.px(84))

    def texts(self) -> list[str]:
        return [self.name, str(self.score), *filter(None, [self.note])]

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, skin, px = brush.canvas, brush.view, brush.skin, brush.view.px
        corner, ink = px(CORNER + 2), skin[self.side.name.lower()]
        if self.lit:
            covered = rect.inflate(-corner, -corner)
            canvas.box(rect, corner, light(self.colour, 0.7), softness=px(20), hidden=covered)
        border, width = (ink, px(2.5)) if self.lit else (skin["line"], px(1))
        top, bottom = skin["panel"], skin["panel_low"]
        canvas.box(rect, corner, top, bottom, border=border, border_width=width)
        window = Rect(rect.left + px(2), rect.top, rect.height * 0.94, rect.height)
        self.sign.draw(brush, window.scale_by(0.76))
        score, big = str(self.score), view.font(_SMALL_SCORE if view.small else _SCORE)
        right = rect.right - px(10 if view.small else 18)
        canvas.text(score, big, (right, rect.centery), ink, 1)
        room = right - fonts.width(score, big) - px(GAP) - window.right
        font = view.font(_SMALL_NAME if view.small else _NAME)
        name, font = fonts.fit(self.name, font, room, least=px(13))
        y = rect.top + rect.height * (0.35 if self.note else 0.5)
        canvas.text(name, font, (window.right, y), skin["ink"], 0)
        if self.note:
            note, font = fonts.fit(self.note, view.font(SMALL_BOLD), room, least=px(12))
            canvas.text(note, font, (window.right, rect.top + rect.height * 0.69), ink, 0)
