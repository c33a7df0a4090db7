"""The window and its OpenGL context."""

import os
import sys
from contextlib import suppress

import moderngl
import pygame

from game import opengl, sdl
from game.i18n import _
from game.paths import APP_NAME, DATA

Size = tuple[int, int]

DEFAULT_SIZE = (1280, 720)
_SMALLEST = (360, 360)
_DECORATIONS = (16, 48)  # Room for the title bar and borders.
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_IME_SHOW_UI": "1",  # Or Windows hides an input method's candidates.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # Or KDE turns its desktop effects off.
}


class DisplayError(Exception):
    """The game cannot show itself. The message says what to do about it."""


def _no_opengl(cause: object) -> DisplayError:
    message = _(
        "Neon Parlor needs OpenGL 3.3, and this computer's graphics driver does not offer it. "
        "Update the graphics driver and start the game again. On Debian or Ubuntu, install "
        "libgl1, libegl1 and libgl1-mesa-dri. ({cause})"
    )
    return DisplayError(message.format(cause=cause))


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
    try:
        sdl.start_video()
        pygame.display.init()
        # With no display SDL falls back on a driver that nobody can see.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        found = not (unseen and needs_display and not chosen)
    except pygame.error:
        found = False
    if not found:
        raise DisplayError(
            _(
                "Neon Parlor found no display to open its window on. Start it from a desktop, "
                "or set DISPLAY or WAYLAND_DISPLAY."
            )
        )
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


class Window:
    hidden = False

    def __init__(self, size: Size, fit_desktop: bool = False) -> None:
        start_video(needs_display=not self.hidden)
        if fit_desktop:
            desktop = sdl.usable_desktop_size()
            width, height = (min(size[i], desktop[i] - _DECORATIONS[i]) for i in (0, 1))
            size = (width, height)
        self.fullscreen = False
        self._windowed_size = self._drawable_size = size
        try:
            self._window = pygame.Window(
                "Neon Parlor",
                size,
                opengl=True,
                resizable=True,
                allow_high_dpi=True,
                hidden=self.hidden,
            )
            moderngl.init_context(opengl.Loader())
        except Exception as error:  # ModernGL raises plain exceptions too.
            raise _no_opengl(error) from error
        self.context = moderngl.get_context()
        if self.context.version_code < 330:
            raise _no_opengl(self.context.info["GL_VERSION"])
        self._window.minimum_size = _SMALLEST
        self._window.set_icon(pygame.image.load(DATA / "icon.png"))
        sdl.wait_for_vertical_blank()

    @property
    def size(self) -> Size:
        """In points, which is how the mouse is reported."""
        return self._window.size

    @property
    def drawable_size(self) -> Size:
        """Windows gives a minimized window no size, so it keeps its last."""
        if all(size := sdl.drawable_size()):
            self._drawable_size = size
        return self._drawable_size

    @property
    def density(self) -> float:
        return self.drawable_size[0] / max(self.size[0], 1)

    @property
    def windowed_size(self) -> Size:
        return self._windowed_size if self.fullscreen else self.size

    def toggle_fullscreen(self) -> None:
        self._windowed_size = self.windowed_size
        with suppress(pygame.error):  # macOS refuses while it is still switching.
            self._set_fullscreen(not self.fullscreen)
            self.fullscreen = not self.fullscreen

    def _set_fullscreen(self, on: bool) -> None:
        if on:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def type_at(self, field: pygame.Rect | None) -> None:
        """Outside a text field an input method is off, since it would swallow the shortcuts."""
        if not field:
            pygame.key.stop_text_input()
            return
        scale = 1 if sys.platform == "win32" else 1 / self.density  # Only Windows takes pixels.
        pygame.key.set_text_input_rect([side * scale for side in field])
        pygame.key.start_text_input()

    def present(self, frame: moderngl.Framebuffer) -> None:
        screen = self.context.screen
        screen.use()
        screen.scissor = (0, 0, *frame.size)  # ModernGL keeps the size that the window first had.
        opengl.blit_upside_down(frame.glo, frame.size)
        self.swap()

    def swap(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
        pygame.display.quit()


class HiddenWindow(Window):
    """Shows its frames to nobody, so it needs no display and can be any size."""

    hidden = True

    def __init__(self, size: Size) -> None:
        super().__init__(_SMALLEST)
        self._size, self._density = size, 1
        self._frame = self.context.screen

    @property
    def size(self) -> Size:
        return self._size

    @property
    def drawable_size(self) -> Size:
        return (self._size[0] * self._density, self._size[1] * self._density)

    def resize(self, size: Size, density: int | None = None) -> None:
        self._size, self._density = size, density or self._density
        pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))

    def _set_fullscreen(self, on: bool) -> None:
        """There is no screen to fill."""

    def present(self, frame: moderngl.Framebuffer) -> None:
        self._frame = frame

    def pixels(self) -> pygame.Surface:
        """The last frame."""
        return pygame.image.frombytes(self._frame.read(components=3), self._frame.size, "RGB")
