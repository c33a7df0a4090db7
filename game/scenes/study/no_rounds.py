"""What a list of rounds shows before there are any."""

from pygame import Rect

from game.language.i18n import _
from game.render.canvas import square
from game.render.colour import light
from game.render.faces import Mood, face
from game.render.sign import Pose, draw_night, draw_sign
from game.ui.content import Picture, Text
from game.ui.layout import Column, Row
from game.ui.metrics import CORNER, WIDE, Viewport
from game.ui.node import Brush, Node


def coach_waiting(height: float, mood: Mood = Mood.CALM) -> Picture:
    def paint(brush: Brush, rect: Rect) -> None:
        canvas, coach = brush.canvas, face("coach")
        draw_night(canvas, rect, brush.view.px(CORNER))
        with canvas.clipped(rect):
            canvas.pool(square(rect.center, min(rect.size) * 0.7), light(coach.colour, 0.22))
            draw_sign(canvas, coach, rect.scale_by(0.72), Pose(mood), "waiting coach")

    return Picture(paint, (120, height), grow=1)


def no_rounds(view: Viewport, footer: list[Node]) -> Node:
    words = Text(_("Finished rounds will be listed here."), align=0.5, wrap=True)
    coach = coach_waiting(120 if view.short else 190)
    return Column([coach, words, Row(footer) if footer else None], WIDE)
