"""Draws the Race to 21 arena."""

import itertools
import math
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property, partial

from pygame import FRect, Rect
from pyglm import glm

from game.render.bloom import add_bloom
from game.render.camera import Camera, Framing, frame_arena
from game.render.canvas import AnyRect, Canvas
from game.render.colour import WHITE, Colour, fade, hex_colour, light, mix
from game.render.easing import bump, clamp, ease_out
from game.render.fonts import Family, Font
from game.render.strokes import Pen
from game.rules.race import LOSING_TOTAL

BLUE = hex_colour("#1a66ff")
WARNING = hex_colour("#f0456e")
SPARKS = 180
PASSED_GLOW = 0.42
RIPPLE_SECONDS = 0.9
BURST_SECONDS = 2.4

_FLOOR_SEGMENTS = 8
_CIRCLES, _CIRCLE_SEGMENTS, _SPOKES = 3, 64, 24
_TUBE = 0.0135


@dataclass
class ArenaPicture:
    time: float = 0.0
    lit: float = 0.0  # The total, with a fraction while the glow travels.
    preview: int | None = None
    ring: float = 1.0
    since_move: float = math.inf
    since_win: float = math.inf
    tints: dict[int, Colour] = field(default_factory=dict)  # Tiles that glow in another colour.

    def glow(self, number: int) -> float:
        passed = PASSED_GLOW * clamp(self.lit - number + 1)
        current = clamp(1 - abs(self.lit - number))
        return max(passed + (1 - PASSED_GLOW) * current, PASSED_GLOW * (number in self.tints))

    def tint(self, number: int) -> Colour:
        return self.tints.get(number, WARNING if number == LOSING_TOTAL else BLUE)


def tile_constants(emissive: bool) -> str:
    return f"const bool EMISSIVE = {str(emissive).lower()};"


def draw_arena(
    canvas: Canvas,
    picture: ArenaPicture,
    rect: AnyRect,
    clip: AnyRect,
    draw_sky: Callable[[Canvas, AnyRect | None], None] | None = None,
) -> None:
    """Fit the arena into `rect`. Its glow and a burst of sparks may spread as far as `clip`.

    All that is soft (sky, floor, halo, bloom) is gathered at low resolution and enlarged once.
    """
    framing = frame_arena(*rect)
    view = _View(canvas, picture, framing, framing.breathing(picture.time))
    texel = max(view.unit / 130, 2)
    coarseness = texel / 2 if canvas.high_quality else texel
    lit = Rect(framing.bounds.inflate(view.unit * 0.26, view.unit * 0.2).clip(clip))
    soft = canvas.gl.target("arena", (math.ceil(lit.w / coarseness), math.ceil(lit.h / coarseness)))
    with canvas.drawing_on(soft, lit):
        if draw_sky:
            draw_sky(canvas, None)
        else:
            canvas.clear()
        view.draw_floor()
        add_bloom(canvas, "arena bloom", lit, texel, lambda: view.draw_solids(emissive=True), 0.85)
    if draw_sky:
        draw_sky(canvas, lit)
    with canvas.replacing() if draw_sky else nullcontext():
        canvas.picture(soft, lit)
    with canvas.clipped(lit):  # What lies beyond it stands still, and is not painted again.
        view.draw_markings()
        view.draw_sparks(SPARKS, lit)
        view.draw_solids()
    if picture.since_win < BURST_SECONDS:
        view.draw_sparks(2 * SPARKS, clip, picture.since_win)


class _View:
    def __init__(
        self, canvas: Canvas, picture: ArenaPicture, framing: Framing, camera: Camera
    ) -> None:
        self.canvas, self.picture, self.framing, self.camera = canvas, picture, framing, camera
        self.unit = framing.camera.pixels_per_unit(glm.vec3(0))
        self._glows = {number: picture.glow(number) for number in range(1, LOSING_TOTAL + 1)}
        pulse = 0.07 * math.sin(picture.time * 1.6) + 0.45 * bump(picture.since_move / 0.6)
        wave = clamp(picture.since_move / RIPPLE_SECONDS)
        self._uniforms = {
            "camera": tuple(itertools.chain(*camera.matrix)),
            "eye": tuple(camera.eye),
            "time": picture.time,
            "ring_glow": picture.ring * (0.95 + pulse),
            "ripple": (ease_out(wave), bump(wave)),
        }

    def _pen(self, program: str, **uniforms: Hashable) -> Pen:
        return Pen(program, uniforms=(*self._uniforms.items(), *uniforms.items()))

    def _strips(self, program: str, vertices: int, count: int, **uniforms: Hashable) -> None:
        self.canvas.draw(
            self._pen(program, **uniforms)._replace(vertices=vertices, instances=count)
        )

    def draw_floor(self) -> None:
        self._strips("floor", _FLOOR_SEGMENTS, 1, segments=_FLOOR_SEGMENTS)
        squash = glm.normalize(self.camera.eye).y
        for number, tile in enumerate(self.framing.tiles, 1):
            if glow := self._glows[number]:
                width = self.unit * self.framing.tile_size * (3 + 4 * glow)
                pool = FRect(0, 0, width, width * squash)
                pool.center = self.camera.to_pixels(glm.vec3(tile.x, 0, tile.z))
                self.canvas.pool(pool, light(self.picture.tint(number), glow * 0.3))

    def draw_markings(self) -> None:
        lines = partial(self._strips, "markings", half_width=max(self.unit / 420, 1.1))
        lines(2 * _CIRCLE_SEGMENTS + 2, _CIRCLES, segments=_CIRCLE_SEGMENTS)
        lines(4, _SPOKES, segments=0, spokes=_SPOKES)

    def draw_solids(self, emissive: bool = False) -> None:
        segments = 48 if emissive else 192 if self.canvas.high_quality else 104
        tube = max(_TUBE, 3.2 / self.unit) * (1.3 if emissive else 1)
        self._strips(
            "torus", 2 * segments + 2, 1, tube=tube, segments=segments, emissive=float(emissive)
        )
        tiles, pen = self._tile_instances, self._pen("tile", fineness=self.canvas.fineness)
        pen = pen._replace(texture=self.canvas.atlas.texture, constants=tile_constants(emissive))
        self.canvas.draw(pen, tiles)
        total = round(self.picture.lit)
        ink = mix(self.picture.tint(total), WHITE, 0.86)
        centre = self.framing.camera.to_pixels(glm.vec3(0, 0.02, 0))
        colour = fade(self.picture.tint(total), 0.55) if emissive else ink
        self.canvas.text(str(total), self._total_font, centre, colour)

    @cached_property
    def _total_font(self) -> Font:
        return Font(Family.BOLD, round(self.unit * self.framing.tile_size * 4.2))

    @cached_property
    def _tile_instances(self) -> list[float]:
        picture, size, label_size = self.picture, self.framing.tile_size, self.framing.label_size
        # At twice its size on screen, a label stays sharp as its tile turns.
        font = Font(Family.BOLD, max(round(1.85 * label_size * size * self.unit), 8))
        wanted = [(str(number), font) for number in self._glows]
        labels = self.canvas.text_sprites([*wanted, (str(round(picture.lit)), self._total_font)])
        scale = label_size / font.size / 2
        instances: list[float] = []
        for number, glow in sorted(self._glows.items(), key=lambda item: item[1]):
            label = labels[number - 1]
            swell = 1 + 0.2 * max(glow - PASSED_GLOW, 0) / (1 - PASSED_GLOW)
            instances += (*self.framing.tiles[number - 1], size * swell)
            instances += (*picture.tint(number)[:3], glow, *label.part)
            instances += (label.width * scale, label.height * scale)
            instances += (float(number == picture.preview), number)
        return instances

    def draw_sparks(self, count: int, room: AnyRect, burst_age: float = -1) -> None:
        size = max(0.0052, 1.8 / self.unit) * (1 if burst_age < 0 else 2)
        box = (*room.center, room.width / 2, room.height / 2)
        self._strips("spark", 6 * count, 1, size=size, room=box, burst=(0, 0.05, 0, burst_age))
