"""Draws the Race to 21 arena."""

import math
from array import array
from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from struct import Struct

from pygame import FRect, Rect
from pyglm import glm

from game.render.arena_marks import CoursePainter, Mark, Rack
from game.render.bloom import bloom
from game.render.camera import RING_HEIGHT, Camera, Framing, frame_arena
from game.render.canvas import AnyRect, Canvas, centre_and_halves, centred
from game.render.colour import CLEAR, WHITE, Colour, fade, hex_colour, light, mix
from game.render.easing import bump, clamp, ease_out
from game.render.fonts import Font, width
from game.render.gl import Target
from game.render.strokes import Pen
from game.render.typefaces import Family
from game.rules.race.course import PLAIN, Course

BLUE = hex_colour("#1a66ff")
WARNING = hex_colour("#f0456e")
GOLD = hex_colour("#e09600")
PORTAL = hex_colour("#a040ff")
SAFE, SLIP = hex_colour("#0fa35c"), hex_colour("#e07800")
SPARKS = 180
PASSED_GLOW = 0.42
PULSE_SECONDS = 0.9
BURST_SECONDS = 2.4

DrawSky = Callable[[Canvas, AnyRect | None], None]  # With a part that need not be drawn.

_SOFT_RATE = 30  # How many times a second what is soft is drawn.
_COLUMNS = Struct("16f")  # Of a matrix.
_FLOOR_SEGMENTS = 8
_CIRCLES, _CIRCLE_SEGMENTS, _TICKS = 2, 64, 48
_SOFT_SEGMENTS = 48
_TUBE = 0.0125
_STREAKS = 180
_SWELL, _HOP = 0.14, 0.3  # Of the current tile, in its half widths.
_ARRIVAL_SECONDS = 0.3
_CAPITALS = 0.71  # Their height, as a share of the font's size.
_REFLECTION = 0.56  # Its height, as a share of the text's.


class Headline:
    """It stands on the bottom edge of `stand`, and is as large as fits."""

    def __init__(self, canvas: Canvas, text: str, tint: Colour, stand: FRect, age: float) -> None:
        tallest = Font(Family.BOLD, max(round(stand.height / _CAPITALS), 8))
        share = min(stand.width / width(text, tallest), 1)
        font = Font(Family.BOLD, max(int(tallest.size * share), 8))
        sprite = canvas.text_sprite(text, font)
        self._part, self._pen = sprite.part, Pen("headline", canvas.atlas.texture)
        self._canvas, self._tint = canvas, tint
        self._arriving = 1 - ease_out(age / _ARRIVAL_SECONDS)
        # At rest it lies on whole pixels, so that it is sharp.
        left = round(stand.centerx - sprite.width / 2)
        top = round(stand.bottom - (font.size * _CAPITALS + sprite.height) / 2)
        at_rest = FRect(left, top, sprite.width, sprite.height)
        self.rect = at_rest.scale_by(1 - 0.22 * self._arriving)

    def draw(self) -> None:
        foot = mix(self._tint, WHITE, 0.55 + 0.45 * self._arriving)
        self._draw(self.rect, WHITE, foot)

    def draw_light(self) -> None:
        glow = fade(self._tint, 0.62 + 0.38 * self._arriving)
        self._draw(self.rect, glow, glow)

    def draw_reflection(self) -> None:
        rect = self.rect
        gap = rect.height * 0.03
        below = FRect(rect.left, rect.bottom + gap, rect.width, rect.height * _REFLECTION)
        shine = light(mix(self._tint, WHITE, 0.2), 0.36)
        self._draw(below, CLEAR, shine, upright=False)

    def _draw(self, rect: FRect, top: Colour, foot: Colour, upright: bool = True) -> None:
        self._canvas.quad(self._pen, rect, self._part, top, foot, (1 if upright else -1, 0, 0, 0))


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

    @property
    def colouring(self) -> Hashable:
        """All that decides how the tiles look, but for where the glow is."""
        by_tile = [tuple(each.items()) for each in (self.tints, self.colours, self.jumps)]
        return (self.preview, self.course, self.shows_goal, *by_tile)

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


@cache
def tile_constants(emissive: bool, broken: bool = False) -> str:
    return f"const bool EMISSIVE = {str(emissive).lower()}, BROKEN = {str(broken).lower()};"


def draw_arena(
    canvas: Canvas,
    picture: ArenaPicture,
    rect: AnyRect,
    clip: AnyRect,
    draw_sky: DrawSky | None = None,
) -> None:
    """Fit the arena into `rect`. Its glow and its sparks may spread as far as `clip`.

    What is soft or slow is kept in a backdrop, and only the rest is drawn for each frame.
    """
    framing = frame_arena(*rect, picture.course.target)
    view = _View(canvas, picture, framing, framing.breathing(picture.time))
    lit = Rect(framing.reach.inflate(view.unit * 0.08, 0).clip(clip))
    backdrop = _backdrop(view, lit, draw_sky)
    if draw_sky:
        draw_sky(canvas, lit)
        canvas.paste(backdrop, lit)
    else:
        canvas.picture(backdrop, lit)
    with canvas.clipped(lit):  # What lies beyond it stands still, and is not painted again.
        view.draw_reflections()
        view.draw_burst(lit)
        view.draw_solids()


def _backdrop(view: "_View", area: Rect, draw_sky: DrawSky | None) -> Target:
    """The soft layer, enlarged, with the markings and sparks. The two are drawn in turns."""
    canvas, picture = view.canvas, view.picture
    moved_at = round(picture.time - picture.since_move, 2)
    resting_on = None if picture.lit % 1 else picture.lit
    shown = (picture.colouring, picture.headline, picture.accent, picture.ring)
    look = (view.framing, tuple(area), canvas.high_quality, shown, resting_on, moved_at)
    beat = picture.time * _SOFT_RATE
    soft = _soft_layer(view, area, draw_sky, look, beat)
    backdrop = canvas.gl.target("arena backdrop", (max(area.w, 1), max(area.h, 1)))
    if backdrop.content != (content := (look, beat if canvas.high_quality else (beat + 0.5) // 1)):
        with canvas.drawing_on(backdrop, area):
            with canvas.replacing():
                canvas.picture(soft, area)
            view.draw_markings()
            view.draw_sparks(area)
        backdrop.content = content
    return backdrop


def _soft_layer(
    view: "_View", area: Rect, draw_sky: DrawSky | None, look: Hashable, beat: float
) -> Target:
    """The sky, the floor and the glow, at a low resolution."""
    canvas = view.canvas
    texel = max(view.unit / 130, 2)
    coarseness = texel / 2 if canvas.high_quality else texel
    size = (math.ceil(area.w / coarseness), math.ceil(area.h / coarseness))
    soft = canvas.gl.target("arena", size)
    shows_ripples = canvas.high_quality and view.picture.since_move < PULSE_SECONDS
    if soft.content != (content := (look, beat if shows_ripples else beat // 1)):
        glow = bloom(canvas, "arena bloom", area, texel, view.draw_lights, 0.85, (look, beat // 1))
        with canvas.drawing_on(soft, area):
            if draw_sky:
                draw_sky(canvas, None)
            else:
                canvas.clear()
            view.draw_floor(coarseness)
            canvas.picture(glow, area)
        soft.content = content
    return soft


def rehearse_arena(
    canvas: Canvas, picture: ArenaPicture, rect: AnyRect, clip: AnyRect, draw_sky: DrawSky
) -> Iterator[None]:
    """Draw each part once, unseen, so that no frame has to make all their shaders and labels."""
    framing = frame_arena(*rect, picture.course.target)
    yield
    steps: tuple[Callable[[_View], None], ...] = (
        lambda _: draw_sky(canvas, None), _View.draw_ring, _View.draw_pool,
        partial(_View.draw_floor, pixel=1), partial(_View.draw_sparks, room=clip),
        _View.draw_markings, _View.draw_headline, _View.draw_reflections, _View.draw_lights,
        _View.draw_solids, lambda _: draw_arena(canvas, picture, rect, clip, draw_sky),
    )  # fmt: skip
    for draw in steps:
        with canvas.drawing_on(canvas.gl.target("rehearsal", (6, 6)), clip):
            draw(_View(canvas, picture, framing, framing.camera))
        yield


class _Tiles:
    """Instances of tile.vert for each of its passes, from the furthest to the nearest."""

    def __init__(self, canvas: Canvas, picture: ArenaPicture, framing: Framing) -> None:
        # At twice its size on screen, a label stays sharp as its tile turns.
        size, course = framing.tile_size, picture.course
        font = Font(Family.BOLD, max(round(1.85 * framing.label_size * size * framing.unit), 8))
        labels = canvas.text_sprites([(str(number), font) for number in framing.numbers])
        self.texture = canvas.atlas.texture  # A headline may yet fill it, and start another.
        scale = framing.label_size / font.size / 2
        tiles: dict[int, tuple[float, ...]] = {}
        glowing: set[int] = set()
        for number in framing.far_to_near:
            if glow := picture.glow(number):
                glowing.add(number)
            heat, label = clamp((glow - PASSED_GLOW) / (1 - PASSED_GLOW)), labels[number - 1]
            x, y, z = framing.tiles[number - 1]
            tiles[number] = (
                *(x, y + size * _HOP * heat, z, size * (1 + _SWELL * heat)),
                *(*picture.tint(number)[:3], glow, *label.part),
                *(label.width * scale, label.height * scale, number == picture.preview, number),
            )

        def instances(numbers: Container[int | None]) -> Sequence[float]:
            return array("f", [x for n, tile in tiles.items() if n in numbers for x in tile])

        # The goal's emblem stands where its tile's reflection would be.
        self.mirrored = instances(glowing - {course.target} if picture.shows_goal else glowing)
        self.lights = instances({*glowing, picture.preview})
        self.whole, self.broken = instances(tiles.keys() - course.broken), instances(course.broken)


class _View:
    def __init__(
        self, canvas: Canvas, picture: ArenaPicture, framing: Framing, camera: Camera
    ) -> None:
        self.canvas, self.picture, self.framing, self.camera = canvas, picture, framing, camera
        self.unit = framing.unit
        self._headline = Headline(
            canvas, picture.headline, picture.accent, framing.stand, picture.since_headline
        )
        self._tiles = canvas.worked_out(
            (framing, picture.lit, picture.colouring), partial(_Tiles, canvas, picture, framing)
        )
        flare = max(bump(age / 0.6) for _, age in picture.pulses)
        ripples: list[float] = []
        pulses: list[float] = []
        for number, age in picture.pulses:
            wave, start = clamp(age / PULSE_SECONDS), glm.normalize(framing.tiles[number - 1].xz)
            ripples += (ease_out(wave), bump(wave))
            pulses += (start.x, start.y, wave * 4, clamp(3 * bump(wave)))
        ring_glow = picture.ring * (0.9 + 0.07 * math.sin(picture.time * 1.6) + 0.3 * flare)
        self._uniforms: tuple[tuple[str, Hashable], ...] = (
            ("camera", _COLUMNS.unpack(camera.matrix.to_bytes())),
            ("eye", tuple(camera.eye)),
            ("time", picture.time),
            ("accent", picture.accent[:3]),
            ("ring_glow", ring_glow),
            ("ripples", tuple(ripples)),
            ("pulses", tuple(pulses)),
        )

    def _strips(self, program: str, vertices: int, count: int, **own: Hashable) -> None:
        uniforms = (*self._uniforms, *own.items())
        self.canvas.draw(Pen(program, uniforms=uniforms, vertices=vertices, instances=count))

    def _ring(self, segments: int, tube: float, height: float, haze: float = 0.0) -> None:
        shape = {"segments": segments, "tube": tube, "height": height, "haze": haze}
        self._strips("torus", 2 * segments + 2, 1, **shape)

    def draw_floor(self, pixel: float) -> None:
        """`pixel` is the size of the target's pixels, in the window's."""
        self._strips("floor", _FLOOR_SEGMENTS, 1, segments=_FLOOR_SEGMENTS)
        self._ring(
            _SOFT_SEGMENTS, max(1.3 * _TUBE, 3 * pixel / self.unit), -1.5 * RING_HEIGHT, 0.44
        )
        self.draw_pool()

    def draw_pool(self) -> None:
        current = self.picture.current
        tile = self.framing.tiles[current - 1]
        width = self.unit * self.framing.tile_size * 9
        centre = self.camera.to_pixels(glm.vec3(tile.x, -0.4 * tile.y, tile.z))
        pool = centred(centre, width, width * glm.normalize(self.camera.eye).y)
        self.canvas.pool(pool, light(self.picture.tint(current), self.picture.glow(current) * 0.22))

    def draw_markings(self) -> None:
        lines = partial(self._strips, "markings", half_width=max(self.unit / 420, 1.1))
        lines(2 * _CIRCLE_SEGMENTS + 2, _CIRCLES, segments=_CIRCLE_SEGMENTS)
        lines(6 * _TICKS, 1, segments=0, ticks=_TICKS)

    def draw_headline(self) -> None:
        self._headline.draw()

    def draw_reflections(self) -> None:
        self._draw_tiles("reflection", self._tiles.mirrored)
        self._headline.draw_reflection()

    def draw_lights(self) -> None:
        self._ring(_SOFT_SEGMENTS, max(_TUBE, 3.2 / self.unit) * 1.5, RING_HEIGHT, 1.0)
        self._draw_tiles("tile", self._tiles.lights, tile_constants(emissive=True))
        self._headline.draw_light()

    def draw_ring(self) -> None:
        # The ring's corners then stray from a circle by the same part of a pixel at any size.
        segments = round(math.sqrt(self.unit) * (9 if self.canvas.high_quality else 4.6))
        self._ring(segments, max(_TUBE, 3 / self.unit), RING_HEIGHT)

    def draw_solids(self) -> None:
        self.draw_ring()
        picture, course = self.picture, self.picture.course
        painter = CoursePainter(self.canvas, self.framing, picture.time)
        painter.draw_portals(course, picture.lit, picture.flight)
        self._draw_tiles("tile", self._tiles.whole, tile_constants(emissive=False))
        self._draw_tiles("tile", self._tiles.broken, tile_constants(emissive=False, broken=True))
        self.draw_headline()
        # The marks belong to where the glow is heading.
        marks = picture.marks if picture.lit == picture.total else {}
        painter.draw_signs(course if picture.shows_goal else None, picture.racks, marks)

    def _draw_tiles(self, program: str, instances: Sequence[float], constants: str = "") -> None:
        if instances:
            uniforms = (*self._uniforms, ("fineness", self.canvas.fineness))
            self.canvas.draw(Pen(program, self._tiles.texture, 0, uniforms, constants), instances)

    def draw_sparks(self, room: AnyRect) -> None:
        self._sparks(room, SPARKS, least_size=1.5, burst=-1.0)

    def draw_burst(self, room: AnyRect) -> None:
        if (age := self.picture.since_win) < BURST_SECONDS:
            self._sparks(room, _STREAKS, least_size=1.4, burst=age)

    def _sparks(self, room: AnyRect, count: int, least_size: float, burst: float) -> None:
        size, words = max(0.0048 * self.unit, least_size), centre_and_halves(self._headline.rect)
        self._strips(
            "spark", 6 * count, 1, room=centre_and_halves(room), words=words, size=size, burst=burst
        )
