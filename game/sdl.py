"""The few SDL calls that pygame-ce does not wrap."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def library() -> ctypes.CDLL:
    """The SDL that pygame has loaded."""
    if sys.platform == "win32":  # By name, the desktop program would load a second copy.
        find_loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        find_loaded.restype = ctypes.c_void_p
        sdl = ctypes.CDLL("SDL2", handle=find_loaded("SDL2.dll"))
    else:  # A symbol search from pygame's own module reaches the libraries that it links to.
        sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    sdl.SDL_GL_GetProcAddress.restype = ctypes.c_void_p
    return sdl


def drawable_size() -> tuple[int, int]:
    """The GL window's size in pixels, which on a HiDPI screen exceeds its size in points."""
    sdl, width, height = library(), ctypes.c_int(), ctypes.c_int()
    window = ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow())
    sdl.SDL_GL_GetDrawableSize(window, ctypes.byref(width), ctypes.byref(height))
    return width.value, height.value


def usable_desktop_size() -> tuple[int, int]:
    """The first display, less its task bars and docks."""
    bounds = (ctypes.c_int * 4)()
    if library().SDL_GetDisplayUsableBounds(0, bounds):
        return pygame.display.get_desktop_sizes()[0]
    return bounds[2], bounds[3]


def wait_for_vertical_blank() -> None:
    library().SDL_GL_SetSwapInterval(1)


def gl_address(name: str) -> int:
    return int(library().SDL_GL_GetProcAddress(name.encode()) or 0)
