"""Gets the first frame's shaders ready, while another thread imports the scenes."""

from pygame import Rect

from game.render.canvas import Canvas
from game.render.colour import WHITE
from game.render.looks import Look
from game.render.room import draw_room

SPOT = Rect(0, 0, 6, 6)  # Powers of two get other code from Mesa.


def rehearse_home(canvas: Canvas, look: Look) -> None:
    with canvas.gl.unlocked(), canvas.drawing_on(canvas.gl.target("warm 1", SPOT.size)):
        draw_room(canvas, SPOT, 1, SPOT.centery, [], None)
        canvas.box(SPOT, 0, WHITE)
        for pen in (look.disc, look.plate):
            canvas.quad(pen, SPOT, WHITE, WHITE)
        canvas.icon("play", SPOT.height, SPOT.center, WHITE)
