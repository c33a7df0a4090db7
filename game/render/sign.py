"""Draws a face as a neon sign: its tubes, their glow and their shadow."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Rect

from game.render.bloom import add_bloom
from game.render.canvas import AnyRect, Canvas
from game.render.faces import SIDE, TUBE_RADIUS, Face, Mood
from game.render.gl import Target
from game.render.outlines import Line
from game.render.strokes import Pen

_HALO = 0.25  # Of the side, on each side.
_GLOW_TEXELS = 112
_GLOW_STRENGTH = 0.78
_REACH = 2.6  # Of a tube's own light and its shadow, in the face's units.
_THINNEST = 0.62  # A radius in pixels.
_LEAST_SIDE_FOR_DETAIL = 72
_LEAST_SIDE_TO_SMOOTH = 340
_LONG_TUBE, _ELECTRODE_LENGTH = 30, 2.4
_ELECTRODE_PAINT = (0.34, 0.34, 0.38)


@dataclass(frozen=True)
class Pose:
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


def draw_sign(canvas: Canvas, face: Face, rect: AnyRect, pose: Pose, slot: str) -> None:
    """Draw a sign in the largest square in `rect`. Its halo reaches a quarter side beyond.

    The picture is kept under the name `slot`. Callers reuse a few names, and each sign in a frame
    needs its own.
    """
    side = max(int(min(rect.width, rect.height)), 1)
    whole = side + 2 * int(side * _HALO)
    target = canvas.gl.target(f"sign {slot}", (whole, whole))
    content = (face, pose, canvas.high_quality)
    if target.content != content:
        _paint(canvas, target, face, pose, side)
        target.content = content
    # On whole pixels, each texel meets one pixel and the tubes stay sharp.
    corner = (round(rect.centerx - whole / 2), round(rect.centery - whole / 2))
    canvas.picture(target, Rect(corner, target.size))


class _Glasswork(NamedTuple):
    """Instances of tube.vert."""

    tubes: Sequence[float]
    electrodes: Sequence[float]


def _electrodes(line: Line) -> Iterator[tuple[complex, complex]]:
    """The painted ends of a long tube, where it turns back to the wall."""
    if line[0] != line[-1] and sum(abs(b - a) for a, b in pairwise(line)) > _LONG_TUBE:
        for end, before in ((line[0], line[1]), (line[-1], line[-2])):
            if end.real:  # On the middle line it runs on into its mirror image.
                yield end, end + (end - before) * _ELECTRODE_LENGTH / abs(end - before)


@lru_cache(maxsize=128)
def _glasswork(face: Face, cues: frozenset[str], gaze: int, detailed: bool) -> _Glasswork:
    tubes: list[float] = []
    electrodes: list[float] = []
    for line, (red, green, blue, _), radius, fine in face.tubes(cues, gaze):
        if detailed or not fine:
            for a, b in pairwise(line):
                tubes += (a.real, a.imag, b.real, b.imag, red, green, blue, radius)
        if detailed and radius >= TUBE_RADIUS:
            for a, b in _electrodes(line):
                electrodes += (a.real, a.imag, b.real, b.imag, *_ELECTRODE_PAINT, radius)
    return _Glasswork(array("f", tubes), array("f", electrodes))


def _pen(
    pixel: float, thinnest: float, reach: float = 0.01, heat: float = 0.0, power: float = 1.0
) -> Pen:
    """The arguments are uniforms of the tube's shaders."""
    values = {"pixel": pixel, "thinnest": thinnest, "reach": reach, "heat": heat, "power": power}
    return Pen("tube", uniforms=tuple(values.items()), constants="#define LIT" * (power == 1))


def _paint(canvas: Canvas, target: Target, face: Face, pose: Pose, side: int) -> None:
    pixel = SIDE / side
    span = target.size[0] * pixel
    area = FRect(-span / 2, -span / 2, span, span)
    texel = span / _GLOW_TEXELS
    tubes, electrodes = _glasswork(face, pose.cues, pose.gaze, side >= _LEAST_SIDE_FOR_DETAIL)

    def draw_gas() -> None:
        canvas.draw(_pen(texel, thinnest=0.0), tubes)

    with canvas.drawing_on(target, area):
        if pose.power:
            strength, smooth = _GLOW_STRENGTH * pose.power, side >= _LEAST_SIDE_TO_SMOOTH
            with canvas.replacing():
                add_bloom(canvas, "sign glow", area, texel, draw_gas, strength, smooth=smooth)
        else:
            canvas.clear()
        if electrodes:
            canvas.draw(_pen(pixel, thinnest=0.0), electrodes)
    with canvas.gl.keeping_brightest(), canvas.drawing_on(target, area):
        canvas.draw(_pen(pixel, _THINNEST * pixel, _REACH, pose.power, pose.power), tubes)
