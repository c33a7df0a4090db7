"""A room of the parlor, from data/rooms.json: a wall and a counter, lit by signs and lamps."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from pygame import FRect, Rect

from game.render.canvas import AnyRect, Canvas, centred, square
from game.render.colour import CLEAR, Colour, hex_colour, light
from game.render.fixtures import FIXTURES
from game.render.gl import Size, Target
from game.render.strokes import Pen
from game.render.wall import Wall
from game.system.data import Record, entries, reading

PARLOR = "parlor"
_MOST_LIGHTS = 8  # As in wall.vert.
_TILE = (5, 8)  # In bricks.
_MESH = (40, 20)


class Decor(Record, frozen=True):
    wall: str  # The shader that makes a tile of it.
    tile: tuple[int, int]  # In units.
    top: str  # The unlit wall's colour, which runs down to that of its `foot`.
    foot: str
    paint: str  # What it makes of the light that falls on it.
    counter: str
    edge: str
    trim: str = "#000000"
    finish: Literal["lacquer", "chequer", "felt", "planks", "flags", "inlay"] = "lacquer"
    lamp: str | None = None
    fixtures: tuple[str, ...] = ()  # From the back to the front.

    def __post_init__(self) -> None:
        if unknown := set(self.fixtures) - set(FIXTURES):
            raise ValueError(f"there is no fixture {min(unknown)}")


@cache
def rooms() -> dict[str, Decor]:
    return entries("rooms.json", Decor)


class Light(NamedTuple):
    place: tuple[float, ...]  # Its centre, and 1 / its reach across and down.
    colour: Colour

    @property
    def pool(self) -> FRect:
        x, y, across, down = self.place
        return centred((x, y), 3.4 / across, 3.4 / down)


def light_from(source: AnyRect, colour: Colour, strength: float, reach: float = 1.0) -> Light:
    """`reach` is how far it falls, as a share of the source's size."""
    across, down = (1 / max(side * reach, 1) for side in source.size)
    return Light((*source.center, across, down), light(colour, strength))


def wall_constants(is_counter: bool, finish: str = "lacquer") -> str:
    defined = f"#define {finish.upper()}\n" * is_counter
    return f"{defined}const bool COUNTER = {str(is_counter).lower()};"


def other_rooms_shaders() -> set[tuple[str, str]]:
    """The names and constants of those that the parlor itself can do without."""

    def shaders(room: Decor) -> set[tuple[str, str]]:
        return {(room.wall, ""), ("wall", wall_constants(is_counter=True, finish=room.finish))}

    return set().union(*map(shaders, rooms().values())) - shaders(rooms()[PARLOR])


def draw_room(
    canvas: Canvas,
    window: Rect,
    scale: float,
    counter: int,
    lights: Sequence[Light],
    hidden: Rect | None,
    name: str = PARLOR,
) -> None:
    """`counter` is the height of its back edge."""
    picture = room_picture(canvas, "room", window.size, scale, counter, lights, name)
    canvas.paste(picture, window, hidden)


def room_picture(
    canvas: Canvas,
    slot: str,
    size: Size,
    scale: float,
    counter: int,
    lights: Sequence[Light],
    name: str,
) -> Target:
    """It is kept under the name `slot` until its lights change."""
    picture, content = canvas.gl.target(slot, size), (name, scale, counter, *lights)
    if picture.content != content:
        with reading("rooms.json"):
            room = rooms()[name]
        tile = _tile(canvas, room, scale)
        canvas.before_making()
        picture.content = content
        lit_by = [(each.pool, each.colour) for each in lights]
        wall = Wall(size[0], counter, scale, hex_colour(room.lamp or "#000000"), lit_by)
        lamps = [light_from(square(at, 130 * wall.unit), wall.lamp, 0.2) for at in wall.lamps]
        with canvas.drawing_on(picture):
            with canvas.replacing():
                _paint(canvas, room, wall, size[1], tile, [*lights, *lamps])
            for fixture in room.fixtures:
                FIXTURES[fixture](canvas, wall)
    return picture


def _paint(
    canvas: Canvas, room: Decor, wall: Wall, bottom: int, tile: Target, lights: list[Light]
) -> None:
    lit = [*lights, *[Light((0, 0, 1, 1), CLEAR)] * _MOST_LIGHTS][:_MOST_LIGHTS]
    shared = (
        ("places", tuple(each.place for each in lit)),
        ("colours", tuple(each.colour for each in lit)),
        ("tile", (1 / tile.size[0], 1 / tile.size[1], wall.width // 2, wall.scale)),
    )
    (across, down), depth = _MESH, bottom - wall.height
    for is_counter, top, height, rows, inks in (
        (False, 0, wall.height, down, (room.top, room.foot, room.paint, room.trim)),
        (True, wall.height, depth, 4, (room.counter, room.edge)),
    ):
        own = (
            ("band", (0, top, wall.width / across, height / rows)),
            ("counter", (wall.height, is_counter, 1 / max(depth, 1), 0)),
            *((f"ink{index}", hex_colour(ink)) for index, ink in enumerate(inks)),
        )
        pen = Pen("wall", tile.texture, 0, shared + own, wall_constants(is_counter, room.finish))
        canvas.draw(pen._replace(vertices=2 * across + 2, instances=rows))


def _tile(canvas: Canvas, room: Decor, scale: float) -> Target:
    """Its size is a whole number of bricks, each an even number of pixels each way."""
    width, height = (
        2 * max(round(side / count * scale / 2), 1)
        for side, count in zip(room.tile, _TILE, strict=True)
    )
    tile = canvas.gl.target("wall tile", (width * _TILE[0], height * _TILE[1]))
    if tile.content != room.wall:
        canvas.before_making()
        tile.content = room.wall
        with canvas.drawing_on(tile), canvas.replacing():
            canvas.quad(Pen(room.wall), Rect((0, 0), tile.size), (*_TILE, width, height), CLEAR)
    return tile
