"""Grades and verdicts, on the board."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.ai.coach.grading import Grade
from game.ai.exact.solver import DRAW, LOSS, WIN, Verdict
from game.render import fonts
from game.render.board import BoardGeometry
from game.render.canvas import Canvas, Point, square
from game.render.colour import WHITE, Colour, fade, hex_colour
from game.render.fonts import Font

_GREEN, _SLATE, _RED = map(hex_colour, ("#0b8043", "#5a6b8f", "#d0182f"))
# Colour, corner radius as a share of the size, angle, and icon.
_GRADES = {
    Grade.BEST: (_GREEN, 1.0, 0.0, "star"),
    Grade.FINE: (_SLATE, 1.0, 0.0, "check"),
    Grade.SUBTLE: (hex_colour("#6a45c9"), 1.0, 0.0, "search"),
    Grade.MISTAKE: (hex_colour("#c25e00"), 0.2, math.pi / 4, "help"),
    Grade.BLUNDER: (_RED, 0.2, 0.0, "close"),
}


def draw_grade(
    canvas: Canvas, grade: Grade, centre: Point, radius: float, proven: bool = True
) -> None:
    colour, corner, angle, icon = _GRADES[grade]
    body, colour = (
        square(centre, radius * (0.88 if angle else 1)),
        fade(colour, 1 if proven else 0.5),
    )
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
        canvas.box(
            body.scale_by(1, 0.4) if grade is Grade.FINE else body,
            corner * radius,
            colour,
            angle=angle,
        )


@dataclass(frozen=True)
class GradeMark:
    column: int
    row: float
    grade: Grade
    proven: bool

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        centre = board.centre(self.column + 0.3, self.row + 0.3)
        draw_grade(canvas, self.grade, centre, max(board.cell * 0.2, 9), self.proven)


@dataclass(frozen=True)
class VerdictMark:
    column: int
    verdict: Verdict
    text: str
    short_text: str
    widest_text: str  # If this would not fit, every column shows its short text.
    font: Font
    ink: Colour  # Of the column's number, which shows where there is room.
    quiet: bool = False  # Plain words in `ink`, which leave the eye to the board.

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        tag = FRect(0, 0, board.cell * 0.92, self.font.size * 1.9)
        tag.midbottom = (board.centre(self.column, 0)[0], board.plate.top - board.cell * 0.1)
        colour = {WIN: _GREEN, LOSS: _RED}.get(self.verdict.outcome or DRAW, _SLATE)
        short = fonts.width(self.widest_text, self.font) > tag.width * 0.92
        if self.quiet:
            x, size = tag.centerx, self.font.size
            canvas.text(self.short_text if short else self.text, self.font, tag.center, self.ink)
            canvas.text(str(self.column + 1), self.font, (x, tag.centery - 1.3 * size), self.ink)
            return
        rim = {WIN: _GREEN, LOSS: _RED}.get(self.verdict.guess or DRAW, colour)
        canvas.box(tag, tag.height * 0.35, colour, border=rim, border_width=tag.height * 0.12)
        canvas.text(self.short_text if short else self.text, self.font, tag.center, WHITE)
        if not short:
            canvas.text(
                str(self.column + 1), self.font, (tag.centerx, tag.top - self.font.size), self.ink
            )
