"""Rows and numbers, drawn on the board to show an idea."""

from dataclasses import dataclass

from pygame import FRect

from game.render.board import DISC_COLOURS, BoardGeometry, BoardPicture
from game.render.canvas import Canvas
from game.render.colour import Colour, fade
from game.render.fonts import Family, Font
from game.ai.exact.bitboard import COLUMNS, ROWS
from game.rules.fourdrop.position import Side


@dataclass(frozen=True)
class RowBand:
    row: int

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        cell, colour = board.cell, DISC_COLOURS[Side.RED][0]
        band = FRect(0, 0, (COLUMNS + 0.1) * cell, 0.94 * cell)
        band.center = board.centre(COLUMNS // 2, self.row)
        edge = max(0.03 * cell, 1)
        canvas.box(band, 0.3 * cell, fade(colour, 0.14), border=colour, border_width=edge)


@dataclass(frozen=True)
class NumberMark:
    """A number at a place on the board, or just outside it."""

    column: float
    row: float
    number: int
    colour: Colour
    size: float = 0.3  # In cells.

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        font = Font(Family.ROUND, max(round(board.cell * self.size), 13))
        canvas.text(str(self.number), font, board.centre(self.column, self.row), self.colour)


def shade_odd_rows(picture: BoardPicture) -> None:
    picture.overlays += [RowBand(row) for row in range(0, ROWS, 2)]
