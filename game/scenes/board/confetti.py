"""Confetti for a human's win."""

import math
from collections.abc import Iterator
from random import Random

from pygame import FRect

from game.render.canvas import Canvas, centred
from game.render.colour import Colour, fade, hex_colour, light
from game.render.easing import clamp

SECONDS = 2.8
_PIECES = 110
_CODES = ("#ff4f4a", "#ffd21f", "#22c9e8", "#8450ee", "#2fd273", "#ff7ac6")
_COLOURS = tuple(map(hex_colour, _CODES))
_DRAG = 2.6


class Confetti:
    def __init__(self, rng: Random) -> None:
        self._pieces = [(rng.random(), rng.random(), rng.random()) for _ in range(_PIECES)]

    def draw(self, canvas: Canvas, board: FRect, age: float, sparks: bool = False) -> None:
        """Two bursts from the board's lower corners, `age` seconds after they went off."""
        if not 0 < age < SECONDS:
            return
        unit, pieces = board.height, list(self._in_flight(board, age))
        if not sparks:
            for piece, colour, flutter in pieces:
                canvas.box(piece, unit * 0.003, colour, angle=flutter * 0.4)
            return
        # In the dark, paper would be dull: it is a splinter of light. Each shader draws in one go.
        for piece, colour, _ in pieces:
            piece.inflate_ip(unit * 0.004 - piece.width, unit * 0.016 - piece.height)
            canvas.pool(piece.inflate(unit * 0.03, unit * 0.02), light(colour, 0.3))
        for piece, colour, flutter in pieces:
            canvas.box(piece, unit, light(colour, 1.4), angle=flutter * 0.3)

    def _in_flight(self, board: FRect, age: float) -> Iterator[tuple[FRect, Colour, float]]:
        flown, unit = 1 - math.exp(-_DRAG * age), board.height
        for index, (aim, force, spin) in enumerate(self._pieces):
            inwards = 1 if index % 2 else -1
            angle, reach = 0.75 * aim - 0.32, unit * (0.55 + 0.85 * force)
            x = board.centerx + inwards * (reach * flown * math.sin(angle) - board.width / 2)
            y = board.bottom - reach * flown * math.cos(angle) + unit * 0.42 * (age - flown / _DRAG)
            flutter = age * (5 + 7 * spin) + index
            x += unit * 0.015 * math.sin(flutter / 2)
            piece = centred((x, y), unit * 0.028, unit * 0.016 * (0.25 + abs(math.cos(flutter))))
            opacity = clamp((SECONDS - age - spin * 0.6) * 2)
            yield piece, fade(_COLOURS[index // 2 % len(_COLOURS)], opacity), flutter
