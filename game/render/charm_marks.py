"""The pictures of what charms bring to the board: the anvil, the trapdoor, dust and Skates."""

import math

from pygame import Vector2

from game.render.board import BoardGeometry, colour_of, mark
from game.render.canvas import Canvas, Point, square
from game.render.colour import WHITE, Colour, fade, hex_colour
from game.render.easing import clamp, ease_out
from game.render.strokes import Pen
from game.rules.side import Side

DUST = hex_colour("#c9ccd6")
_ANVIL = 0.68  # Half its width, in cells.
_BRASS, _SHADE = hex_colour("#ffb13d"), hex_colour("#0a1030")
_SKATE = hex_colour("#0b5f9e")
_SPRAYED = 6  # Bits on each side.


@mark
def anvil_mark(
    canvas: Canvas,
    board: BoardGeometry,
    foot: Point,
    side: Side,
    opacity: float = 1.0,
    size: float = 1.0,
) -> None:
    (x, y), half = board.centre(*foot), _ANVIL * size * board.cell
    rect = square((x - 0.1 * half, y - half), half)
    canvas.quad(Pen("anvil"), rect, (opacity, 0, 0, 0), colour_of(side), margin=3)


@mark
def spray_mark(
    canvas: Canvas, board: BoardGeometry, at: Point, colour: Colour, progress: float, reach: float
) -> None:
    """Bits that a weight has squeezed out to either side. They fly `reach` cells, and sink."""
    flown, left = ease_out(progress), clamp(2 - 2 * progress)
    for bit in range(_SPRAYED):
        across = 0.3 + reach * flown * (0.4 + 0.12 * bit)
        up = reach * flown * 0.16 * (bit * 2 % 5) - 0.5 * reach * progress**2
        radius = (0.045 + 0.02 * (bit % 3)) * board.cell * left
        for way in (-1, 1):
            rect = square(board.centre(at[0] + way * across, at[1] + up), radius)
            canvas.box(rect, radius * 0.4, colour, angle=way * (bit + 5 * progress))


@mark
def trapdoor_mark(canvas: Canvas, board: BoardGeometry, column: int, opened: float) -> None:
    """Two leaves in the frame under a column, which swing down."""
    cell, (_x, y) = board.cell, board.centre(column, -0.6)
    hinges = {way: Vector2(board.centre(column - 0.46 * way, 0)[0], y) for way in (1, -1)}
    canvas.line(hinges[1], hinges[-1], _SHADE, 0.2 * cell)
    turn = opened * math.pi * 0.56
    for way, hinge in hinges.items():
        tip = hinge + Vector2(way * math.cos(turn), math.sin(turn)) * 0.39 * cell
        canvas.line(hinge, tip, _SHADE, 0.17 * cell)
        canvas.line(hinge, tip, _BRASS, 0.11 * cell)
        canvas.circle(hinge, 0.03 * cell, _SHADE)


@mark
def skates_mark(
    canvas: Canvas, board: BoardGeometry, column: int, row: int, opacity: float = 1.0
) -> None:
    """In the hole of an iced column that the side to move can still reach."""
    centre, size, rim = board.centre(column, row), 0.27 * board.cell, fade(WHITE, opacity)
    width = max(size * 0.12, 1)
    canvas.box(square(centre, size), size, fade(_SKATE, opacity), border=rim, border_width=width)
    canvas.icon("skate", size * 1.35, centre, rim)
