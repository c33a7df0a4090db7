"""Frames the arena in a rectangle of any shape, and spaces its tiles so that none hides another."""

import itertools
import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pygame import FRect
from pygame.math import lerp
from pyglm import glm

from game.render.easing import clamp
from game.rules.race.course import LOSING_TOTAL, MOST_TILES
from game.system.data import Record

RING_HEIGHT = 0.022

_FLOOR_REACH = 1.1  # As in sizes.glsl.
_TILE_RING = 0.87
_TILE_HEIGHT = 0.18  # At the back. The arc comes down at the front, towards its reflection.
_TILE_SHARE = 0.39  # A tile's half width, as a share of the distance to its neighbour.
_SMALLEST_LABEL = 12.5  # Pixels.
_SAMPLES = 160


class Camera(Record, frozen=True):
    eye: glm.vec3
    matrix: glm.mat4x4  # World to homogeneous pixels.

    def to_pixels(self, point: glm.vec3) -> tuple[float, float]:
        pixel = glm.vec4(self.matrix * glm.vec4(point, 1))  # PyGLM's to_tuple leaks its floats.
        return (pixel.x / pixel.w, pixel.y / pixel.w)

    def pixels_per_unit(self, point: glm.vec3) -> float:
        return math.dist(self.to_pixels(point), self.to_pixels(point + glm.vec3(0.01, 0, 0))) * 100


@dataclass(frozen=True, eq=False)
class Framing:
    camera: Camera
    lens: glm.mat4x4
    reach: FRect  # Of the floor and the glow of the tiles, in pixels.
    tiles: tuple[glm.vec3, ...]
    tile_size: float  # Half a tile's width, in world units.

    @cached_property
    def unit(self) -> float:
        """The pixels for each of the world's units, in the middle."""
        return self.camera.pixels_per_unit(glm.vec3(0))

    @cached_property
    def smallest_tile(self) -> float:
        """Half the width of the furthest tile, in pixels."""
        return self.tile_size * self.camera.pixels_per_unit(self.tiles[len(self.tiles) // 2])

    @property
    def label_size(self) -> float:
        """In half widths of a tile. Small tiles give more of their face to the label."""
        return clamp(_SMALLEST_LABEL / self.smallest_tile, 1.06, 1.4)

    @property
    def numbers(self) -> range:
        return range(1, len(self.tiles) + 1)

    @cached_property
    def far_to_near(self) -> list[int]:
        """The tiles' numbers, in the order to draw them."""
        return sorted(self.numbers, key=lambda number: self.tiles[number - 1].z)

    @cached_property
    def stand(self) -> FRect:
        """The room for the capitals of what stands in the middle, in pixels."""
        unit, (x, y) = self.unit, self.camera.to_pixels(glm.vec3(0))
        height = unit * (0.13 + 0.24 * glm.normalize(self.camera.eye).y)
        return FRect(x - 0.54 * unit, y - 0.62 * height, 1.08 * unit, height)

    def breathing(self, time: float) -> Camera:
        sway = glm.vec3(math.sin(time * 0.23), math.sin(time * 0.5), 0.6 * math.sin(time * 0.31))
        return _camera(self.camera.eye + sway * 0.022, self.lens)


def _camera(eye: glm.vec3, lens: glm.mat4x4) -> Camera:
    return Camera(eye, glm.mat4(lens * glm.lookAt(eye, glm.vec3(0), glm.vec3(0, 1, 0))))


def _arc(radius: float, height: float, span: float) -> list[glm.vec3]:
    angles = (span * (index / _SAMPLES - 0.5) for index in range(_SAMPLES + 1))
    ways = ((math.sin(angle), math.cos(angle)) for angle in angles)
    return [glm.vec3(radius * x, height * (0.76 + 0.24 * back), -radius * back) for x, back in ways]


def _bounds(camera: Camera, points: list[glm.vec3]) -> FRect:
    xs, ys = zip(*map(camera.to_pixels, points), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _spread(camera: Camera, arc: list[glm.vec3], count: int) -> tuple[tuple[glm.vec3, ...], float]:
    """Points on the arc that are equally far apart on screen, in tile widths, and that gap."""
    lengths = [0.0]
    for start, end in itertools.pairwise(arc):
        (x0, y0), (x1, y1) = camera.to_pixels(start), camera.to_pixels(end)
        # Square tiles clear each other once they do on either axis; their tops take extra height.
        step = max(abs(x1 - x0), abs(y1 - y0) * 0.86)
        lengths.append(lengths[-1] + step / camera.pixels_per_unit(start))
    gap = lengths[-1] / (count - 1)
    points = []
    for index in range(count):
        after = int(clamp(bisect_left(lengths, gap * index), 1, _SAMPLES))
        share = (gap * index - lengths[after - 1]) / (lengths[after] - lengths[after - 1])
        points.append(arc[after - 1] + (arc[after] - arc[after - 1]) * share)
    return tuple(points), gap


@lru_cache(maxsize=4)
def frame_arena(
    left: float, top: float, width: float, height: float, count: int = LOSING_TOTAL
) -> Framing:
    """In a tall or small rectangle the camera rises and pulls back, and the arc bends further.

    More than 21 tiles stand closer together, on an arc that is wider and nearly closed.
    """
    crowd = clamp((count - LOSING_TOTAL) / (MOST_TILES - LOSING_TOTAL))
    tall = clamp((height / width - 0.42) / 0.6)
    bent = max(tall, clamp((620 - min(width, height * 2.2)) / 160))
    pitch = math.radians(lerp(26, 62, tall))
    eye = glm.vec3(0, math.sin(pitch), math.cos(pitch)) * lerp(3.6, 5.5, tall)
    lens = glm.scale(glm.vec3(1, -1, 1)) * glm.perspective(math.radians(40), 1.0, 0.1, 20.0)
    span = lerp(lerp(250, 322, bent), lerp(300, 340, bent), crowd)
    span *= min(count / LOSING_TOTAL, 1) ** 0.8
    arc = _arc(lerp(_TILE_RING, 0.95, crowd), _TILE_HEIGHT, math.radians(span))
    outline = _arc(1.03, 0, math.tau) + [point + glm.vec3(0, 0.12, 0) for point in arc]

    seen = _bounds(_camera(eye, glm.mat4(lens)), outline)
    zoom = min(width / seen.width, height / seen.height)
    shift = glm.vec3(
        left + width / 2 - seen.centerx * zoom, top + height / 2 - seen.centery * zoom, 0
    )
    fitted = glm.mat4(glm.translate(shift) * glm.scale(glm.vec3(zoom, zoom, 1)) * lens)
    camera = _camera(eye, fitted)
    tiles, gap = _spread(camera, arc, count)
    glowing = _arc(_FLOOR_REACH, 0, math.tau) + [tile + glm.vec3(0, 0.17, -0.08) for tile in tiles]
    share = lerp(_TILE_SHARE, 0.42, crowd)
    return Framing(camera, fitted, _bounds(camera, glowing), tiles, gap * share)
