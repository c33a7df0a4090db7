"""Draws the Race to 21 arena."""

import itertools
import math
from collections.abc import Callable, Container, Hashable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property, partial

from moderngl import Texture
from pygame import FRect, Rect
from pyglm import glm

from game.render.arena_marks import CoursePainter, Mark, Rack
from game.render.atlas import Sprite
from game.render.bloom import add_bloom
from game.render.camera import RING_HEIGHT, Camera, Framing, frame_arena
from game.render.canvas import AnyRect, Canvas
from game.render.colour import Colour, hex_colour, light
from game.render.easing import bump, clamp, ease_out
from game.render.fonts import Family, Font
from game.render.headline import Headline
from game.render.strokes import Pen
from game.rules.race_course import PLAIN, Course

BLUE = hex_colour("#1a66ff")
WARNING = hex_colour("#f0456e")
GOLD = hex_colour("#e09600")
PORTAL = hex_colour("#a040ff")
SAFE, SLIP = hex_colour("#0fa35c"), hex_colour("#e07800")
SPARKS = 180
PASSED_GLOW = 0.42
PULSE_SECONDS = 0.9
BURST_SECONDS = 2.4

_FLOOR_SEGMENTS = 8
_CIRCLES, _CIRCLE_SEGMENTS, _TICKS = 2, 64, 48
_SOFT_SEGMENTS = 48
_TUBE = 0.0125
_STREAKS = 180
_SWELL, _HOP = 0.14, 0.3  # Of the current tile, in its half widths.


@dataclass
class ArenaPicture:
    time: float = 0.0
    lit: float = 0.0  # The total, with a fraction while the glow travels.
    preview: int | None = None
    ring: float = 1.0
    since_move: float = math.inf  # Since the glow reached the move's last tile.
    since_win: float = math.inf
    tints: dict[int, Colour] = field(default_factory=dict)  # Tiles that glow in another colour.
    colours: dict[int, Colour] = field(default_factory=dict)  # The same, but only once passed.
    jumps: dict[int, int] = field(default_factory=dict)  # The portals that the race has taken.
    flight: float = 0.0  # How far the glow has flown through the portal that it is on.
    total: int | None = None  # The large number, if it does not wait for the glow.
    result: str = ""  # Stands in the large number's place.
    result_colour: Colour | None = None
    since_headline: float = math.inf
    landing: int | None = None  # The last move's tile, once the glow may have left it.
    earlier: tuple[int, float] = (1, math.inf)  # The landing before it, and the time between them.
    course: Course = PLAIN
    shows_goal: bool = False
    marks: dict[int, Mark] = field(default_factory=dict)
    racks: list[Rack] = field(default_factory=list)

    def land(self, age: float) -> None:
        """The glow has arrived. The pulse of the move before runs on to its end."""
        self.earlier = (self.landing or 1, self.since_move)
        self.landing, self.since_move = round(self.lit), age

    @property
    def current(self) -> int:
        """The tile that is nearest to the glow."""
        return int(clamp(round(self.lit), 1, self.course.target))

    @property
    def pulses(self) -> list[tuple[int, float]]:
        """The tile that each began at, and its age."""
        tile, lead = self.earlier
        latest = self.landing or self.current
        return [(latest, self.since_move), (tile, self.since_move + lead)]

    @property
    def headline(self) -> str:
        return self.result or str(round(self.lit) if self.total is None else self.total)

    @property
    def accent(self) -> Colour:
        if self.result and self.result_colour:
            return self.result_colour
        return self.tint(round(self.lit) if self.total is None else self.total)

    def glow(self, number: int) -> float:
        skipped = self.jumps and any(start < number < end for start, end in self.jumps.items())
        if skipped or number in self.course.broken:
            return PASSED_GLOW * (number in self.tints)
        passed = PASSED_GLOW * clamp(self.lit - number + 1)
        if self.shows_goal and number == self.course.target:
            passed = PASSED_GLOW
        current = clamp(1 - abs(self.lit - number))
        return max(passed + (1 - PASSED_GLOW) * current, PASSED_GLOW * (number in self.tints))

    def tint(self, number: int) -> Colour:
        if colour := self.tints.get(number) or self.colours.get(number):
            return colour
        if number == self.course.target:
            return GOLD if self.course.landing_wins else WARNING
        return PORTAL if any(number in portal for portal in self.course.portals) else BLUE


def tile_constants(emissive: bool, broken: bool = False) -> str:
    return f"const bool EMISSIVE = {str(emissive).lower()}, BROKEN = {str(broken).lower()};"


def draw_arena(
    canvas: Canvas,
    picture: ArenaPicture,
    rect: AnyRect,
    clip: AnyRect,
    draw_sky: Callable[[Canvas, AnyRect | None], None] | None = None,
) -> None:
    """Fit the arena into `rect`. Its glow and its sparks may spread as far as `clip`.

    All that is soft (sky, floor, halo, bloom) is gathered at low resolution and enlarged once.
    """
    framing = frame_arena(*rect, picture.course.target)
    view = _View(canvas, picture, framing, framing.breathing(picture.time))
    texel = max(view.unit / 130, 2)
    coarseness = texel / 2 if canvas.high_quality else texel
    lit = Rect(framing.reach.inflate(view.unit * 0.08, 0).clip(clip))
    soft = canvas.gl.target("arena", (math.ceil(lit.w / coarseness), math.ceil(lit.h / coarseness)))
    with canvas.drawing_on(soft, lit):
        if draw_sky:
            draw_sky(canvas, None)
        else:
            canvas.clear()
        view.draw_floor(coarseness)
        add_bloom(canvas, "arena bloom", lit, texel, view.draw_lights, 0.85)
    if draw_sky:
        draw_sky(canvas, lit)
    with canvas.replacing() if draw_sky else nullcontext():
        canvas.picture(soft, lit)
    with canvas.clipped(lit):  # What lies beyond it stands still, and is not painted again.
        view.draw_markings()
        view.draw_reflections()
        view.draw_sparks(lit)
        view.draw_solids()


def rehearse_arena(canvas: Canvas, picture: ArenaPicture) -> Iterator[None]:
    """Draw each part once, unseen, so that no frame has to compile all their shaders."""
    area = Rect(0, 0, 360, 360)
    framing = frame_arena(*area, picture.course.target)
    view = _View(canvas, picture, framing, framing.camera)
    floor, sparks = partial(view.draw_floor, 1), partial(view.draw_sparks, area)
    others = (view.draw_markings, view.draw_reflections, view.draw_lights, view.draw_solids)
    for draw in (floor, sparks, *others):
        with canvas.drawing_on(canvas.gl.target("rehearsal", (6, 6)), area):
            draw()
        yield


class _View:
    def __init__(
        self, canvas: Canvas, picture: ArenaPicture, framing: Framing, camera: Camera
    ) -> None:
        self.canvas, self.picture, self.framing, self.camera = canvas, picture, framing, camera
        self.unit = framing.camera.pixels_per_unit(glm.vec3(0))
        self._headline = Headline(
            picture.headline, picture.accent, framing.stand, picture.since_headline
        )
        self._glows = {number: picture.glow(number) for number in framing.numbers}
        self._glowing = {number for number, glow in self._glows.items() if glow}
        flare = max(bump(age / 0.6) for _, age in picture.pulses)
        ripples: list[float] = []
        pulses: list[float] = []
        for number, age in picture.pulses:
            wave, start = clamp(age / PULSE_SECONDS), glm.normalize(framing.tiles[number - 1].xz)
            ripples += (ease_out(wave), bump(wave))
            pulses += (start.x, start.y, wave * 4, clamp(3 * bump(wave)))
        self._uniforms = {
            "camera": tuple(itertools.chain(*camera.matrix)),
            "eye": tuple(camera.eye),
            "time": picture.time,
            "accent": picture.accent[:3],
            "ring_glow": picture.ring * (0.9 + 0.07 * math.sin(picture.time * 1.6) + 0.3 * flare),
            "ripples": tuple(ripples),
            "pulses": tuple(pulses),
        }

    def _pen(self, program: str, **uniforms: Hashable) -> Pen:
        return Pen(program, uniforms=(*self._uniforms.items(), *uniforms.items()))

    def _strips(self, program: str, vertices: int, count: int, **uniforms: Hashable) -> None:
        self.canvas.draw(
            self._pen(program, **uniforms)._replace(vertices=vertices, instances=count)
        )

    def _ring(self, segments: int, tube: float, height: float, haze: float = 0.0) -> None:
        shape = {"segments": segments, "tube": tube, "height": height, "haze": haze}
        self._strips("torus", 2 * segments + 2, 1, **shape)

    def draw_floor(self, pixel: float) -> None:
        """`pixel` is the size of the target's pixels, in the window's."""
        self._strips("floor", _FLOOR_SEGMENTS, 1, segments=_FLOOR_SEGMENTS)
        self._ring(
            _SOFT_SEGMENTS, max(1.3 * _TUBE, 3 * pixel / self.unit), -1.5 * RING_HEIGHT, 0.44
        )
        current = self.picture.current
        tile = self.framing.tiles[current - 1]
        width = self.unit * self.framing.tile_size * 9
        pool = FRect(0, 0, width, width * glm.normalize(self.camera.eye).y)
        pool.center = self.camera.to_pixels(glm.vec3(tile.x, -0.4 * tile.y, tile.z))
        self.canvas.pool(pool, light(self.picture.tint(current), self._glows[current] * 0.22))

    def draw_markings(self) -> None:
        lines = partial(self._strips, "markings", half_width=max(self.unit / 420, 1.1))
        lines(2 * _CIRCLE_SEGMENTS + 2, _CIRCLES, segments=_CIRCLE_SEGMENTS)
        lines(6 * _TICKS, 1, segments=0, ticks=_TICKS)

    def draw_reflections(self) -> None:
        picture = self.picture  # The goal's emblem stands where its tile's reflection would be.
        unmirrored = {picture.course.target} if picture.shows_goal else set()
        self._draw_tiles(self._pen("reflection"), self._glowing - unmirrored)
        self._headline.draw_reflection(self.canvas)

    def draw_lights(self) -> None:
        self._ring(_SOFT_SEGMENTS, max(_TUBE, 3.2 / self.unit) * 1.5, RING_HEIGHT, 1.0)
        self._draw_tiles(self._box_pen(emissive=True), {*self._glowing, self.picture.preview})
        self._headline.draw_light(self.canvas)

    def draw_solids(self) -> None:
        # The ring's corners then stray from a circle by the same part of a pixel at any size.
        segments = round(math.sqrt(self.unit) * (9 if self.canvas.high_quality else 4.6))
        self._ring(segments, max(_TUBE, 3 / self.unit), RING_HEIGHT)
        picture, course = self.picture, self.picture.course
        painter = CoursePainter(self.canvas, self.framing, self.camera, picture.time)
        painter.draw_portals(course, picture.lit, picture.flight)
        self._draw_tiles(self._box_pen(emissive=False), self._glows.keys() - course.broken)
        self._draw_tiles(self._box_pen(emissive=False, broken=True), course.broken)
        self._headline.draw(self.canvas)
        if picture.shows_goal:
            painter.draw_goal(course)
        painter.draw_racks(picture.racks)
        if (
            picture.lit == picture.total
        ):  # They belong to the position that the glow is heading for.
            painter.draw_marks(picture.marks)

    def _box_pen(self, emissive: bool, broken: bool = False) -> Pen:
        pen = self._pen("tile", fineness=self.canvas.fineness)
        return pen._replace(constants=tile_constants(emissive, broken))

    def _draw_tiles(self, pen: Pen, numbers: Container[int | None]) -> None:
        if tiles := [tile for number, tile in self._tiles.items() if number in numbers]:
            self.canvas.draw(pen._replace(texture=self._labels[0]), list(itertools.chain(*tiles)))

    @cached_property
    def _label_font(self) -> Font:
        # At twice its size on screen, a label stays sharp as its tile turns.
        framing = self.framing
        size = 1.85 * framing.label_size * framing.tile_size * self.unit
        return Font(Family.BOLD, max(round(size), 8))

    @cached_property
    def _labels(self) -> tuple[Texture, list[Sprite]]:
        """With their texture, since a headline may fill the atlas and start another."""
        sprites = self.canvas.text_sprites([(str(n), self._label_font) for n in self._glows])
        return self.canvas.atlas.texture, sprites

    @cached_property
    def _tiles(self) -> dict[int, tuple[float, ...]]:
        """Each tile's instance by its number, from the furthest to the nearest."""
        picture, size, labels = self.picture, self.framing.tile_size, self._labels[1]
        scale = self.framing.label_size / self._label_font.size / 2
        instances: dict[int, tuple[float, ...]] = {}
        for number in self.framing.far_to_near:
            glow, label = self._glows[number], labels[number - 1]
            heat = max(glow - PASSED_GLOW, 0) / (1 - PASSED_GLOW)
            x, y, z = self.framing.tiles[number - 1]
            instances[number] = (
                *(x, y + size * _HOP * heat, z, size * (1 + _SWELL * heat)),
                *(*picture.tint(number)[:3], glow, *label.part),
                *(label.width * scale, label.height * scale, number == picture.preview, number),
            )
        return instances

    def draw_sparks(self, room: AnyRect) -> None:
        words = self._headline.rect(self.canvas)
        sparks = partial(self._strips, "spark", room=_box(room), words=_box(words))
        sparks(6 * SPARKS, 1, size=max(0.0048 * self.unit, 1.5), burst=-1.0)
        if (age := self.picture.since_win) < BURST_SECONDS:
            sparks(6 * _STREAKS, 1, size=max(0.0048 * self.unit, 1.4), burst=age)


def _box(rect: AnyRect) -> tuple[float, ...]:
    return (*rect.center, rect.width / 2, rect.height / 2)
