"""A position as a small board."""

from pygame import Rect

from game.render.board import BoardGeometry, BoardPicture, discs_of, draw_board
from game.render.canvas import Canvas
from game.render.colour import CLEAR
from game.render.looks import look_of
from game.rules.fourdrop.position import Position


def draw_thumbnail(canvas: Canvas, position: Position, rect: Rect, symbols: bool) -> None:
    picture = BoardPicture(list(discs_of(position)), symbols=symbols, look=look_of("parlor"))
    board = BoardGeometry.fit(rect, False, position.grid)
    draw_board(canvas, picture, board, CLEAR, CLEAR, bloom=None)
