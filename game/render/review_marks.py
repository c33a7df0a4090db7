"""The marks that stand for a move's grade."""

import math

from game.ai.coach.grading import Grade
from game.render.board import BoardGeometry, mark
from game.render.canvas import Canvas, Point, square
from game.render.colour import WHITE, fade, hex_colour

GOOD, EVEN, BAD = map(hex_colour, ("#0b8043", "#5a6b8f", "#d0182f"))
# Colour, corner radius as a share of the size, angle, and icon.
_GRADES = {
    Grade.BEST: (GOOD, 1.0, 0.0, "star"),
    Grade.FINE: (EVEN, 1.0, 0.0, "check"),
    Grade.SUBTLE: (hex_colour("#6a45c9"), 1.0, 0.0, "search"),
    Grade.MISTAKE: (hex_colour("#c25e00"), 0.2, math.pi / 4, "help"),
    Grade.BLUNDER: (BAD, 0.2, 0.0, "close"),
}


def draw_grade(
    canvas: Canvas, grade: Grade, centre: Point, radius: float, proven: bool = True
) -> None:
    colour, corner, angle, icon = _GRADES[grade]
    body = square(centre, radius * (0.88 if angle else 1))
    colour = fade(colour, 1 if proven else 0.5)
    if radius >= 8:
        canvas.box(
            body, corner * radius, colour, border=WHITE, border_width=radius * 0.12, angle=angle
        )
        canvas.icon(icon, radius * 1.2, centre, WHITE)
    elif grade is Grade.BLUNDER:  # A square would pass for a bar of the graph.
        canvas.line(body.topleft, body.bottomright, colour, radius * 0.55)
        canvas.line(body.topright, body.bottomleft, colour, radius * 0.55)
    elif grade is Grade.SUBTLE:
        canvas.ring(centre, radius * 0.7, colour, radius * 0.45)
    else:  # Too small for an icon, so a fine move is a dash.
        shape = body.scale_by(1, 0.4) if grade is Grade.FINE else body
        canvas.box(shape, corner * radius, colour, angle=angle)


@mark
def grade_mark(
    canvas: Canvas, board: BoardGeometry, column: int, row: float, grade: Grade, proven: bool
) -> None:
    centre = board.centre(column + 0.3, row + 0.3)
    draw_grade(canvas, grade, centre, max(board.cell * 0.2, 9), proven)
