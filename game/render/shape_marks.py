"""The marks of unusual winning shapes, which are shown to both sides at all times."""

from pygame import Vector2

from game.render.board import DISC_COLOURS, HOLE, BoardGeometry, BoardPicture, mark
from game.render.canvas import Canvas, on_circle, square
from game.render.colour import WHITE, Colour, fade, hex_colour, light, mix
from game.render.easing import clamp
from game.render.threat_marks import Stroke, strokes_of
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.threats import unusual_threats
from game.rules.side import Side

_SHADE = hex_colour("#0a1030")
_DASHES = 10
_MOST_TRACED = 2  # With more threats than these, only the urgent ones are traced.
_TRACE_DELAY, _TRACE_SECONDS = 0.2, 0.7
_CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def _ink(side: Side) -> Colour:
    return mix(DISC_COLOURS[side][0], WHITE, 0.3)


@mark
def hole_mark(canvas: Canvas, board: BoardGeometry, side: Side, hole: Cell, is_due: bool) -> None:
    """A dashed ring for Red and four corners for Yellow. It is bolder once a drop can reach it."""
    centre, cell = Vector2(board.centre(*hole)), board.cell
    if side is Side.RED:
        turns = ((dash / _DASHES, (dash + 0.45) / _DASHES) for dash in range(_DASHES))
        lines = [[on_circle(centre, (HOLE - 0.045) * cell, at) for at in ends] for ends in turns]
    else:
        tips = ((x, y, centre + Vector2(x, y) * 0.41 * cell) for x, y in _CORNERS)
        arms = ((tip, arm) for x, y, tip in tips for arm in (Vector2(x, 0), Vector2(0, y)))
        lines = [[tip, tip - arm * 0.2 * cell] for tip, arm in arms]
    width = max((0.07 if is_due else 0.04) * cell, 2)
    if is_due:
        canvas.pool(square(centre, 0.6 * cell), light(DISC_COLOURS[side][0], 0.45))
    for colour, edge in ((fade(_SHADE, 0.8), 2.0), (_ink(side), 0.0)):
        for start, end in lines:
            canvas.line(start, end, colour, width + edge)


@mark
def trace_mark(
    canvas: Canvas, board: BoardGeometry, strokes: tuple[Stroke, ...], colour: Colour, width: float
) -> None:
    """Its `width` is in cells."""
    thick = max(width * board.cell, 1.5)
    for ink, edge in ((fade(_SHADE, 0.5 * colour[3]), 2.0), (colour, 0.0)):
        for start, end in strokes:
            canvas.line(board.centre(*start), board.centre(*end), ink, thick + edge)


def trace_shape(picture: BoardPicture, position: Position, side: Side, shape: int) -> None:
    """Faintly, as one that is threatened."""
    strokes = tuple(strokes_of(position.grid, shape, position.variant.of(side).wraps))
    picture.overlays.append(trace_mark(strokes, mix(_ink(side), WHITE, 0.45), 0.028))


def mark_threats(picture: BoardPicture, position: Position, aimed: int | None = None) -> None:
    """Every hole that would complete an unusual shape, for either side."""
    threats = unusual_threats(position)
    for each in threats:
        if len(threats) <= _MOST_TRACED or each.hole & position.landings or each.column == aimed:
            trace_shape(picture, position, each.side, each.shape)
    holes = (hole_mark(t.side, t.cell, bool(t.hole & position.landings)) for t in threats)
    picture.overlays += dict.fromkeys(holes)


def trace_win(picture: BoardPicture, position: Position, seconds: float) -> None:
    """A light runs along the winning shapes, from the moment at which the last disc landed."""
    if not position.outcome or not (side := position.outcome.winner):
        return
    rules, progress = position.variant.of(side), (seconds - _TRACE_DELAY) / _TRACE_SECONDS
    for shape in position.shapes_of(side):
        strokes = strokes_of(position.grid, shape, rules.wraps)
        shares = (clamp(progress * len(strokes) - index) for index in range(len(strokes)))
        drawn = tuple(
            ((a, b), (a + (c - a) * share, b + (d - b) * share))
            for ((a, b), (c, d)), share in zip(strokes, shares, strict=True)
            if share
        )
        picture.overlays.append(trace_mark(drawn, WHITE, 0.085))
        picture.lights.append(trace_mark(drawn, light(_ink(side)), 0.16))


def mark_shapes(
    picture: BoardPicture, position: Position, since_landing: float, aimed: int | None = None
) -> None:
    """All that a board with charms shows of its shapes."""
    if position.outcome:
        trace_win(picture, position, since_landing)
    else:
        mark_threats(picture, position, aimed)
