"""Things drawn over the board's plate."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.render.board import DISC_COLOURS, HOLE, BoardGeometry, BoardPicture, Disc
from game.render.canvas import Canvas
from game.render.colour import WHITE, Colour, fade, hex_colour, light
from game.render.easing import clamp, ease_out
from game.render.fonts import Font
from game.render.typefaces import Family
from game.rules.fourdrop.grid import Grid
from game.rules.side import Side

_SHARDS = 14


@dataclass(frozen=True)
class RingMark:
    """A ring around a hole."""

    column: float
    row: float
    colour: Colour = WHITE
    radius: float = HOLE + 0.02
    width: float = 0.075
    glow: float = 0.45

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        colour = light(self.colour, self.glow) if emissive else self.colour
        width = max(self.width * board.cell, 1.5)
        canvas.ring(board.centre(self.column, self.row), self.radius * board.cell, colour, width)


@dataclass(frozen=True)
class ColumnMark:
    """A translucent band over a whole column."""

    column: float
    colour: Colour
    border: float = 0.0

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        band = board.column(self.column).inflate(-0.03 * board.cell, 0.08 * board.cell)
        edge = fade(self.colour, self.border / max(self.colour[3], 0.01))
        width = max(0.035 * board.cell, 1.5) if self.border else 0
        canvas.box(band, 0.3 * board.cell, self.colour, border=edge, border_width=width)


@dataclass(frozen=True)
class LastMoveMark:
    column: int
    row: int

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        centre = board.centre(self.column, self.row)
        canvas.circle(centre, 0.075 * board.cell, hex_colour("#10244f88"))
        canvas.circle(centre, 0.055 * board.cell, WHITE)


@dataclass(frozen=True)
class BurstMark:
    """A popped disc flying apart."""

    disc: Disc
    progress: float

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        x, y = board.centre(self.disc.column, self.disc.row)
        flown, left = ease_out(self.progress), clamp(2 - 2 * self.progress)
        wave = fade(WHITE, clamp(1 - self.progress * 1.4))
        canvas.ring((x, y), (HOLE + 0.6 * flown) * board.cell, wave, 0.09 * board.cell * left)
        for shard in range(_SHARDS):
            angle = math.tau * shard / _SHARDS
            reach = (0.3 + flown * (0.7 + 0.25 * (shard % 3))) * board.cell
            at = (x + reach * math.cos(angle), y + reach * math.sin(angle))
            colour = DISC_COLOURS[self.disc.side][0] if shard % 3 else WHITE
            canvas.circle(at, (0.06 + 0.04 * (shard % 2)) * board.cell * left, colour)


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
