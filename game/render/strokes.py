"""Drawing as data: a picture is a list of strokes, which can be compared before it is painted."""

import math
from collections.abc import Hashable, Iterable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from struct import Struct
from typing import NamedTuple

import moderngl
from pygame import Rect

from game.render.gl import Gl, Size, Target, vertex_file
from game.system import opengl

QUAD = Struct("25f")  # One instance of quad.vert.
_OUTLINE = Struct("2f 8x 5f")  # Of a quad: its centre, its crop and its angle.
FILL = "fill"  # No shader: it replaces the clip's pixels with the `colour` uniform.
PASTE = "paste"  # Nor here: they become those of the framebuffer whose place the data gives.
SOURCE = Struct("3i")  # Of a paste: the framebuffer, and where its top left corner lies.
# Mesa's software renderer runs these several times as fast, if no triangles are queued with them.
_FAST_PATH = ("copy", "fade")


class Pen(NamedTuple):
    program: str
    texture: moderngl.Texture | None = None
    version: int = 0  # Of the texture's content.
    uniforms: tuple[tuple[str, Hashable], ...] = ()
    constants: str = ""
    vertices: int = 4
    instances: int = 0  # For a program that takes no data.


class Region(NamedTuple):
    size: Size  # Of the target.
    area: tuple[float, ...]  # The part of the window that the target shows.
    clip: tuple[int, ...]  # In the target's pixels.
    blends: bool = True


Stroke = tuple[Pen, Region, bytes]
_PEN_AND_PLACE, _DATA = itemgetter(0, 1), itemgetter(2)


def bounds(stroke: Stroke) -> Rect:
    """The pixels that a stroke can touch, on a target that is not scaled."""
    pen, place, data = stroke
    if len(data) != QUAD.size or vertex_file(pen.program) != "quad.vert":
        return Rect(place.clip)
    x, y, left, top, right, bottom, angle = _OUTLINE.unpack_from(data)
    if angle:
        right = bottom = math.hypot(max(-left, right), max(-top, bottom))
        left = top = -right
    x, y = x - place.area[0], y - place.area[1]
    return Rect(x + left - 1, y + top - 1, right - left + 3, bottom - top + 3).clip(place.clip)


@lru_cache(maxsize=256)
def _view(area: tuple[float, ...]) -> tuple[tuple[str, Hashable], ...]:
    left, top, width, height = area
    return (("view", (2 / width, 2 / height, -1 - 2 * left / width, -1 - 2 * top / height)),)


def paint(gl: Gl, target: Target, strokes: Iterable[Stroke], within: Rect | None = None) -> None:
    framebuffer, current, is_software = target.framebuffer, None, gl.is_software
    framebuffer.use()
    for (pen, place), batch in groupby(strokes, _PEN_AND_PLACE):
        name, texture, _version, uniforms, constants, vertices, instances = pen
        if place != current:
            current, view = place, _view(place.area)
            left, top, width, height = within.clip(place.clip) if within else place.clip
            framebuffer.scissor = (left, top, width, height)
            gl.blend(place.blends)
        if name == FILL:
            framebuffer.clear(color=dict(pen.uniforms)["colour"], viewport=framebuffer.scissor)
            continue
        if name == PASTE:
            for source, x, y in map(SOURCE.unpack, map(_DATA, batch)):
                put = (left, top, left + width, top + height)
                opengl.blit(source, (put[0] - x, put[1] - y, put[2] - x, put[3] - y), put)
            continue
        if texture:
            texture.use()
        program = gl.program(name, constants)
        program.set(view + uniforms)
        if alone := is_software and name in _FAST_PATH:
            gl.flush()
        program.draw(b"".join(map(_DATA, batch)), vertices, instances, gl.is_unlocked)
        if alone:
            gl.flush()
    if is_software:  # Its threads can start while Python prepares the next target.
        gl.flush()
    target.version += 1
