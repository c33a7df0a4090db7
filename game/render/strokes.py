"""Drawing as data: a picture is a list of strokes, which can be compared before it is painted."""

import math
from collections.abc import Hashable, Iterable
from itertools import groupby
from operator import itemgetter
from struct import Struct
from typing import NamedTuple

import moderngl
from pygame import Rect

from game.render.gl import PROGRAMS, Gl, Size, Target
from game.system import opengl

QUAD = Struct("25f")  # One instance of quad.vert.
FILL = "fill"  # No shader: it replaces the clip's pixels with the `colour` uniform.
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


class Place(NamedTuple):
    size: Size  # Of the target.
    area: tuple[float, ...]  # The part of the window that the target shows.
    clip: tuple[int, ...]  # In the target's pixels.
    blends: bool = True


Stroke = tuple[Pen, Place, bytes]


def bounds(stroke: Stroke) -> Rect:
    """The pixels that a stroke can touch, on a target that is not scaled."""
    pen, place, data = stroke
    if pen.program == FILL or PROGRAMS[pen.program][0] != "quad":
        return Rect(place.clip)
    x, y, _, _, left, top, right, bottom, angle = QUAD.unpack(data)[:9]
    if angle:
        right = bottom = math.hypot(max(-left, right), max(-top, bottom))
        left = top = -right
    x, y = x - place.area[0], y - place.area[1]
    return Rect(x + left - 1, y + top - 1, right - left + 3, bottom - top + 3).clip(place.clip)


def paint(gl: Gl, target: Target, strokes: Iterable[Stroke], within: Rect | None = None) -> None:
    framebuffer, current = target.framebuffer, None
    framebuffer.use()
    for (pen, place), batch in groupby(strokes, itemgetter(0, 1)):
        if place != current:
            current, (left, top, width, height) = place, place.area
            view = (2 / width, 2 / height, -1 - 2 * left / width, -1 - 2 * top / height)
            clip = within.clip(place.clip) if within else Rect(place.clip)
            framebuffer.scissor = (clip.left, clip.top, clip.width, clip.height)
            gl.blend(place.blends)
        if pen.program == FILL:
            framebuffer.clear(color=dict(pen.uniforms)["colour"], viewport=framebuffer.scissor)
            continue
        if pen.texture:
            pen.texture.use()
        program = gl.program(pen.program, pen.constants)
        program.set((("view", view), *pen.uniforms))
        if alone := gl.is_software and pen.program in _FAST_PATH:
            opengl.flush()
        program.draw(b"".join(map(itemgetter(2), batch)), pen.vertices, pen.instances)
        if alone:
            opengl.flush()
    if gl.is_software:  # Its threads can start while Python prepares the next target.
        opengl.flush()
    target.version += 1
