"""Reads path text into lines of points.

The commands are SVG's absolute M, L, Q, C and Z, and `O x y across down` for an oval.
`A x y across down from to` begins a line with a part of an oval, in steps of ten degrees.
"""

import math
import re
from collections.abc import Iterable
from functools import cache

Polyline = tuple[complex, ...]

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_POINTS = {"M": 1, "L": 1, "Q": 2, "C": 3, "O": 2, "A": 3, "Z": 0}
_TOLERANCE = 0.07  # How far a straight piece may stray from its curve.


def _curve(start: complex, one: complex, two: complex, end: complex) -> list[complex]:
    bend = max(abs(start - 2 * one + two), abs(one - 2 * two + end))
    steps = max(math.ceil(math.sqrt(0.75 * bend / _TOLERANCE)), 1)
    a, b, c = end - start + 3 * (one - two), 3 * (start - 2 * one + two), 3 * (one - start)
    shares = (step / steps for step in range(1, steps + 1))
    return [((a * t + b) * t + c) * t + start for t in shares]


def _arc(centre: complex, radii: complex, turns: Iterable[float]) -> list[complex]:
    return [centre + complex(radii.real * math.cos(t), radii.imag * math.sin(t)) for t in turns]


def _oval(centre: complex, radii: complex) -> list[complex]:
    steps = math.ceil(math.pi * math.sqrt(max(radii.real, radii.imag) / (2 * _TOLERANCE)))
    return _arc(centre, radii, (math.tau * (step % steps) / steps for step in range(steps + 1)))


@cache
def read_path(text: str) -> tuple[Polyline, ...]:
    lines: list[list[complex]] = []
    for command, rest in _COMMAND.findall(text):
        numbers = [float(word) for word in rest.replace(",", " ").split()]
        if len(numbers) / 2 != _POINTS.get(command) or not (lines or command in "MOA"):
            raise ValueError(f"cannot read {command}{rest} in the path {text}")
        points = list(map(complex, numbers[::2], numbers[1::2]))
        match command:
            case "M":
                lines.append(points)
            case "O":
                lines.append(_oval(*points))
            case "A":
                degrees = range(int(numbers[4]), int(numbers[5]) + 1, 10)
                lines.append(_arc(points[0], points[1], map(math.radians, degrees)))
            case "L":
                lines[-1] += points
            case "Z":
                lines[-1].append(lines[-1][0])
            case "C":
                lines[-1] += _curve(lines[-1][-1], *points)
            case "Q":
                start, (pull, end) = lines[-1][-1], points
                lines[-1] += _curve(start, (start + 2 * pull) / 3, (end + 2 * pull) / 3, end)
    return tuple(map(tuple, lines))
