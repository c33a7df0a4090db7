"""The parlor: a brick wall and a counter, lit by the signs and the board."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.render.canvas import AnyRect, Canvas, around
from game.render.colour import CLEAR, Colour, light
from game.render.gl import Target
from game.render.strokes import Pen

_MOST_LIGHTS = 8  # As in wall.vert.
_BRICK = (76, 30)  # In units.
_TILE = (5, 8)  # In bricks.
_MESH = (40, 20)


class Light(NamedTuple):
    place: tuple[float, ...]  # Its centre, and 1 / its reach across and down.
    colour: Colour


def light_from(source: AnyRect, colour: Colour, strength: float, reach: float = 1.0) -> Light:
    """`reach` is how far it falls, as a share of the source's size."""
    across, down = (1 / max(side * reach, 1) for side in source.size)
    return Light((*source.center, across, down), light(colour, strength))


def wall_constants(is_counter: bool) -> str:
    return f"const bool COUNTER = {str(is_counter).lower()};"


def draw_room(
    canvas: Canvas,
    window: Rect,
    scale: float,
    counter: int,
    lights: Sequence[Light],
    hidden: Rect | None,
) -> None:
    """`counter` is the height of its back edge. The room is kept until its lights change."""
    room, content = canvas.gl.target("room", window.size), (scale, counter, *lights)
    if room.content != content:
        room.content, bricks = content, _bricks(canvas, scale)
        lit = [*lights, *[Light((0, 0, 1, 1), CLEAR)] * _MOST_LIGHTS][:_MOST_LIGHTS]
        shared = (
            ("places", tuple(each.place for each in lit)),
            ("colours", tuple(each.colour for each in lit)),
            ("tile", (1 / bricks.size[0], 1 / bricks.size[1], window.centerx, scale)),
        )
        (across, down), depth = _MESH, window.height - counter
        with canvas.drawing_on(room), canvas.replacing():
            for is_counter, top, height, rows in (
                (False, 0, counter, down),
                (True, counter, depth, 4),
            ):
                own = (
                    ("band", (0, top, window.width / across, height / rows)),
                    ("counter", (counter, is_counter, 1 / max(depth, 1), 0)),
                )
                pen = Pen("wall", bricks.texture, 0, shared + own, wall_constants(is_counter))
                canvas.draw(pen._replace(vertices=2 * across + 2, instances=rows))
    with canvas.replacing():
        canvas.picture(room, window, parts=around(window, hidden) if hidden else None)


def _bricks(canvas: Canvas, scale: float) -> Target:
    width, height = (2 * max(round(side * scale / 2), 1) for side in _BRICK)
    tile = canvas.gl.target("bricks", (width * _TILE[0], height * _TILE[1]))
    if not tile.content:
        tile.content = "bricks"
        with canvas.drawing_on(tile), canvas.replacing():
            canvas.quad(Pen("bricks"), Rect((0, 0), tile.size), (*_TILE, width, height), CLEAR)
    return tile
