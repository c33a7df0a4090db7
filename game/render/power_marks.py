"""The pictures of hints, powers, chips and ice on the board."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.render import fonts
from game.render.board import HOLE, BoardGeometry, BoardPicture, mark
from game.render.board_marks import RING, column_mark, ring_mark
from game.render.canvas import Canvas, Point, centred, square
from game.render.colour import CLEAR, WHITE, Colour, fade, hex_colour
from game.render.easing import bump, clamp, ease_out
from game.render.fonts import Font
from game.render.strokes import Pen
from game.render.typefaces import Family
from game.rules.fourdrop.grid import Cell

GREEN = hex_colour("#2fe07a")
_DEEP_GREEN = hex_colour("#0b7a3d")
MINT = hex_colour("#6dffc0")
_CHIP_RADIUS = 0.235
_BARRED, _SHADE = hex_colour("#ff5470"), hex_colour("#0a1030")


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
        tag.clamp_ip(board.plate)
        reach = tag.width / 2 + size * 0.12 + HOLE * board.cell
        under = [r for c, r in self.avoids if abs(board.centre(c, r)[0] - tag.centerx) < reach]
        row = max([self.row, *under])
        tag.bottom = board.centre(self.column, row + 0.52 + self.lift)[1] - size * 0.45
        return tag

    def __call__(self, canvas: Canvas, board: BoardGeometry) -> None:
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
    band = column_mark(column, fade(GREEN, 0.32 + 0.22 * pulse(time)), border=0.9)
    radius = RING + 0.05 * pulse(time)
    picture.bands.append((column, band))
    picture.overlays.append(ring_mark((column, row), _DEEP_GREEN, radius, 0.13))
    picture.overlays.append(ring_mark((column, row), GREEN, radius, 0.08))


@mark
def frost_mark(canvas: Canvas, board: BoardGeometry, amount: float, melts: bool = False) -> None:
    """Frost over the whole plate. It creeps down from the top, and cracks away."""
    grown, cracked = (1.0, 1 - amount) if melts else (amount, 0.0)
    shape = (board.cell, 0.36 * board.cell, grown, cracked)
    canvas.quad(Pen("ice"), board.plate, shape, (0.2, 0.75, 0, 0), margin=1)


def draw_purse(canvas: Canvas, centre: Point, radius: float, colour: Colour) -> None:
    """A bag, a frame and a clasp. It looks nothing like a chip, which adds more than 1 to it."""
    x, y = centre
    canvas.box(FRect(x - radius, y - radius * 0.2, 2 * radius, radius * 1.15), radius / 2, colour)
    top, reach = y - radius * 0.42, radius * 0.62
    canvas.line((x - reach, top), (x + reach, top), colour, radius * 0.22)
    for shift in (-0.21, 0.21):
        canvas.circle((x + shift * radius, y - radius * 0.75), radius * 0.21, colour)


def draw_chip(
    canvas: Canvas, centre: Point, radius: float, opacity: float = 1, turn: float = 0
) -> None:
    canvas.quad(Pen("chip"), square(centre, radius), (opacity, turn, 0, 0), CLEAR, margin=1)


@mark
def chip_mark(canvas: Canvas, board: BoardGeometry, column: int, row: int) -> None:
    centre, turn = board.centre(column, row), 0.37 * (column + 3 * row)
    draw_chip(canvas, centre, _CHIP_RADIUS * board.cell, turn=turn)


@mark
def gain_mark(
    canvas: Canvas, board: BoardGeometry, at: Point, amount: int, opacity: float = 1.0
) -> None:
    """What a drop adds to the purse."""
    font = Font(Family.ROUND, max(round(board.cell * 0.28), 13))
    tag = centred(board.centre(*at), font.size * 2.04, font.size * 1.44)
    canvas.box(tag, font.size, fade(_SHADE, 0.85 * opacity))
    canvas.text(f"+{amount}", font, tag.center, fade(MINT, opacity))


@mark
def taken_chip_mark(
    canvas: Canvas, board: BoardGeometry, column: int, row: float, amount: int, progress: float
) -> None:
    """A chip that springs out of the hole in which a disc has landed."""
    row, opacity = row + 0.8 * ease_out(progress), clamp(3 - 3 * progress)
    radius = _CHIP_RADIUS * board.cell * (1 + 0.35 * bump(progress))
    draw_chip(canvas, board.centre(column - 0.28, row), radius, opacity, progress * 2)
    gain_mark((column + 0.3, row), amount, opacity)(canvas, board)


@mark
def lost_chip_mark(
    canvas: Canvas, board: BoardGeometry, column: int, row: float, progress: float
) -> None:
    """A chip that a stone has broken. Its halves tumble away, and pay nobody."""
    radius, opacity = _CHIP_RADIUS * board.cell, clamp(2.5 - 2.5 * progress)
    for way in (-1, 1):
        x, y = board.centre(column + way * 0.5 * ease_out(progress), row - 1.2 * progress**2)
        with canvas.clipped(square((x + way * (radius + 1), y), radius + 1)):
            draw_chip(canvas, (x, y), radius, opacity, way * progress)


@mark
def ice_mark(
    canvas: Canvas,
    board: BoardGeometry,
    column: int,
    grown: float = 1.0,
    cracked: float = 0.0,
    way: int = 0,
    opacity: float = 1.0,
) -> None:
    """It grows down from the top, or with a `way` of 1 or -1 to the right or the left."""
    slab = board.column(column).inflate(0.02 * board.cell, 0.22 * board.cell)
    shape = (board.cell, 0.16 * board.cell, grown, cracked)
    canvas.quad(Pen("ice"), slab, shape, (0.38, 0.2, way, 1 - opacity), margin=1)


@mark
def barred_mark(canvas: Canvas, board: BoardGeometry, column: int, row: int) -> None:
    """A ring with a stroke through it."""
    (x, y), radius = board.centre(column, row), (HOLE - 0.09) * board.cell
    canvas.circle((x, y), HOLE * board.cell, fade(_SHADE, 0.55))
    reach = radius * 0.7
    for colour, width in ((WHITE, 0.1 * board.cell), (_BARRED, 0.06 * board.cell)):
        canvas.ring((x, y), radius, colour, width)
        canvas.line((x - reach, y - reach), (x + reach, y + reach), colour, width)
