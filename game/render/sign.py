"""Draws a face as a neon sign: its tubes, their glow and their shadow."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Rect

from game.render.bloom import add_bloom
from game.render.canvas import AnyRect, Canvas, square
from game.render.colour import CLEAR, Colour, hex_colour
from game.render.faces import SIDE, TUBE_RADIUS, Face, Mood
from game.render.gl import Target
from game.render.outlines import Polyline
from game.render.strokes import Pen

_NIGHT, _DEEP_NIGHT = hex_colour("#161c4e"), hex_colour("#05071a")
_HALO = 0.25  # Of the side, on each side.
_GLOW_TEXELS = 112
_GLOW_STRENGTH = 0.78
_REACH = 2.3  # Of a tube's own light and its shadow, in the face's units.
_THINNEST = 0.68  # A radius in pixels.
_LEAST_SIDE_FOR_DETAIL = 72
_LEAST_SIDE_TO_SMOOTH = 340
_LONG_TUBE, _ELECTRODE_LENGTH = 30, 2.4
_ELECTRODE_PAINT = (0.62, 0.62, 0.64)  # Without heat, this comes out nearly black.


class Pose(NamedTuple):
    mood: Mood = Mood.CALM
    gaze: int = 0  # -1 looks left, and 1 right.
    blinking: bool = False
    talking: bool = False
    power: float = 1.0  # 0 is unlit.
    second_frame: bool = False  # Of a mood that has two.

    @property
    def cues(self) -> frozenset[str]:
        mood = self.mood.value
        given = {"blink": self.blinking, "talk": self.talking, f"{mood}2": self.second_frame}
        return frozenset((mood, *(cue for cue, on in given.items() if on)))


def draw_night(canvas: Canvas, rect: AnyRect, corner: float, tint: Colour = CLEAR) -> None:
    """A dark window to hang a sign in, since its glow only adds light."""
    canvas.box(rect, corner, _NIGHT, _DEEP_NIGHT)
    if tint != CLEAR:
        canvas.box(rect, corner, tint, CLEAR)


def round_off(canvas: Canvas, rect: AnyRect, corner: float, width: float) -> None:
    """A dark frame that hides the square corners of a picture inside it."""
    canvas.outline(rect, corner, _DEEP_NIGHT, width * 0.6)


def draw_sign(
    canvas: Canvas, face: Face, rect: AnyRect, pose: Pose, slot: str, glow_slot: str = ""
) -> None:
    """Draw a sign in the largest square in `rect`. Its halo reaches a quarter side beyond.

    The picture is kept under the name `slot`. Callers reuse a few names, and each sign in a frame
    needs its own. Signs whose pose never changes may make their glows in one `glow_slot`.
    """
    side = max(int(min(rect.width, rect.height)), 1)
    whole = side + 2 * int(side * _HALO)
    target = canvas.gl.target(f"sign {slot}", (whole, whole))
    shown, content = target.content, (face, pose, canvas.high_quality)
    is_its_own = isinstance(shown, tuple) and shown[0] == face
    if shown != content and not (is_its_own and canvas.puts_off()):
        canvas.before_making()
        _paint(canvas, target, face, pose, side, glow_slot or slot)
        target.content = content
    # On whole pixels, each texel meets one pixel and the tubes stay sharp.
    corner = (round(rect.centerx - whole / 2), round(rect.centery - whole / 2))
    canvas.picture(target, Rect(corner, target.size))


def _pieces(line: Polyline, gas: tuple[float, ...]) -> list[float]:
    headings = [(b - a) / (abs(b - a) or 1) for a, b in pairwise(line)]
    caps = [1.0, *(abs(after - before) / 2 for before, after in pairwise(headings)), 1.0]
    numbers: list[float] = []
    for (a, b), ends in zip(pairwise(line), pairwise(caps), strict=True):
        numbers += (a.real, a.imag, b.real, b.imag, *ends, *gas)
    return numbers


def _electrodes(line: Polyline) -> Iterator[Polyline]:
    """The painted ends of a long tube, where it turns back to the wall."""
    if line[0] != line[-1] and sum(abs(b - a) for a, b in pairwise(line)) > _LONG_TUBE:
        for end, before in ((line[0], line[1]), (line[-1], line[-2])):
            if end.real:  # On the middle line it runs on into its mirror image.
                yield end, end + (end - before) * _ELECTRODE_LENGTH / abs(end - before)


@lru_cache(maxsize=128)
def _glasswork(
    face: Face, cues: frozenset[str], gaze: int, detailed: bool
) -> list[Sequence[float]]:
    """The instances of tube.vert for its tubes, and for their electrodes."""
    tubes: list[float] = []
    electrodes: list[float] = []
    for line, (red, green, blue, _), radius, fine in face.tubes(cues, gaze):
        if detailed or not fine:
            tubes += _pieces(line, (red, green, blue, radius))
        if detailed and radius >= TUBE_RADIUS:
            for end in _electrodes(line):
                electrodes += _pieces(end, (*_ELECTRODE_PAINT, radius))
    return [array("f", tubes), array("f", electrodes)]


def _pen(
    pixel: float, thinnest: float, reach: float = 0.01, heat: float = 0.0, power: float = 1.0
) -> Pen:
    """The arguments are uniforms of the tube's shaders."""
    values = {"pixel": pixel, "thinnest": thinnest, "reach": reach, "heat": heat, "power": power}
    return Pen("tube", uniforms=tuple(values.items()), constants="#define LIT" * (power == 1))


def _glow(canvas: Canvas, face: Face, pose: Pose, side: int, area: FRect, slot: str) -> None:
    texel = area.width / _GLOW_TEXELS
    pose = pose._replace(blinking=False)  # A blink is too short for the glow to fade.
    detailed = side >= _LEAST_SIDE_FOR_DETAIL
    tubes, _ = _glasswork(face, pose.cues, pose.gaze, detailed)
    add_bloom(
        canvas,
        f"sign {slot} glow",
        area,
        texel,
        lambda: canvas.draw(_pen(texel, thinnest=0.0), tubes),
        _GLOW_STRENGTH * pose.power,
        content=(face, pose, side, canvas.high_quality),
        smooth=side >= _LEAST_SIDE_TO_SMOOTH,
    )


def _paint(canvas: Canvas, target: Target, face: Face, pose: Pose, side: int, slot: str) -> None:
    pixel = SIDE / side
    area = square((0, 0), target.size[0] * pixel / 2)
    tubes, electrodes = _glasswork(face, pose.cues, pose.gaze, side >= _LEAST_SIDE_FOR_DETAIL)
    with canvas.drawing_on(target, area):
        if pose.power:
            with canvas.replacing():
                _glow(canvas, face, pose, side, area, slot)
        else:
            canvas.clear()
        if electrodes:
            canvas.draw(_pen(pixel, thinnest=0.0), electrodes)
    with canvas.gl.keeping_brightest(), canvas.drawing_on(target, area):
        canvas.draw(_pen(pixel, _THINNEST * pixel, _REACH, pose.power, pose.power), tubes)
