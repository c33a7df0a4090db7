"""Draws a face as a neon sign: its tubes, their glow and their shadow."""

from array import array
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from pygame import FRect, Rect

from game.render.bloom import add_bloom
from game.render.canvas import AnyRect, Canvas
from game.render.faces import SIDE, Face, Mood
from game.render.gl import Target
from game.render.strokes import Pen

_HALO = 0.25  # Of the side, on each side.
_GLOW_TEXELS = 88
_GLOW_STRENGTH = 0.62
_REACH = 2.2  # Of a tube's own light and its shadow, in the face's units.
_THINNEST = 0.62  # A radius in pixels.
_LEAST_SIDE_FOR_DETAIL = 72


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


@lru_cache(maxsize=128)
def _pieces(face: Face, cues: frozenset[str], gaze: int, detailed: bool) -> "array[float]":
    """Instances of tube.vert."""
    numbers: list[float] = []
    for line, (red, green, blue, _), radius, fine in face.tubes(cues, gaze):
        if detailed or not fine:
            for start, end in pairwise(line):
                numbers += (start.real, start.imag, end.real, end.imag, red, green, blue, radius)
    return array("f", numbers)


def _tube_pen(pixel: float, power: float, reach: float) -> Pen:
    uniforms = {"pixel": pixel, "thinnest": _THINNEST * pixel, "power": power, "reach": reach}
    constants = "#define LIT" if power == 1 else ""
    return Pen("tube", uniforms=tuple(uniforms.items()), constants=constants)


def _paint(canvas: Canvas, target: Target, face: Face, pose: Pose, side: int) -> None:
    pixel = SIDE / side
    span = target.size[0] * pixel
    area = FRect(-span / 2, -span / 2, span, span)
    pieces = _pieces(face, pose.cues, pose.gaze, side >= _LEAST_SIDE_FOR_DETAIL)
    with canvas.gl.keeping_brightest(), canvas.drawing_on(target, area):
        canvas.clear()
        canvas.draw(_tube_pen(pixel, pose.power, _REACH), pieces)
    if pose.power:
        texel = span / _GLOW_TEXELS
        with canvas.drawing_on(target, area):
            add_bloom(
                canvas,
                "sign glow",
                area,
                texel,
                lambda: canvas.picture(target, area),
                _GLOW_STRENGTH * pose.power,
            )
