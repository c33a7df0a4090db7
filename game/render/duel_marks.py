"""Chips, ice, and the holes that a power may not take."""

from dataclasses import dataclass

from game.render.board import HOLE, BoardGeometry
from game.render.canvas import Canvas, Point, square
from game.render.colour import CLEAR, WHITE, Colour, fade, hex_colour
from game.render.easing import bump, clamp, ease_out
from game.render.fonts import Font
from game.render.strokes import Pen
from game.render.typefaces import Family

MINT = hex_colour("#6dffc0")
_CHIP_RADIUS = 0.235
_BARRED, _SHADE = hex_colour("#ff5470"), hex_colour("#0a1030")


def draw_chip(
    canvas: Canvas, centre: Point, radius: float, opacity: float = 1, turn: float = 0
) -> None:
    canvas.quad(Pen("chip"), square(centre, radius), (opacity, turn, 0, 0), CLEAR, margin=1)


@dataclass(frozen=True)
class ChipMark:
    column: int
    row: int

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        centre, turn = board.centre(self.column, self.row), 0.37 * (self.column + 3 * self.row)
        draw_chip(canvas, centre, _CHIP_RADIUS * board.cell, turn=turn)


@dataclass(frozen=True)
class GainMark:
    """What a drop adds to the purse."""

    column: float
    row: float
    amount: int
    opacity: float = 1.0

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        font = Font(Family.ROUND, max(round(board.cell * 0.28), 13))
        tag = square(board.centre(self.column, self.row), font.size * 0.72).inflate(
            font.size * 0.6, 0
        )
        canvas.box(tag, font.size, fade(_SHADE, 0.85 * self.opacity))
        canvas.text(f"+{self.amount}", font, tag.center, fade(MINT, self.opacity))


@dataclass(frozen=True)
class TakenChipMark:
    """A chip that springs out of the hole in which a disc has landed."""

    column: int
    row: int
    amount: int
    progress: float

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        row, opacity = self.row + 0.8 * ease_out(self.progress), clamp(3 - 3 * self.progress)
        radius = _CHIP_RADIUS * board.cell * (1 + 0.35 * bump(self.progress))
        draw_chip(canvas, board.centre(self.column - 0.28, row), radius, opacity, self.progress * 2)
        GainMark(self.column + 0.3, row, self.amount, opacity)(canvas, board, emissive)


@dataclass(frozen=True)
class IceMark:
    column: int
    grown: float = 1.0
    cracked: float = 0.0

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        slab = board.column(self.column).inflate(0.02 * board.cell, 0.22 * board.cell)
        shape = (board.cell, 0.16 * board.cell, self.grown, self.cracked)
        canvas.quad(Pen("ice"), slab, shape, (0.38, 0.2, 0, 0), margin=1)


@dataclass(frozen=True)
class BarredMark:
    """A ring with a stroke through it."""

    column: int
    row: int
    colour: Colour = _BARRED

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        (x, y), radius = board.centre(self.column, self.row), (HOLE - 0.09) * board.cell
        canvas.circle((x, y), HOLE * board.cell, fade(_SHADE, 0.55))
        reach = radius * 0.7
        for colour, width in ((WHITE, 0.1 * board.cell), (self.colour, 0.06 * board.cell)):
            canvas.ring((x, y), radius, colour, width)
            canvas.line((x - reach, y - reach), (x + reach, y + reach), colour, width)
