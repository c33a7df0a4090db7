"""Things drawn over the board's plate."""

from game.render.board import DISC_COLOURS, HOLE, BoardGeometry, BoardPicture, Disc, colour_of, mark
from game.render.canvas import Canvas, Point, centred, on_circle
from game.render.colour import WHITE, Colour, fade, hex_colour, light
from game.render.easing import clamp, ease_out
from game.render.fonts import Font
from game.render.typefaces import Family
from game.rules.fourdrop.grid import Grid
from game.rules.side import Side

RING, RING_WIDTH = HOLE + 0.02, 0.075  # Of a ring that lies close around its hole, in cells.
_SHARDS = 14


@mark
def ring_mark(
    canvas: Canvas, board: BoardGeometry, hole: Point, colour: Colour, radius: float, width: float
) -> None:
    """A ring around a hole."""
    width = max(width * board.cell, 1.5)
    canvas.ring(board.centre(*hole), radius * board.cell, colour, width)


@mark
def column_mark(
    canvas: Canvas, board: BoardGeometry, column: float, colour: Colour, border: float = 0.0
) -> None:
    """A translucent band over a whole column."""
    band = board.column(column).inflate(-0.03 * board.cell, 0.08 * board.cell)
    edge = fade(colour, border / max(colour[3], 0.01))
    width = max(0.035 * board.cell, 1.5) if border else 0
    canvas.box(band, 0.3 * board.cell, colour, border=edge, border_width=width)


@mark
def last_move_mark(canvas: Canvas, board: BoardGeometry, column: int, row: int) -> None:
    centre = board.centre(column, row)
    canvas.circle(centre, 0.075 * board.cell, hex_colour("#10244f88"))
    canvas.circle(centre, 0.055 * board.cell, WHITE)


@mark
def last_pop_mark(canvas: Canvas, board: BoardGeometry, column: int) -> None:
    """An arrowhead on the frame, where a disc has left the board."""
    tip = board.centre(column, -0.63)
    for colour, width in ((hex_colour("#10244f88"), 0.09), (WHITE, 0.05)):
        for wing in (-0.13, 0.13):
            canvas.line(board.centre(column + wing, -0.51), tip, colour, width * board.cell)


@mark
def burst_mark(canvas: Canvas, board: BoardGeometry, disc: Disc, progress: float) -> None:
    """A popped disc flying apart."""
    centre = board.centre(disc.column, disc.row)
    flown, left = ease_out(progress), clamp(2 - 2 * progress)
    wave = fade(WHITE, clamp(1 - progress * 1.4))
    canvas.ring(centre, (HOLE + 0.6 * flown) * board.cell, wave, 0.09 * board.cell * left)
    for shard in range(_SHARDS):
        reach = (0.3 + flown * (0.7 + 0.25 * (shard % 3))) * board.cell
        at = on_circle(centre, reach, shard / _SHARDS)
        colour = colour_of(disc.side) if shard % 3 else WHITE
        canvas.circle(at, (0.06 + 0.04 * (shard % 2)) * board.cell * left, colour)


@mark
def row_band(canvas: Canvas, board: BoardGeometry, row: int) -> None:
    cell, colour = board.cell, DISC_COLOURS[Side.RED][0]
    middle = (board.area.centerx, board.centre(0, row)[1])
    band = centred(middle, (board.grid.columns + 0.1) * cell, 0.94 * cell)
    edge = max(0.03 * cell, 1)
    canvas.box(band, 0.3 * cell, fade(colour, 0.14), border=colour, border_width=edge)


@mark
def number_mark(
    canvas: Canvas, board: BoardGeometry, at: Point, number: int, colour: Colour, size: float = 0.3
) -> None:
    """A number at a place on the board, or just outside it. Its `size` is in cells."""
    font = Font(Family.ROUND, max(round(board.cell * size), 13))
    canvas.text(str(number), font, board.centre(*at), colour)


def shade_odd_rows(picture: BoardPicture, grid: Grid) -> None:
    picture.overlays += [row_band(row) for row in range(0, grid.rows, 2)]


def add_glowing_ring(
    picture: BoardPicture, hole: Point, colour: Colour, radius: float, width: float = RING_WIDTH
) -> None:
    picture.overlays.append(ring_mark(hole, colour, radius, width))
    picture.lights.append(ring_mark(hole, light(colour, 0.45), radius, width))
