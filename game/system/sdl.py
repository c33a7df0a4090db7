"""The few SDL calls that pygame-ce does not wrap."""

import ctypes
import math
import sys
import time
from functools import cache

import pygame

_AUDIO, _VIDEO = 0x10, 0x20
FULLSCREEN, MINIMIZED, MAXIMIZED = 0x01, 0x40, 0x80
_PAD_PERIOD = 1 / 30


@cache
def library() -> ctypes.CDLL:
    """The SDL that pygame has loaded."""
    if sys.platform == "win32":  # A name or a path could load a second copy.
        find_loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        find_loaded.restype = ctypes.c_void_p
        sdl = ctypes.CDLL("SDL2", handle=find_loaded("SDL2.dll"))
    else:  # A symbol search from pygame's own module reaches the libraries that it links to.
        sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    sdl.SDL_GL_GetProcAddress.restype = ctypes.c_void_p
    return sdl


def start_video() -> None:
    """Unlike pygame's call, this lets other threads run. A failure shows again in pygame's."""
    library().SDL_InitSubSystem(_VIDEO)


def load_gl_driver() -> None:
    """As `start_video`, for what opening the first window would do."""
    library().SDL_GL_LoadLibrary(None)


def wait_for_event(seconds: float) -> None:
    """The event stays in the queue. Other threads run meanwhile."""
    if not (pygame.joystick.get_init() and pygame.joystick.get_count()):
        library().SDL_WaitEventTimeout(None, math.ceil(seconds * 1000))
        return
    # A gamepad has to be asked, which SDL's own wait would do a thousand times a second.
    until = time.perf_counter() + seconds
    while not library().SDL_WaitEventTimeout(None, 0) and (left := until - time.perf_counter()) > 0:
        time.sleep(min(left, _PAD_PERIOD))


def watch_audio_outputs() -> int:
    """Count the outputs, and report new ones as events. It must stop before pygame opens one.

    The count is negative if the driver does not start, as when its server is down.
    """
    library().SDL_InitSubSystem(_AUDIO)
    return audio_outputs()


def audio_outputs() -> int:
    return int(library().SDL_GetNumAudioDevices(0))


def stop_watching_audio_outputs() -> None:
    library().SDL_QuitSubSystem(_AUDIO)


def keep_to_audio_driver(name: str | None) -> None:
    """With None, SDL takes the first driver that starts."""
    library().SDL_SetHint(b"SDL_AUDIODRIVER", name and name.encode())


def drawable_size() -> tuple[int, int]:
    """The GL window's size in pixels, which on a HiDPI screen exceeds its size in points."""
    sdl, width, height = library(), ctypes.c_int(), ctypes.c_int()
    window = ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow())
    sdl.SDL_GL_GetDrawableSize(window, ctypes.byref(width), ctypes.byref(height))
    return width.value, height.value


def window_is(flag: int) -> bool:
    window = ctypes.c_void_p(library().SDL_GL_GetCurrentWindow())
    return bool(library().SDL_GetWindowFlags(window) & flag)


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
