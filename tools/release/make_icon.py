"""Draws data/icon.png with the game's own shaders."""

import pygame
from pygame import FRect

from game.render.board import Disc, draw_disc
from game.render.canvas import Canvas
from game.render.colour import hex_colour
from game.render.gl import Gl
from game.rules.side import Side
from game.system.paths import DATA
from game.system.window import HiddenWindow

SIZE = 256


def main() -> None:
    window = HiddenWindow((SIZE, SIZE))
    canvas = Canvas(Gl(window.context))
    top, bottom, border = map(hex_colour, ("#2f86ff", "#1450d8", "#0c3aa6"))
    with canvas.frame(window.size) as frame:
        canvas.clear()
        canvas.box(FRect(8, 8, 240, 240), 56, top, bottom, border=border, border_width=7)
        for column, row in ((0, 0), (0, 1), (1, 0), (1, 1)):
            centre = (77 + 102 * column, 77 + 102 * row)
            canvas.circle(centre, 48, border)
            side = Side.YELLOW if column == row else Side.RED
            draw_disc(canvas, Disc(side, 0, 0), centre, 43, symbol=False)
    pixels = frame.framebuffer.read(components=4)
    pygame.image.save(pygame.image.frombytes(pixels, window.size, "RGBA"), DATA / "icon.png")


if __name__ == "__main__":
    main()
