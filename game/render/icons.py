"""Icons, which the fonts lack. data/icons.json has each one's path, on a 24 by 24 grid."""

import itertools

import pygame

from game.render.outlines import read_path
from game.system.data import load

_GRID = 24
_STROKE = 2.3
_OVERSAMPLING = 4
_PATHS = load("icons.json", dict[str, str])


def rasterize(name: str, size: int, stroke: float = _STROKE) -> pygame.Surface:
    """The icon in white on a clear square. With `solid ` before its name it is filled."""
    scale = size * _OVERSAMPLING / _GRID
    radius = stroke * scale / 2
    surface = pygame.Surface((size * _OVERSAMPLING,) * 2, pygame.SRCALPHA)
    for path in read_path(_PATHS[name.removeprefix("solid ")]):
        points = [pygame.Vector2(point.real, point.imag) * scale for point in path]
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
