"""Draws the Race to 21 arena."""

import itertools
import math
from dataclasses import dataclass, field

from pygame import FRect
from pyglm import glm

from game.render.bloom import add_bloom
from game.render.camera import Camera, Framing, frame_arena
from game.render.canvas import AnyRect, Canvas
from game.render.colour import CLEAR, Colour, fade, hex_colour, light
from game.render.easing import bump, clamp, ease_out
from game.render.fonts import Family, Font
from game.render.gl import Program
from game.rules.race import LOSING_TOTAL

BLUE = hex_colour("#1a66ff")
WARNING = hex_colour("#f0456e")
SPARKS = 180
PASSED_GLOW = 0.42
RIPPLE_SECONDS = 0.9
BURST_SECONDS = 2.4

_FLOOR_REACH = 1.12
_FLOOR_SEGMENTS = 40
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


def draw_arena(canvas: Canvas, picture: ArenaPicture, rect: AnyRect, clip: AnyRect) -> None:
    """Fit the arena into `rect`. Its glow and sparks may spread as far as `clip`."""
    framing = frame_arena(*rect)
    view = _View(canvas, picture, framing, framing.breathing(picture.time))
    with canvas.clipped(clip):
        view.draw_floor()
        view.draw_sparks()
        view.draw_solids()
        unit = framing.camera.pixels_per_unit(glm.vec3(0))
        area = framing.bounds.inflate(unit * 0.2, unit * 0.2).clip(clip)
        add_bloom(canvas, "arena", area, unit / 130, lambda: view.draw_solids(emissive=True), 0.8)


@dataclass
class _View:
    canvas: Canvas
    picture: ArenaPicture
    framing: Framing
    camera: Camera

    def _program(self, name: str) -> Program:
        picture, program = self.picture, self.canvas.program(name)
        pulse = 0.07 * math.sin(picture.time * 1.6) + 0.45 * bump(picture.since_move / 0.6)
        program.set(
            camera=tuple(itertools.chain(*self.camera.matrix.to_tuple())),
            eye=self.camera.eye.to_tuple(),
            time=picture.time,
            ring_glow=picture.ring * (0.95 + pulse),
        )
        return program

    def draw_floor(self) -> None:
        wave = clamp(self.picture.since_move / RIPPLE_SECONDS)
        floor = self._program("floor")
        floor.set(reach=_FLOOR_REACH, segments=_FLOOR_SEGMENTS, ripple=(ease_out(wave), bump(wave)))
        floor.draw(_FLOOR_SEGMENTS)
        squash = glm.normalize(self.camera.eye).y
        for number, tile in enumerate(self.framing.tiles, 1):
            if glow := self.picture.glow(number):
                below = glm.vec3(tile.x, 0, tile.z)
                width = self.camera.pixels_per_unit(below) * self.framing.tile_size * (3 + 4 * glow)
                pool = FRect(0, 0, width, width * squash)
                pool.center = self.camera.to_pixels(below)
                self.canvas.radial(pool, light(self.picture.tint(number), glow * 0.38), CLEAR)

    def draw_solids(self, emissive: bool = False) -> None:
        segments = (64, 2) if emissive else (192, 6) if self.canvas.high_quality else (112, 4)
        unit = self.framing.camera.pixels_per_unit(glm.vec3(0))
        torus = self._program("torus")
        tube = max(_TUBE, 3.2 / unit) * (1.5 if emissive else 1)
        torus.set(tube=tube, segments=segments, emissive=float(emissive))
        torus.draw(2 * segments[0] + 2, segments[1])
        self._draw_tiles(unit, emissive)
        self._draw_total(unit, emissive)

    def _draw_tiles(self, unit: float, emissive: bool) -> None:
        picture, size = self.picture, self.framing.tile_size
        label_size = self.framing.label_size
        # At twice its size on screen, a label stays sharp as its tile turns.
        font = Font(Family.BOLD, max(round(2 * label_size * size * unit * 0.92), 8))
        numbers = range(1, LOSING_TOTAL + 1)
        labels = self.canvas.text_sprites([str(number) for number in numbers], font)
        instances: list[float] = []
        for number in sorted(numbers, key=picture.glow):
            label, glow = labels[number - 1], picture.glow(number)
            swell = 1 + 0.2 * clamp((glow - PASSED_GLOW) / (1 - PASSED_GLOW))
            scale = label_size / font.size / 2
            instances += (*self.framing.tiles[number - 1].to_tuple(), size * swell)
            instances += (*picture.tint(number)[:3], glow, *label.part)
            instances += (label.width * scale, label.height * scale)
            instances += (float(number == picture.preview), number)
        tiles = self._program("tile")
        tiles.set(emissive=float(emissive))
        self.canvas.atlas.texture.use()
        tiles.draw_instances(instances)

    def _draw_total(self, unit: float, emissive: bool) -> None:
        total = round(self.picture.lit)
        ink = hex_colour("#ffd9e2" if total == LOSING_TOTAL else "#dcedff")
        colour = fade(self.picture.tint(total), 0.55) if emissive else ink
        centre = self.framing.camera.to_pixels(glm.vec3(0, 0.05, 0))
        size = round(unit * self.framing.tile_size * 4.6)
        self.canvas.text(str(total), Font(Family.BOLD, size), centre, colour)

    def draw_sparks(self) -> None:
        size = max(0.0052, 2.0 / self.framing.camera.pixels_per_unit(glm.vec3(0)))
        sparks = self._program("spark")
        sparks.set(size=size, burst=(0, 0, 0, -1))
        sparks.draw(instances=SPARKS)
        if self.picture.since_win < BURST_SECONDS:
            sparks.set(size=size * 2, burst=(0, 0.05, 0, self.picture.since_win))
            sparks.draw(instances=2 * SPARKS)
