"""Grades, verdicts and lines of play, on the board."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.ai.coach import Grade
from game.ai.solver import DRAW, LOSS, WIN, Verdict
from game.render import fonts
from game.render.board import DISC_COLOURS, BoardGeometry, BoardPicture, Disc
from game.render.board_marks import RingMark
from game.render.canvas import Canvas, Point, square
from game.render.colour import WHITE, Colour, fade, hex_colour
from game.render.fonts import Font
from game.rules.board import Side
from game.rules.moves import Line, touched_row

_GREEN, _SLATE, _RED, _NAVY = map(hex_colour, ("#0b8043", "#5a6b8f", "#d0182f", "#10244f"))
# Colour, corner radius as a share of the size, angle, and icon.
_GRADES = {
    Grade.BEST: (_GREEN, 1.0, 0.0, "star"),
    Grade.FINE: (_SLATE, 1.0, 0.0, "check"),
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
    row: int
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

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        tag = FRect(0, 0, board.cell * 0.92, self.font.size * 1.9)
        tag.midbottom = (board.centre(self.column, 0)[0], board.plate.top - board.cell * 0.1)
        colour = {WIN: _GREEN, LOSS: _RED}.get(self.verdict.outcome or DRAW, _SLATE)
        short = fonts.width(self.widest_text, self.font) > tag.width * 0.92
        rim = {WIN: _GREEN, LOSS: _RED}.get(self.verdict.guess or DRAW, colour)
        canvas.box(tag, tag.height * 0.35, colour, border=rim, border_width=tag.height * 0.12)
        canvas.text(self.short_text if short else self.text, self.font, tag.center, WHITE)
        if not short:
            canvas.text(
                str(self.column + 1), self.font, (tag.centerx, tag.top - self.font.size), self.ink
            )


@dataclass(frozen=True)
class _NumberMark:
    column: int
    row: int
    number: int
    side: Side
    font: Font

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        centre = board.centre(self.column, self.row)
        lit, shaded, _outline = DISC_COLOURS[self.side]
        spot, ink = (shaded, WHITE) if self.side is Side.RED else (lit, _NAVY)
        canvas.circle(centre, max(self.font.size * 0.62, board.cell * 0.21), spot)
        canvas.text(str(self.number), self.font, centre, ink)


def show_line(picture: BoardPicture, line: Line, font: Font) -> None:
    """Moves that were never played, as numbered ghosts, and the four that they end in."""
    for number, (position, move) in enumerate(zip(line.positions, line.moves, strict=False), 1):
        row = touched_row(position, move)
        picture.front.append(Disc(position.turn, move.column, row, opacity=0.5, size=0.8))
        picture.labels.append(_NumberMark(move.column, row, number, position.turn, font))
    picture.marks += [RingMark(*cell, glow=0.3) for cell in line.end.winning_cells]
