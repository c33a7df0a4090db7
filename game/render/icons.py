"""Icons as strokes on a 24 by 24 grid, since the fonts lack most of them."""

import itertools
import math

import pygame

Path = list[tuple[float, float]]

_GRID = 24
_STROKE = 2.3
_OVERSAMPLING = 4


def _path(points: str) -> Path:
    return [(float(x), float(y)) for x, y in (point.split(",") for point in points.split())]


def _paths(*paths: str) -> list[Path]:
    return [_path(points) for points in paths]


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Path:
    angles = (math.radians(degrees) for degrees in range(start, end + 1, 10))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _rays(count: int, inner: float, outer: float, turn: float = 0.0) -> list[Path]:
    angles = (math.tau * (index + turn) / count for index in range(count))
    return [
        [
            (12 + radius * math.sin(angle), 12 - radius * math.cos(angle))
            for radius in (inner, outer)
        ]
        for angle in angles
    ]


def _cog(teeth: int) -> Path:
    tooth = ((-0.29, 7.2), (-0.17, 10), (0.17, 10), (0.29, 7.2))  # Share of a turn, and radius.
    corners = [((i + at) * math.tau / teeth, radius) for i in range(teeth) for at, radius in tooth]
    return [(12 + r * math.sin(a), 12 - r * math.cos(a)) for a, r in [*corners, corners[0]]]


def _flipped(paths: list[Path]) -> list[Path]:
    return [[(_GRID - x, y) for x, y in path] for path in paths]


_LEFT = _paths("15,5 8,12 15,19")
_UNDO = [*_paths("9,4 4,9 9,14", "4,9 14.5,9", "14.5,20 10,20"), _arc(14.5, 14.5, 5.5, -90, 90)]
_ICONS: dict[str, list[Path]] = {
    "home": _paths("3,11.5 12,3.5 21,11.5", "5.5,10 5.5,20 18.5,20 18.5,10", "12,20 12,15"),
    "menu": _paths("4,6 20,6", "4,12 20,12", "4,18 20,18"),
    "close": _paths("6,6 18,18", "18,6 6,18"),
    "circle": [_arc(12, 12, 7.3)],
    "square": _paths("5.5,5.5 18.5,5.5 18.5,18.5 5.5,18.5 5.5,5.5"),
    "triangle": _paths("12,4.8 19.8,18.3 4.2,18.3 12,4.8"),
    "check": _paths("5,12.5 10,17.5 19,7"),
    "left": _LEFT,
    "right": _flipped(_LEFT),
    "undo": _UNDO,
    "redo": _flipped(_UNDO),
    "reset": [_arc(12, 12, 8, 20, 320), _path("20,3.5 20,8.8 14.7,8.8")],
    "expand": _paths("4,9 4,4 9,4", "15,4 20,4 20,9", "20,15 20,20 15,20", "9,20 4,20 4,15"),
    "help": [_arc(12, 8.5, 4.5, -180, 70) + _path("12,13.6 12,15.4"), _arc(12, 20, 0.3)],
    "person": [_arc(12, 7.5, 4), _arc(12, 22.5, 8, -170, -10)],
    "gear": [_cog(6), _arc(12, 12, 2.7)],
    "power": [_arc(12, 13, 8, -50, 230), _path("12,3 12,11.5")],
    "target": [_arc(12, 12, 8.5), _arc(12, 12, 2.5)],
    "info": [_arc(12, 12, 9.3), _path("12,11.5 12,16.5"), _arc(12, 7.6, 0.2)],
    "bulb": [_arc(12, 9, 6, -230, 50) + _path("15,16.5 9,16.5 8.1,13.6"), _path("10,20.5 14,20.5")],
    "frost": [*_rays(6, 0, 9.6), _arc(12, 12, 0.4), *_rays(6, 6.6, 6.9, 0.5)],
    "double": [_arc(8.5, 12, 6), _arc(15.5, 12, 6, -100, 100)],
    "burst": [_arc(12, 12, 2.4), *_rays(8, 6.8, 9.6)],
    "swap": _paths("4,8 20,8", "16,4 20,8 16,12", "20,16 4,16", "8,12 4,16 8,20"),
    "backspace": _paths("9,5 21,5 21,19 9,19 2.5,12 9,5", "12,9.5 17,14.5", "17,9.5 12,14.5"),
    "keyboard": [
        *_paths("2.5,6 21.5,6 21.5,18 2.5,18 2.5,6", "8,14.3 16,14.3"),
        *(_arc(x, 10, 0.1) for x in (7, 12, 17)),
    ],
    "star": _paths(
        "12,3 14.6,9.2 21,9.7 16.1,14 17.6,20.4 12,17 6.4,20.4 7.9,14 3,9.7 9.4,9.2 12,3"
    ),
    "copy": _paths("9,9 20,9 20,20 9,20 9,9", "5,15 4,15 4,4 15,4 15,5"),
    "clock": [_arc(12, 12, 9), _path("12,7 12,12 15.5,14")],
    "globe": [
        _arc(12, 12, 9),
        [(12 + (x - 12) * 0.42, y) for x, y in _arc(12, 12, 9)],
        _path("3,12 21,12"),
    ],
    "shift": _paths("12,4 20,12.5 15.5,12.5 15.5,20 8.5,20 8.5,12.5 4,12.5 12,4"),
    "lock": [
        *_paths("8,8 8,11 5.5,11 5.5,20 18.5,20 18.5,11 8,11", "16,8 16,11"),
        _arc(12, 8, 4, 180, 360),
    ],
    "skull": [
        _arc(12, 10.5, 8, -225, 45) + _path("16,17 16,21 8,21 8,17 6.3,16.2"),
        *(_arc(x, 11.2, 1) for x in (8.8, 15.2)),
        _path("12,18 12,21"),
    ],
    "crown": _paths("5,19 3,7 8.5,11.5 12,4.5 15.5,11.5 21,7 19,19 5,19"),
    "hops": [
        _arc(6, 17, 3.5, 180, 360),
        _path("9.5,17 10.5,10 13,6 16.5,5.5 19.5,9.5 20.5,17"),
        _path("17.5,14.5 20.5,18 23,14"),
    ],
    "ban": [_arc(12, 12, 9), _path("5.8,18.2 18.2,5.8")],
    "bolt": _paths("14,2.5 5,13.5 11.5,13.5 10,21.5 19,10.5 12.5,10.5 14,2.5"),
    "crack": _paths(
        "10,4 3,4 3,19 9,19 10.5,14 7.5,10 10,4", "15.5,6 21,6 21,21 14.5,21 16,15.5 13,11.5 15.5,6"
    ),
    "portal": [
        [(12 + n / 4 * math.cos(n / 3), 12 + n / 4 * math.sin(n / 3)) for n in range(3, 40)]
    ],
    "endless": [
        [
            (12 + 10 * math.cos(n * math.tau / 32), 12 + 4.6 * math.sin(n * math.tau / 16))
            for n in range(33)
        ]
    ],
    "search": [_arc(10, 10, 6), _path("14.6,14.6 20.5,20.5")],
    "play": _paths("8,5 19,12 8,19 8,5"),
    "chat": _paths(
        "5,4.5 19,4.5 21,6.5 21,14.5 19,16.5 12,16.5 7,21 7,16.5 5,16.5 3,14.5 3,6.5 5,4.5"
    ),
    "link": [_arc(12, 19, 0.4), _arc(12, 19, 6.5, -140, -40), _arc(12, 19, 12.5, -140, -40)],
    "gem": _paths("7,4.5 17,4.5 21.5,10 12,20.5 2.5,10 7,4.5", "2.5,10 21.5,10"),
}


def rasterize(name: str, size: int, stroke: float = _STROKE) -> pygame.Surface:
    """The icon in white on a clear square. With `solid ` before its name it is filled."""
    scale = size * _OVERSAMPLING / _GRID
    radius = stroke * scale / 2
    surface = pygame.Surface((size * _OVERSAMPLING,) * 2, pygame.SRCALPHA)
    for path in _ICONS[name.removeprefix("solid ")]:
        points = [pygame.Vector2(point) * scale for point in path]
        if name.startswith("solid "):
            pygame.draw.polygon(surface, "white", points)
        for point in points:
            pygame.draw.circle(surface, "white", point, radius)
        for start, end in itertools.pairwise(points):
            if start != end:
                side = (end - start).rotate(90).normalize() * (radius - 0.5)
                corners = [start + side, end + side, end - side, start - side]
                pygame.draw.polygon(surface, "white", corners)
    return pygame.transform.smoothscale(surface, (size, size))
