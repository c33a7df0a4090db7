"""Finds OpenGL's functions, and makes the few calls that ModernGL does not wrap."""

from collections.abc import Callable
from ctypes import CFUNCTYPE, c_int, c_void_p
from functools import cache
from typing import Any

from game.system import sdl

Corners = tuple[int, int, int, int]

_TEXTURE_2D, _RGBA, _BGRA, _UNSIGNED_BYTE = 0x0DE1, 0x1908, 0x80E1, 0x1401
_READ_FRAMEBUFFER, _COLOR_BUFFER_BIT, _NEAREST = 0x8CA8, 0x4000, 0x2600
_TRIANGLE_STRIP = 0x0005


class Loader:
    """For ModernGL, whose own search wants the unversioned libGL.so."""

    def load_opengl_function(self, name: str) -> int:
        return sdl.gl_address(name)

    def release(self) -> None:
        """The context belongs to the window."""


@cache
def _function(name: str, *argument_types: type[Any]) -> Callable[..., None]:
    return CFUNCTYPE(None, *argument_types)(sdl.gl_address(name))


def flush() -> None:
    """Let the renderer start on what it has."""
    _function("glFlush")()


def release_compiler() -> None:
    """Mesa's holds 6 MB, and takes 3 ms to come back. A driver before OpenGL 4.1 may lack this."""
    if sdl.gl_address(name := "glReleaseShaderCompiler"):
        _function(name)()


def draw_strips(program: int, vertex_array: int, vertices: int, instances: int) -> None:
    """Unlike ModernGL's call, this lets other threads run."""
    _function("glUseProgram", c_int)(program)
    _function("glBindVertexArray", c_int)(vertex_array)
    _function("glDrawArraysInstanced", *[c_int] * 4)(_TRIANGLE_STRIP, 0, vertices, instances)


def store_texture_as_bgra(size: tuple[int, int], pixels: bytes | None = None) -> None:
    """Ask for the bound texture to have a window's byte order. Shaders see no difference.

    Mesa's software renderer then copies it to the window five times as fast.
    """
    define = _function("glTexImage2D", *[c_int] * 8, c_void_p)
    define(_TEXTURE_2D, 0, _RGBA, *size, 0, _BGRA, _UNSIGNED_BYTE, pixels)


def blit(source: int, taken: Corners, put: Corners) -> None:
    """Copy pixels from a framebuffer onto the bound one."""
    bind = _function("glBindFramebuffer", c_int, c_int)
    bind(_READ_FRAMEBUFFER, source)
    _function("glBlitFramebuffer", *[c_int] * 10)(*taken, *put, _COLOR_BUFFER_BIT, _NEAREST)
    bind(_READ_FRAMEBUFFER, 0)
