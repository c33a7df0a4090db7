"""The pictures of a course's twists: its goal, its portals, and marks by tiles and on the floor."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, partial
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2
from pyglm import glm

from game.render import fonts
from game.render.camera import Camera, Framing
from game.render.canvas import Canvas, centred, square
from game.render.colour import BLACK, WHITE, Colour, fade, hex_colour, light, mix
from game.render.easing import smooth
from game.render.fonts import Font
from game.render.typefaces import Family
from game.rules.race.course import Course, Twist
from game.system.data import load

_EMBLEMS = load("twists.json", dict[str, dict[str, str]])
ICONS = {twist: _EMBLEMS[twist.name.lower()]["icon"] for twist in Twist}
INKS = {twist: hex_colour(_EMBLEMS[twist.name.lower()]["ink"]) for twist in Twist}
SPENT_INK = hex_colour("#7f8fb3")

_NIGHT = hex_colour("#070d24")
_LEAST_TEXT = 12
_ARC_PIECES = 12
_ARROW_INK = mix(INKS[Twist.PORTALS], WHITE, 0.5)
_FOLLOW_SECONDS = 0.1  # The camera sways by a fraction of a pixel in that time.


class Mark(NamedTuple):
    """A small plate with a few letters, an icon, or both."""

    ink: Colour
    text: str = ""
    icon: str = ""
    struck: bool = False


class Rack(NamedTuple):
    """A row of marks that lies on the floor."""

    owner: str
    marks: tuple[Mark, ...]


class _Beam(NamedTuple):
    start: Vector2
    end: Vector2
    bow: Vector2
    half: float  # Of the entrance's width.
    end_half: float

    @property
    def width(self) -> float:
        return max(self.half * 0.14, 1.6)

    def at(self, share: float) -> Vector2:
        return self.start + (self.end - self.start) * share + self.bow * math.sin(math.pi * share)


class CoursePainter:
    def __init__(self, canvas: Canvas, framing: Framing, time: float) -> None:
        self._canvas, self._framing, self._time = canvas, framing, time
        self._unit = framing.unit
        self._moment = time - time % _FOLLOW_SECONDS

    @cached_property
    def _camera(self) -> Camera:
        return self._framing.breathing(self._moment)

    def _steady(self, look: Hashable, draw: Callable[[], None]) -> None:
        self._canvas.remembered((self._framing, self._moment, look), draw)

    def draw_portals(self, course: Course, flying_from: float, flight: float) -> None:
        """A beam from each entrance to its exit, with sparks that show the way."""
        canvas, ink = self._canvas, INKS[Twist.PORTALS]
        if not course.portals:
            return
        look = (self._framing, self._moment, course.portals)
        beams = canvas.worked_out(look, lambda: [self._beam(*each) for each in course.portals])
        self._steady(("beams", course.portals), partial(self._draw_beams, beams))
        for (entrance, _exit), beam in zip(course.portals, beams, strict=True):
            for spark in range(3):
                at = beam.start + Vector2(beam.half * 1.6, 0).rotate(120 * spark + 110 * self._time)
                canvas.circle(at, max(beam.half * 0.17, 2), WHITE)
            wings: list[tuple[Vector2, Vector2]] = []
            for arrow in range(3):
                share = (arrow + 0.5 + self._time * 0.8) / 3 % 1
                at = beam.at(share)
                back = (beam.at(share - 0.02) - at).normalize() * beam.width * 3.4
                wings += ((at, at + back.rotate(40)), (at, at + back.rotate(-40)))
            canvas.lines(wings, _ARROW_INK, beam.width)
            if flight and entrance == flying_from:
                at = beam.at(smooth(flight))
                canvas.pool(square(at, beam.half * 3), light(ink))
                canvas.circle(at, beam.half * 0.45, WHITE)

    def _draw_beams(self, beams: list[_Beam]) -> None:
        canvas, ink = self._canvas, INKS[Twist.PORTALS]
        for start, end, _bow, half, end_half in beams:
            canvas.pool(square(start, half * 3.4), light(ink, 0.75))
            canvas.pool(square(end, end_half * 2.4), light(ink, 0.4))
        for beam in beams:
            start, half = beam.start, beam.half
            canvas.ring(start, half * 1.6, ink, max(half * 0.13, 1.5))
            curve = [beam.at(piece / _ARC_PIECES) for piece in range(_ARC_PIECES + 1)]
            canvas.lines(pairwise(curve), mix(ink, BLACK, 0.25), beam.width)

    def draw_signs(self, goal: Course | None, racks: list[Rack], marks: dict[int, Mark]) -> None:
        if goal:
            self._steady(("goal", goal), partial(self._draw_goal, goal))
        if racks:
            self._canvas.remembered((self._framing, *racks), partial(self._draw_racks, racks))
        if marks:
            self._steady(tuple(marks.items()), partial(self._draw_marks, marks))

    def _draw_goal(self, course: Course) -> None:
        """Its emblem stands where one more tile would."""
        twist, (last, half) = course.twists[0], self._tile(course.target)
        onward = (last - self._tile(course.target - 1)[0]).normalize()
        at = last + onward * half * 2.35 / max(abs(onward.x), abs(onward.y))
        size = max(self._framing.tile_size * self._unit * 1.9, 17)
        self._canvas.pool(square(at, size * 1.1), light(INKS[twist], 0.35))
        self._canvas.icon(ICONS[twist], size, at, INKS[twist])

    def _draw_marks(self, marks: dict[int, Mark]) -> None:
        """Each is on the inner side of its tile, and does not sway with it."""
        font = self._font(0.034)
        for number, mark in marks.items():
            centre, half = self._tile(number)
            inward = self._inward(number)
            reach = half * 1.3 + font.size * 0.85
            at = centre + inward * reach / max(abs(inward.x), abs(inward.y), 0.86)
            _draw_mark(self._canvas, mark, round(at.x), round(at.y), font)

    def _draw_racks(self, racks: Sequence[Rack]) -> None:
        font, stand = self._font(0.042), self._framing.stand
        pitch = font.size * 2.0
        y = stand.bottom + max(self._unit * 0.075, pitch * 0.75)
        for owner, marks in racks:
            widths = [_width(mark, font) + font.size * 0.3 for mark in marks]
            column = max(fonts.width(rack.owner, font) for rack in racks) + font.size * 0.5
            x = stand.centerx - (sum(widths) - column * bool(owner)) / 2
            if owner:
                self._canvas.text(owner, font, (x - font.size * 0.4, y), WHITE, 1)
            for mark, width in zip(marks, widths, strict=True):
                _draw_mark(self._canvas, mark, round(x + width / 2), round(y), font)
                x += width
            y += pitch

    def _font(self, share: float) -> Font:
        return Font(Family.BOLD, max(round(self._unit * share), _LEAST_TEXT))

    def _tile(self, number: int) -> tuple[Vector2, float]:
        """Its centre and half its width, in pixels."""
        place, camera = self._framing.tiles[number - 1], self._camera
        half = self._framing.tile_size * camera.pixels_per_unit(place)
        return Vector2(camera.to_pixels(place)), half

    def _inward(self, number: int) -> Vector2:
        """At right angles to the arc, so that neighbours' marks stay apart."""
        tiles, to_pixels = self._framing.tiles, self._framing.camera.to_pixels
        before, after = tiles[max(number - 2, 0)], tiles[min(number, len(tiles) - 1)]
        return (Vector2(to_pixels(after)) - to_pixels(before)).normalize().rotate(90)

    def _beam(self, entrance: int, exit: int) -> _Beam:
        (start, half), (end, end_half) = self._tile(entrance), self._tile(exit)
        middle = Vector2(self._camera.to_pixels(glm.vec3(0, 0.1, 0)))
        depth = 1 + (middle - (start + end) / 2).length() / self._unit
        bow = (end - start).normalize().rotate(90) * self._unit * 0.1 * depth
        return _Beam(start, end, bow, half, end_half)


def _width(mark: Mark, font: Font) -> float:
    return max(
        fonts.width(mark.text, font) + font.size * (0.55 + bool(mark.icon)), font.size * 1.55
    )


def _draw_mark(canvas: Canvas, mark: Mark, x: int, y: int, font: Font) -> None:
    ink, size = mark.ink, font.size
    plate = centred((x, y), _width(mark, font), size * 1.55)
    line = max(size * 0.09, 1.2)
    canvas.box(plate, size, mix(_NIGHT, ink, 0.22), _NIGHT, border=ink, border_width=line)
    if mark.icon:
        middle = plate.left + size * 0.72 if mark.text else plate.centerx
        canvas.icon(mark.icon, size * 1.05, (middle, plate.centery), ink)
    if mark.text:
        middle = plate.centerx + size * 0.42 * bool(mark.icon)
        canvas.text(mark.text, font, (middle, plate.centery), mix(ink, WHITE, 0.45))
    if mark.struck:
        slash = plate.scale_by(0.86, 0.9)
        canvas.line(slash.bottomleft, slash.topright, fade(ink, 0.9), line * 1.3)
