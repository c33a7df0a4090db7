"""The first paint: the parlor with only its name lit. It needs no shader, so none delays it."""

import pygame

from game.render.gl import Gl, Size, Target
from game.system import opengl
from game.system.paths import DATA
from game.system.window import Window

PICTURE = DATA / "title.jpg"  # tools/pictures/title.py takes it from the home screen.
_BGRA = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
_NAMES_SHARE = 0.56  # Of its width, with a margin.
_COUNTER_TOP = 0.82  # Of its height, a little below the edge.


def fitted(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """Its top and middle, where the name is. In a narrow window the counter is drawn out."""
    (width, height), whole = size, picture.get_rect()
    scale = min(max(width / whole.width, height / whole.height), width / whole.width / _NAMES_SHARE)
    part = pygame.Rect(0, 0, round(width / scale), round(height / scale))
    part.midtop = whole.midtop
    cut = pygame.Surface(part.size, pygame.SRCALPHA, 32, _BGRA)
    cut.blit(picture, (0, 0), part)
    if part.height > whole.height:
        top = round(whole.height * _COUNTER_TOP)
        counter = cut.subsurface(0, top, part.width, whole.height - top)
        cut.blit(pygame.transform.smoothscale(counter, (part.width, part.height - top)), (0, top))
    return cut if cut.size == size else pygame.transform.smoothscale(cut, size)


def show_title(window: Window, gl: Gl) -> Target:
    """The first scene fades in from the target that it gives."""
    target = gl.target("outgoing", window.drawable_size)
    picture = fitted(pygame.image.load(PICTURE), target.size)
    target.texture.use()
    opengl.store_texture_as_bgra(target.size, picture.get_buffer().raw)
    window.present(target.framebuffer)
    return target
