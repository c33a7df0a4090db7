"""Threats, rows and numbers, drawn on the board to show an idea."""

from dataclasses import dataclass

from pygame import FRect

from game.render.board import DISC_COLOURS, HOLE, BoardGeometry, BoardPicture
from game.render.canvas import Canvas, square
from game.render.colour import WHITE, Colour, fade, hex_colour, mix
from game.render.fonts import Family, Font
from game.rules.bitboard import COLUMNS, ROWS, Cell
from game.rules.board import Position, Side
from game.rules.threats import Threat, threats_in

_SHADE = hex_colour("#0a1030")


@dataclass(frozen=True)
class ThreatRing:
    """A hole that would make four. Red's ring is round and Yellow's square, so both can show."""

    side: Side
    hole: Cell

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        centre, cell, is_red = board.centre(*self.hole), board.cell, self.side is Side.RED
        radius = (HOLE - 0.04 if is_red else 0.23) * cell
        corner = radius if is_red else 0.08 * cell
        for colour, width in ((_SHADE, 0.13 * cell), (DISC_COLOURS[self.side][0], 0.08 * cell)):
            canvas.outline(square(centre, radius + width / 2), corner + width / 2, colour, width)


@dataclass(frozen=True)
class ThreatLines:
    threats: tuple[Threat, ...]

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        lines = [(each.side, [board.centre(*end) for end in each.ends]) for each in self.threats]
        for _side, (start, end) in lines:  # The edges go first, so that lines join cleanly.
            canvas.line(start, end, fade(_SHADE, 0.7), 0.13 * board.cell)
        for side, (start, end) in lines:
            core = mix(DISC_COLOURS[side][0], WHITE, 0.72)
            canvas.line(start, end, core, max(0.075 * board.cell, 1.5))


@dataclass(frozen=True)
class RowBand:
    row: int

    def __call__(self, canvas: Canvas, board: BoardGeometry, emissive: bool) -> None:
        cell, colour = board.cell, DISC_COLOURS[Side.RED][0]
        band = FRect(0, 0, (COLUMNS + 0.1) * cell, 0.94 * cell)
        band.center = board.centre(COLUMNS // 2, self.row)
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


def ring_threats(picture: BoardPicture, position: Position) -> None:
    rings = (ThreatRing(threat.side, threat.hole) for threat in threats_in(position))
    picture.overlays += dict.fromkeys(rings)


def draw_threats(picture: BoardPicture, position: Position) -> None:
    """The rings, each with a stroke through the three discs that it belongs to."""
    picture.overlays.append(ThreatLines(tuple(threats_in(position))))
    ring_threats(picture, position)


def shade_odd_rows(picture: BoardPicture) -> None:
    picture.overlays += [RowBand(row) for row in range(0, ROWS, 2)]
