"""The pictures of what can be won, by the names in `Gain.picture`."""

from pygame import Rect

from game.modes.tour.cast import floors
from game.render.board import BoardGeometry, BoardPicture, Disc, discs_of, draw_board, draw_disc
from game.render.canvas import Canvas, Point, centred, square
from game.render.charm_signs import colour_of, draw_picture
from game.render.coin import draw_coin, draw_medal, draw_star
from game.render.colour import CLEAR, WHITE, Colour, hex_colour
from game.render.faces import Mood, face
from game.render.gl import Target
from game.render.looks import look_of
from game.render.room import light_from, room_picture
from game.render.sign import Pose, draw_sign
from game.rules.fourdrop.charms import charms
from game.rules.fourdrop.notation import parse_line
from game.rules.side import Side

_GOLD = hex_colour("#ffcf33")
_SAMPLE = "4453355426"


def prize_colour(name: str) -> Colour:
    match name.split():
        case ["face", face_id]:
            return face(face_id).colour
        case ["set", set_id]:
            return look_of(set_id).light
        case ["charm", charm]:
            return colour_of(charms()[charm])
        case ["floor", number]:
            return hex_colour(floors()[int(number) - 1].colour)
        case _:
            return _GOLD


def draw_emblem(canvas: Canvas, name: str, centre: Point, radius: float, ink: Colour) -> None:
    """`ink` is for a plain icon."""
    x, y = centre
    match name.split():
        case ["coin"]:
            draw_coin(canvas, centre, radius)
        case ["star" | "streak"]:
            draw_star(canvas, centre, radius)
        case ["face", face_id]:
            draw_sign(canvas, face(face_id), square(centre, radius * 1.4), Pose(), "won")
        case ["set", set_id]:
            for side, shift in zip(Side, (-0.45, 0.45), strict=True):
                at = (x + shift * radius, y)
                draw_disc(canvas, Disc(side, 0, 0), at, radius, False, look=look_of(set_id))
        case ["charm", charm]:
            draw_picture(canvas, charms()[charm], square(centre, radius * 1.3))
        case ["medal"]:
            draw_medal(canvas, Rect(centred(centre, radius * 2.1, radius * 2.6)))
        case ["floor", _]:
            for step in (-1, 0, 1):
                height = radius * (1.2 + 0.6 * step)
                stair = centred(
                    (x + step * radius * 0.7, y + radius * 0.9 - height / 2), radius * 0.56, height
                )
                canvas.box(stair, radius * 0.1, prize_colour(name))
        case _:
            canvas.icon(name, 2 * radius, centre, ink)


def prize_picture(canvas: Canvas, name: str, side: int) -> Target:
    """It is painted once, with a margin of a quarter side, and can then be moved cheaply."""
    target = canvas.gl.target("prize", (side * 3 // 2,) * 2)
    if target.content != name:
        target.content = name
        with canvas.drawing_on(target):
            canvas.clear()
            _paint(canvas, name, Rect(side // 4, side // 4, side, side))
    return target


def _paint(canvas: Canvas, name: str, rect: Rect) -> None:
    match name.split():
        case ["face", face_id]:
            draw_sign(canvas, face(face_id), rect, Pose(Mood.CHEER), "prize")
        case ["set", set_id]:
            discs = list(discs_of(parse_line(_SAMPLE).end))
            board = BoardGeometry.fit(rect.scale_by(1.15), headroom=False)
            draw_board(
                canvas, BoardPicture(discs, look=look_of(set_id)), board, CLEAR, CLEAR, bloom=None
            )
        case ["floor", number]:
            floor, view = floors()[int(number) - 1], rect.scale_by(1.2, 0.9)
            host, hung = face(floor.opponents[0].id), rect.scale_by(0.56)
            lights = [light_from(hung.move(-view.left, -view.top), host.colour, 0.3)]
            counter, scale = round(view.height * 0.8), view.width / 480
            room = room_picture(canvas, "prize room", view.size, scale, counter, lights, floor.room)
            canvas.picture(room, view)
            draw_sign(canvas, host, hung, Pose(), "prize")
            frame = rect.width / 40
            canvas.outline(
                view.inflate(frame * 1.5, frame * 1.5), 2 * frame, prize_colour(name), frame
            )
        case _:
            draw_emblem(canvas, name, rect.center, rect.width * 0.37, WHITE)
