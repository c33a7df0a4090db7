"""Chooses the window system, and starts SDL's video on it."""

import ctypes
import os
import sys

import pygame

from game.system import sdl
from game.system.notice import Notice, Trouble
from game.system.paths import APP_NAME

_LIBDECOR = "libdecor-0.so.0"  # Named apart from the call, or PyInstaller would bundle a copy.
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_IME_SHOW_UI": "1",  # Or Windows hides an input method's candidates.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # Or KDE turns its desktop effects off.
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # Or Steam's covers every card that has a text field.
}


class DisplayError(Exception):
    """The game cannot show itself. Its argument is the Notice that says why."""


def _wayland_has_title_bars() -> bool:
    """GNOME leaves them to the program, and SDL draws them only with libdecor."""
    if "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        try:
            ctypes.CDLL(_LIBDECOR)
        except OSError:
            return False
    return True


def start_video(needs_display: bool) -> None:
    """Other threads run meanwhile. A second call does nothing."""
    if pygame.display.get_init():
        return
    for hint in _HINTS.items():
        os.environ.setdefault(*hint)
    # The desktop entry finds the window by these.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = APP_NAME
    chosen = "SDL_VIDEODRIVER" in os.environ
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("SDL_VIDEODRIVER", "offscreen")
    elif needs_display and "WAYLAND_DISPLAY" in os.environ and _wayland_has_title_bars():
        # SDL would take X11 first, whose windows a scaled desktop stretches and blurs.
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    try:
        sdl.start_video()
        pygame.display.init()
        # With no display SDL falls back on a driver that nobody can see.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        found = not (unseen and needs_display and not chosen)
    except pygame.error:
        found = False
    if not found:
        raise DisplayError(Notice(Trouble.NO_DISPLAY))
    pygame.font.init()
    for attribute, value in (
        (pygame.GL_CONTEXT_MAJOR_VERSION, 3),
        (pygame.GL_CONTEXT_MINOR_VERSION, 3),
        (pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE),
        (pygame.GL_CONTEXT_FLAGS, pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG),  # For macOS.
        (pygame.GL_RED_SIZE, 8),  # SDL would settle for 3, 3 and 2 bits.
        (pygame.GL_GREEN_SIZE, 8),
        (pygame.GL_BLUE_SIZE, 8),
        (pygame.GL_DEPTH_SIZE, 0),
    ):
        pygame.display.gl_set_attribute(attribute, value)
    sdl.load_gl_driver()
