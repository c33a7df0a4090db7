"""Threats and lines of play that are drawn over a position, to show why a move matters."""

import math
from collections.abc import Iterable
from itertools import combinations, pairwise

from pygame import Vector2

from game.render import fonts
from game.render.board import DISC_COLOURS, HOLE, BoardGeometry, BoardPicture, Disc, discs_of, mark
from game.render.canvas import Canvas, Point, centred, on_circle, square
from game.render.colour import CLEAR, WHITE, fade, hex_colour, mix
from game.render.easing import clamp, ease_out
from game.render.fonts import Font
from game.rules.fourdrop.grid import Cell, Grid
from game.rules.fourdrop.moves import Line, touched_row
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.shapes import is_straight
from game.rules.fourdrop.threats import Threat, threats_in
from game.rules.fourdrop.variant import Effect
from game.rules.side import Side

_NAVY, _SHADE = hex_colour("#10244f"), hex_colour("#0a1030")
_DOTS = 12
_PAST_THE_EDGE = 0.66  # How far a wrapped line runs on from its last hole, in columns.
_WIDE_GAP = 3  # Between two holes, in columns.

Stroke = tuple[Point, Point]


def _strokes(cells: list[Cell]) -> list[Stroke]:
    """One along a straight shape. In any other, two cells are joined unless a third is nearer."""
    if is_straight(cells):
        return [(cells[0], cells[-1])]
    return [
        stroke
        for a, b in combinations(cells, 2)
        if all(max(math.dist(a, c), math.dist(b, c)) >= math.dist(a, b) for c in cells)
        for stroke in _joined(a, b)
    ]


def _joined(a: Cell, b: Cell) -> list[Stroke]:
    """Over a wide gap in a row it arches, so that the holes there are not taken for the shape's."""
    (left, row), (right, other_row) = a, b
    if row != other_row or right - left < _WIDE_GAP:
        return [(a, b)]
    return list(pairwise([a, (left + 0.6, row + 0.5), (right - 0.6, row + 0.5), b]))


def _unwrapped(grid: Grid, shape: int) -> list[Cell] | None:
    """The holes of a line that wraps around the sides, as if the board went on to the right."""
    cells = list(grid.cells_of(shape))
    for count in range(1, len(cells)):
        line = [*cells[count:], *((column + grid.columns, row) for column, row in cells[:count])]
        if is_straight(line):
            return line
    return None


def strokes_of(grid: Grid, shape: int, wraps: bool = True) -> list[Stroke]:
    """A wrapped line has two: one leaves by the right side, and one enters by the left."""
    if not wraps or not (line := _unwrapped(grid, shape)):
        return _strokes(list(grid.cells_of(shape)))
    (first, low), (last, high), width = line[0], line[-1], grid.columns

    def at(column: float, back: int = 0) -> Point:
        return (column - back, low + (high - low) * (column - first) / (last - first))

    leaving = (at(first), at(width - 1 + _PAST_THE_EDGE))
    return [leaving, (at(width - _PAST_THE_EDGE, width), at(last, width))]


@mark
def threat_ring(canvas: Canvas, board: BoardGeometry, side: Side, hole: Cell) -> None:
    """A hole that would win. Red's ring is round and Yellow's square, so both can show."""
    centre, cell, is_red = board.centre(*hole), board.cell, side is Side.RED
    radius = (HOLE - 0.04 if is_red else 0.23) * cell
    corner = radius if is_red else 0.08 * cell
    for colour, width in ((_SHADE, 0.13 * cell), (DISC_COLOURS[side][0], 0.08 * cell)):
        canvas.outline(square(centre, radius + width / 2), corner + width / 2, colour, width)


@mark
def threat_lines(canvas: Canvas, board: BoardGeometry, threats: tuple[Threat, ...]) -> None:
    strokes = ((each.side, ends) for each in threats for ends in strokes_of(each.grid, each.shape))
    lines = [(side, [board.centre(*end) for end in ends]) for side, ends in strokes]
    for _side, (start, end) in lines:  # The edges go first, so that lines join cleanly.
        canvas.line(start, end, fade(_SHADE, 0.7), 0.13 * board.cell)
    for side, (start, end) in lines:
        core = mix(DISC_COLOURS[side][0], WHITE, 0.72)
        canvas.line(start, end, core, max(0.075 * board.cell, 1.5))


@mark
def shape_mark(
    canvas: Canvas,
    board: BoardGeometry,
    shape: int,
    side: Side,
    made: bool = False,
    opacity: float = 1.0,
) -> None:
    """A loop around a line, or linked rings on another shape. A threatened one is thin."""
    cells = list(board.grid.cells_of(shape))
    core = max(board.cell * (0.06 if made else 0.035), 2)
    casing = max(board.cell * 0.018, 1)
    colour = WHITE if made else DISC_COLOURS[side][0]
    for ink, width in ((_NAVY, core + 2 * casing), (colour, core)):
        edge, radius = fade(ink, opacity), board.cell * 0.47
        for ends in strokes_of(board.grid, shape):
            first, last = (Vector2(board.centre(*end)) for end in ends)
            if is_straight(cells):
                across, angle = 2 * radius + width, math.atan2(*(last - first).yx)
                loop = centred((first + last) / 2, first.distance_to(last) + across, across)
                canvas.box(loop, across, CLEAR, border=edge, border_width=width, angle=angle)
            else:
                start = first.move_towards(last, radius * (ends[0] in cells))
                end = last.move_towards(first, radius * (ends[1] in cells))
                canvas.line(start, end, edge, width)
        for cell in () if is_straight(cells) else cells:
            canvas.ring(board.centre(*cell), radius, edge, width)


@mark
def wanted_mark(canvas: Canvas, board: BoardGeometry, column: int, row: int, side: Side) -> None:
    """A dotted disc in a hole that a side needs."""
    centre, colour = board.centre(column, row), DISC_COLOURS[side][1]
    for dot in range(_DOTS):
        at = on_circle(centre, board.cell * HOLE * 0.66, dot / _DOTS)
        canvas.circle(at, max(board.cell * 0.042, 1.5), colour)


@mark
def ply_mark(
    canvas: Canvas, board: BoardGeometry, column: int, row: int, number: int, side: Side, font: Font
) -> None:
    """A move's number, on its disc."""
    centre = board.centre(column, row)
    lit, shaded, _outline = DISC_COLOURS[side]
    spot, ink = (shaded, WHITE) if side is Side.RED else (lit, _NAVY)
    canvas.circle(centre, max(font.size * 0.62, board.cell * 0.21), spot)
    canvas.text(str(number), font, centre, ink)


@mark
def pop_mark(
    canvas: Canvas, board: BoardGeometry, at: Point, side: Side, ply: tuple[int, Font] | None = None
) -> None:
    """An arrow down, on a badge in the colour of the side that pops. It may have a number."""
    (x, y), size = board.centre(*at), max(ply[1].size * 0.62 if ply else 0, board.cell * 0.21)
    lit, shaded, _outline = DISC_COLOURS[side]
    spot, ink = (shaded, WHITE) if side is Side.RED else (lit, _NAVY)
    length = ply[1].size * 0.7 if ply else size * 1.1
    written = fonts.width(str(ply[0]), ply[1]) if ply else 0
    badge = centred((x, y), 2 * size + written, 2 * size)
    canvas.box(badge, size, spot, border=ink, border_width=max(size * 0.1, 1))
    if ply:
        canvas.text(str(ply[0]), ply[1], (x - length * 0.5, y), ink)
    tip = Vector2(x + written * 0.65, y + length / 2)
    for back in ((0, -1), (-0.4, -0.45), (0.4, -0.45)):
        canvas.line(tip + Vector2(back) * length, tip, ink, max(length * 0.16, 1.5))


def ring_threats(picture: BoardPicture, position: Position) -> None:
    rings = (threat_ring(threat.side, threat.cell) for threat in threats_in(position))
    picture.overlays += dict.fromkeys(rings)


def draw_threats(picture: BoardPicture, position: Position) -> None:
    """The rings, each with a stroke through the discs that it belongs to."""
    picture.overlays.append(threat_lines(tuple(threats_in(position))))
    ring_threats(picture, position)


def show_threats(picture: BoardPicture, threats: Iterable[Threat], filled: int = 0) -> None:
    """`filled` has the holes in which something else is drawn."""
    for threat in threats:
        picture.labels.append(shape_mark(threat.shape, threat.side))
        for cell in threat.grid.cells_of(threat.shape & ~filled):
            picture.labels.append(wanted_mark(*cell, threat.side))


def show_line(picture: BoardPicture, line: Line, font: Font, shown: float = math.inf) -> None:
    """The first `shown` moves of a line that was never played, as numbered ghosts."""
    latest: dict[Cell, int] = {}  # A power can use a hole again.
    pops: dict[int, int] = {}  # By column, the last ply that made it fall.
    crushed: list[int] = []
    now = line.start
    for ply, move in enumerate(line.moves):
        if ply >= shown:
            break
        now = line.positions[ply + 1]
        if move.effect is Effect.PULL:
            fallen = {(c, row - (c == move.column)): at for (c, row), at in latest.items()}
            latest = {cell: at for cell, at in fallen.items() if cell[1] >= 0}
            pops[move.column] = ply
        elif move.effect is Effect.CRUSH:
            latest = {cell: at for cell, at in latest.items() if cell[0] != move.column}
            latest[move.column, 0] = ply
            crushed.append(move.column)
        else:
            latest[move.column, touched_row(line.positions[ply], move)] = ply
    for column in (*pops, *crushed):
        show_column(picture, now, column)
    picture.discs = [disc for disc in picture.discs if (disc.column, disc.row) not in latest]
    picture.front = [disc for disc in picture.front if (disc.column, disc.row) not in latest]
    for cell, ply in latest.items():
        side, grown = line.positions[ply].turn, ease_out(clamp(2 * (shown - ply)))
        if now.taken & now.grid.bit(*cell):
            picture.front.append(
                Disc(now.at(*cell), *cell, opacity=0.55 * grown, size=0.86 * grown)
            )
        picture.labels.append(ply_mark(*cell, ply + 1, side, font))
    for column, ply in pops.items():
        at = (column - 0.3, 0.4) if (column, 0) in latest else (column, 0)
        picture.labels.append(pop_mark(at, line.positions[ply].turn, (ply + 1, font)))


def show_column(picture: BoardPicture, position: Position, column: int) -> None:
    """Replace one column's discs by those that it has in the position."""
    picture.front = [disc for disc in picture.front if disc.column != column]
    picture.discs = [disc for disc in picture.discs if disc.column != column]
    picture.discs += [disc for disc in discs_of(position) if disc.column == column]
