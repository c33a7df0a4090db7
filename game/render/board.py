"""Draws a Four Drop board and its discs."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Concatenate, Self

from pygame import FRect

from game.match.pace import drop_row
from game.render.bloom import add_bloom
from game.render.canvas import AnyRect, Canvas, P, Point, centred, remembered
from game.render.colour import CLEAR, Colour, fade, hex_colour, light
from game.render.looks import TOY, Look
from game.render.strokes import Pen
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import CLASSIC
from game.rules.side import Side
from game.system.data import Record

HOLE = 0.395  # Radius of a hole and of a disc, in cells.
_FRAME = 0.19  # Plate around the grid, in cells.
_CORNER = 0.36
_PALE_HOLES = hex_colour("#bccfee")

DISC_COLOURS = TOY.discs  # For marks that stand for a side, whatever the set.
_STONE_GREY = hex_colour("#9a9ca4")


def colour_of(side: Side | None) -> Colour:
    return DISC_COLOURS[side][0] if side else _STONE_GREY


def _full_height(grid: Grid) -> float:
    """In cells, up to the top of the preview disc."""
    return drop_row(grid) + 0.5 + HOLE + 0.03


@dataclass(frozen=True)
class BoardGeometry:
    left: float  # Of the grid.
    bottom: float
    cell: float
    grid: Grid = CLASSIC.grid

    @classmethod
    def fit(cls, rect: AnyRect, headroom: bool = True, grid: Grid = CLASSIC.grid) -> Self:
        """The largest board inside `rect`, with or without room above for the preview disc."""
        across = grid.columns + 2 * _FRAME
        down = _FRAME + (_full_height(grid) if headroom else grid.rows + _FRAME)
        cell = max(math.floor(min(rect.width / across, rect.height / down)), 1)
        left = rect.left + (rect.width - grid.columns * cell) / 2
        bottom = rect.top + (rect.height + down * cell) / 2 - _FRAME * cell
        return cls(round(left), round(bottom), cell, grid)

    @property
    def area(self) -> FRect:
        """Of the cells, without the frame."""
        width, height = self.grid.columns * self.cell, self.grid.rows * self.cell
        return FRect(self.left, self.bottom - height, width, height)

    @property
    def plate(self) -> FRect:
        frame = 2 * round(_FRAME * self.cell)
        return self.area.inflate(frame, frame)

    def centre(self, column: float, row: float) -> Point:
        return (self.left + (column + 0.5) * self.cell, self.bottom - (row + 0.5) * self.cell)

    def column(self, column: float, headroom: bool = False) -> FRect:
        height = (_full_height(self.grid) if headroom else self.grid.rows) * self.cell
        return FRect(self.left + column * self.cell, self.bottom - height, self.cell, height)


@dataclass(frozen=True, slots=True)
class Disc:
    side: Side | None  # A stone is nobody's.
    column: float
    row: float
    opacity: float = 1.0
    brightness: float = 0.0  # At 1 it is lit up.
    size: float = 1.0
    width: float = 1.0  # Narrows while the disc flips.


Mark = Callable[[Canvas, BoardGeometry], None]


class _BoundMark(Record, frozen=True):
    draw: Callable[..., None]
    args: tuple[object, ...]
    named: tuple[tuple[str, object], ...]

    def __call__(self, canvas: Canvas, board: BoardGeometry) -> None:
        self.draw(canvas, board, *self.args, **dict(self.named))


def mark(draw: Callable[Concatenate[Canvas, BoardGeometry, P], None]) -> Callable[P, Mark]:
    """Lets a drawing be called without a canvas and a board, to give a mark that compares."""
    return lambda *args, **named: _BoundMark(draw, args, tuple(named.items()))


@dataclass
class BoardPicture:
    discs: list[Disc] = field(default_factory=list)  # At rest, behind the plate.
    moving: list[Disc] = field(default_factory=list)  # Also behind the plate.
    front: list[Disc] = field(default_factory=list)
    preview: list[Disc] = field(default_factory=list)
    symbols: bool = False
    look: Look = TOY
    reflects: bool = False  # It stands on the parlor's counter.
    behind: list[Mark] = field(default_factory=list)  # In the holes, under any disc.
    bands: list[tuple[float, Mark]] = field(default_factory=list)  # By column; they tint no disc.
    overlays: list[Mark] = field(default_factory=list)  # Over the plate.
    lights: list[Mark] = field(default_factory=list)  # Only their glow is seen.
    labels: list[Mark] = field(default_factory=list)  # Over everything else.


@lru_cache(maxsize=32)
def discs_of(position: Position) -> tuple[Disc, ...]:
    cells = position.grid.cells_of(position.taken)
    return tuple(Disc(position.at(*cell), *cell) for cell in cells)


def draw_disc(
    canvas: Canvas,
    disc: Disc,
    centre: Point,
    radius: float,
    symbol: bool,
    emissive: bool = False,
    look: Look = TOY,
) -> None:
    diameter = 2 * radius * disc.size
    rect = centred(centre, diameter * max(disc.width, 0.04), diameter)
    if not disc.side:
        if not emissive:  # Its shape goes by its column, which no fall changes.
            state = (disc.opacity, disc.brightness, round(disc.column), 0)
            canvas.quad(Pen("stone"), rect, state, CLEAR, margin=1)
        return
    shape = (1 if disc.side is Side.RED else 2) if symbol else 0
    state = (disc.opacity, disc.brightness, shape, emissive)
    lit, shaded, outline = look.discs[disc.side]
    canvas.quad(look.disc, rect, (*lit[:3], look.glow), shaded, outline, state, margin=1)


def draw_halo(canvas: Canvas, rect: AnyRect, corner: float, colour: Colour, spread: float) -> None:
    """Light around something that is drawn next."""
    canvas.box(rect, corner, colour, softness=spread, hidden=rect.inflate(-corner, -corner))


@remembered
def draw_tube_halo(canvas: Canvas, board: BoardGeometry, colour: Colour) -> None:
    for spread, strength in ((0.9, 0.55), (0.22, 0.9)):
        draw_halo(
            canvas, board.plate, _CORNER * board.cell, fade(colour, strength), spread * board.cell
        )


@remembered
def _draw_back(
    canvas: Canvas, look: Look, board: BoardGeometry, holes: Colour, shadow: Colour
) -> None:
    cell, plate, corner = board.cell, board.plate, _CORNER * board.cell
    if not look.halo or holes != CLEAR:
        canvas.shadow(plate, corner, shadow, cell * 0.42)
    if look.halo:
        draw_tube_halo(canvas, board, light(look.light, look.halo))
    if look.holes:
        # Only the parlor's wall is dark enough to show through.
        canvas.box(
            plate.inflate(-2, -2), corner, look.holes if holes == CLEAR else (*look.holes[:3], 1.0)
        )
    else:
        with canvas.clipped(board.area):
            canvas.clear(_PALE_HOLES if holes == CLEAR else holes)


def _draw_reflections(canvas: Canvas, picture: BoardPicture, board: BoardGeometry) -> None:
    """The lowest discs, as smears in the counter's polish."""
    cell, edge = board.cell, board.plate.bottom
    with canvas.clipped(FRect(board.left, edge, board.area.width, 1.3 * cell)):
        for disc in (disc for disc in picture.discs if disc.row == 0):
            smear = FRect(board.left + disc.column * cell, edge - 0.45 * cell, cell, 1.7 * cell)
            colour = picture.look.discs[disc.side][0] if disc.side else _STONE_GREY
            canvas.pool(smear, light(colour, 0.24 * disc.opacity))


def _stacks(picture: BoardPicture, board: BoardGeometry) -> list[FRect]:
    """The filled part of each column, beyond which the discs' faint glow does not show."""
    heights: dict[float, float] = {}
    for disc in picture.discs:  # The highlight is at the upper left, so it glows that way.
        for column in {disc.column, max(disc.column - 1, 0)}:
            heights[column] = max(heights.get(column, 0), min(disc.row + 1.3, board.grid.rows))
    tops = ((board.column(column), height * board.cell) for column, height in heights.items())
    return [FRect(whole.left, whole.bottom - tall, whole.width, tall) for whole, tall in tops]


def draw_board(
    canvas: Canvas,
    picture: BoardPicture,
    board: BoardGeometry,
    holes: Colour,
    shadow: Colour,
    bloom: str | None = "board",
) -> None:
    """`holes` is the theme's colour for them, which is clear in the parlor.

    `bloom` names the blur chain to use; a thumbnail does without.
    """

    def draw_discs(discs: list[Disc], emissive: bool = False) -> None:
        for disc in discs:
            centre = board.centre(disc.column, disc.row)
            draw_disc(canvas, disc, centre, HOLE * cell + 0.5, picture.symbols, emissive, look)

    def draw_marks(marks: list[Mark]) -> None:
        for draw in marks:
            draw(canvas, board)

    def draw_emissive() -> None:
        draw_discs(picture.discs, emissive=True)
        draw_marks(picture.lights)

    def draw_glow(name: str) -> None:
        content = (board, look, *picture.discs, *picture.lights)
        parts = None if picture.lights or look.glow else _stacks(picture, board)
        add_bloom(canvas, name, plate, cell / 26, draw_emissive, 0.5, content, parts)

    cell, plate, look = board.cell, board.plate, picture.look
    at_rest = (board, look, picture.symbols, *picture.discs)
    _draw_back(canvas, look, board, holes, shadow)
    if picture.reflects:
        canvas.remembered(
            ("reflections", at_rest), lambda: _draw_reflections(canvas, picture, board)
        )
    draw_marks(picture.behind)
    canvas.remembered(("discs", at_rest), lambda: draw_discs(picture.discs))
    draw_discs(picture.moving)
    canvas.quad(
        look.plate, plate, (cell, 1 / cell, board.grid.columns, board.grid.rows), CLEAR, margin=1
    )
    for column, band in picture.bands:
        band(canvas, board)
        draw_discs([disc for disc in picture.discs if abs(disc.column - column) < 0.9])
    draw_marks(picture.overlays)
    if bloom and picture.discs and picture.lights:
        draw_glow(bloom)
    elif bloom and picture.discs:
        canvas.remembered(("glow", bloom, at_rest), partial(draw_glow, bloom))
    draw_discs(picture.front + picture.preview)
    canvas.end_layer()
    draw_marks(picture.labels)
    canvas.end_layer()
