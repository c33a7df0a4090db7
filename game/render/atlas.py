"""One texture that holds every piece of text and every icon in use."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import moderngl
import pygame

from game.render.gl import Gl

_WIDTH = 4096  # A line across a 4K window fits.
_FIRST_HEIGHT = 256
_LAST_HEIGHT = 2048


class Sprite(NamedTuple):
    width: int
    height: int
    part: tuple[float, float, float, float]  # Centre and half size in the texture.


class Atlas:
    """Packs sprites on shelves. When it is full it starts afresh, taller if it may be."""

    def __init__(self, gl: Gl) -> None:
        self._gl = gl
        self._outgrown: list[moderngl.Texture] = []
        self._start(_FIRST_HEIGHT)

    def sprite(self, key: Hashable, rasterize: Callable[[], pygame.Surface]) -> Sprite:
        if key not in self._sprites:
            sprite = self._add(rasterize())
            self._sprites[key] = sprite
        return self._sprites[key]

    def start_afresh(self, height: int = _FIRST_HEIGHT) -> None:
        self._outgrown.append(self.texture)
        self._start(height)

    def make_room(self) -> None:
        """For a new scene, so that the text of past ones does not make the atlas grow."""
        if self._bottom > self.texture.height // 2:
            self.start_afresh(self.texture.height)

    def release_outgrown(self) -> None:
        """For the end of a frame, whose strokes may use a texture that has since filled up."""
        while self._outgrown:
            self._outgrown.pop().release()

    def release(self) -> None:
        self.release_outgrown()
        self.texture.release()

    def _start(self, height: int) -> None:
        self.texture = self._gl.texture((_WIDTH, height), 1)
        self.texture.swizzle = "RRRR"
        self.texture.write(bytes(_WIDTH * height))
        self._sprites: dict[Hashable, Sprite] = {}
        self._left = self._top = self._bottom = 0

    def _add(self, image: pygame.Surface) -> Sprite:
        # A clear border keeps filtering from picking up the neighbours.
        width, height = min(image.width + 2, _WIDTH), min(image.height + 2, _LAST_HEIGHT)
        padded = pygame.Surface((width, height), pygame.SRCALPHA)
        padded.blit(image, (1, 1))
        if self._left + width > _WIDTH:
            self._left, self._top = 0, self._bottom
        while self._top + height > self.texture.height:
            self.start_afresh(min(self.texture.height * 2, _LAST_HEIGHT))
        left, top, rows = self._left, self._top, self.texture.height
        self.texture.write(pygame.image.tobytes(padded, "RGBA")[3::4], (left, top, width, height))
        self._left, self._bottom = left + width, max(self._bottom, top + height)
        centre = ((left + width / 2) / _WIDTH, (top + height / 2) / rows)
        return Sprite(width, height, (*centre, width / 2 / _WIDTH, height / 2 / rows))
