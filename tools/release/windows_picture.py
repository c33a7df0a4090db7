"""Draws the picture beside the Windows installer's pages, with the game's own shaders."""

from PIL import Image
from pygame import Rect

from game.render.board import Disc, draw_disc
from game.render.canvas import Canvas, centred, square
from game.render.colour import hex_colour
from game.render.faces import face
from game.render.fonts import Font
from game.render.gl import Gl
from game.render.lettering import draw_neon
from game.render.room import draw_room, light_from
from game.render.sign import Pose, draw_sign
from game.render.typefaces import Family
from game.rules.side import Side
from game.system.window import HiddenWindow
from tools.release.windows_installer import SIDE_SIZE, SOURCE

WIDTH, HEIGHT = (2 * length for length in SIDE_SIZE)
COUNTER = 530
WORDS = {"Neon": (90, hex_colour("#ff3d9a")), "Parlor": (175, hex_colour("#22c8ff"))}


def main() -> None:
    window = HiddenWindow((WIDTH, HEIGHT))
    canvas = Canvas(Gl(window.context))
    middle, fox = WIDTH / 2, face("fox")
    sign = square((middle, 370), 115)
    lights = [light_from(centred((middle, y), 220, 110), ink, 0.3) for y, ink in WORDS.values()]
    lights.append(light_from(sign, fox.colour, 0.3, 0.7))
    with canvas.frame(window.size) as frame:
        draw_room(canvas, Rect(0, 0, WIDTH, HEIGHT), 1, COUNTER, lights, None)
        for word, (y, ink) in WORDS.items():
            draw_neon(canvas, word, word, Font(Family.LOGO, 80), (middle, y), ink)
        draw_sign(canvas, fox, sign, Pose(), "fox")
        for place, side in enumerate((Side.RED, Side.YELLOW) * 2):
            centre = (middle + 68 * (place - 1.5), COUNTER + 40)
            draw_disc(canvas, Disc(side, 0, 0), centre, 29, symbol=False)
    picture = Image.frombytes("RGB", window.size, frame.framebuffer.read())
    picture.save(SOURCE / "side.webp", quality=95)


if __name__ == "__main__":
    main()
