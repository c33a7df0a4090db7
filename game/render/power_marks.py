"""The pictures of hints and powers on the board."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.render import fonts
from game.render.board import HOLE, BoardGeometry, BoardPicture
from game.render.board_marks import ColumnMark, RingMark
from game.render.canvas import Canvas, Point, square
from game.render.colour import WHITE, Colour, fade, hex_colour
from game.render.fonts import Font
from game.render.strokes import Pen
from game.rules.fourdrop.grid import Cell

GREEN = hex_colour("#2fe07a")
_DEEP_GREEN = hex_colour("#0b7a3d")


@dataclass(frozen=True)
class LabelMark:
    """A tag above a hole, with a pointer down to it."""

    column: int
    row: int
    text: str
    font: Font
    colour: Colour = _DEEP_GREEN
    lift: float = 0.0  # In cells.
    avoids: tuple[Cell, ...] = ()  # It rises above those of them that it would cover.

    def tag(self, board: BoardGeometry) -> FRect:
        size = self.font.size
        tag = FRect(0, 0, fonts.width(self.text, self.font) + size * 1.3, size * 1.9)
        tag.centerx = board.centre(self.column, 0)[0]
        tag.left = min(max(tag.left, board.plate.left), board.plate.right - tag.width)
        reach = tag.width / 2 + size * 0.12 + HOLE * board.cell
        under = [r for c, r in self.avoids if abs(board.centre(c, r)[0] - tag.centerx) < reach]
        row = max([self.row, *under])
        tag.bottom = board.centre(self.column, row + 0.52 + self.lift)[1] - size * 0.45
        return tag

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        (x, y), size = board.centre(self.column, self.row + 0.52), self.font.size
        tag = self.tag(board)
        if y - tag.bottom > size * 0.45 + board.cell / 2:
            for colour, width in ((WHITE, size * 0.4), (self.colour, size * 0.2)):
                canvas.line((x, tag.bottom), (x, y), colour, width)
        pointer = square((x, tag.bottom - size * 0.15), size * 0.42)
        for colour, edge in ((WHITE, size * 0.24), (self.colour, 0.0)):
            canvas.box(pointer.inflate(edge, edge), size * 0.1, colour, angle=math.pi / 4)
            canvas.box(tag.inflate(edge, edge), size * 0.6 + edge / 2, colour)
        canvas.text(self.text, self.font, tag.center, WHITE)


def pulse(time: float) -> float:
    return 0.5 + 0.5 * math.sin(time * 5)


def mark_hint(picture: BoardPicture, column: int, row: int, time: float) -> None:
    band = ColumnMark(column, fade(GREEN, 0.32 + 0.22 * pulse(time)), border=0.9)
    radius = HOLE + 0.02 + 0.05 * pulse(time)
    picture.bands.append((column, band))
    picture.overlays.append(RingMark(column, row, _DEEP_GREEN, radius, 0.13))
    picture.overlays.append(RingMark(column, row, GREEN, radius, 0.08))


@dataclass(frozen=True)
class BadgeMark:
    """An icon on a coloured spot."""

    column: float
    row: float
    icon: str
    colour: Colour
    ink: Colour
    radius: float = 0.3

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        draw_badge(
            canvas,
            board.centre(self.column, self.row),
            self.radius * board.cell,
            self.icon,
            self.colour,
            self.ink,
        )


def draw_badge(
    canvas: Canvas, centre: Point, radius: float, icon: str, colour: Colour, ink: Colour
) -> None:
    canvas.box(
        square(centre, radius), radius, colour, border=WHITE, border_width=max(radius * 0.12, 1)
    )
    canvas.icon(icon, radius * 1.25, centre, ink)


@dataclass(frozen=True)
class FrostMark:
    """Frost over the whole plate. It creeps down from the top, and cracks away."""

    amount: float
    melts: bool = False

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        grown, cracked = (1.0, 1 - self.amount) if self.melts else (self.amount, 0.0)
        shape = (board.cell, 0.36 * board.cell, grown, cracked)
        canvas.quad(Pen("ice"), board.plate, shape, (0.2, 0.75, 0, 0), margin=1)
