"""Rows and numbers, drawn on the board to show an idea."""

from dataclasses import dataclass

from pygame import FRect

from game.render.board import DISC_COLOURS, BoardGeometry, BoardPicture
from game.render.canvas import Canvas
from game.render.colour import Colour, fade
from game.render.fonts import Font
from game.render.typefaces import Family
from game.rules.fourdrop.grid import Grid
from game.rules.side import Side


@dataclass(frozen=True)
class RowBand:
    row: int

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        cell, colour = board.cell, DISC_COLOURS[Side.RED][0]
        band = FRect(0, 0, (board.grid.columns + 0.1) * cell, 0.94 * cell)
        band.center = (board.area.centerx, board.centre(0, self.row)[1])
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


def shade_odd_rows(picture: BoardPicture, grid: Grid) -> None:
    picture.overlays += [RowBand(row) for row in range(0, grid.rows, 2)]
