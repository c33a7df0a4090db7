"""The window and its OpenGL context."""

import sys
import time
from contextlib import suppress
from typing import NamedTuple

import moderngl
import pygame

from game.system import cocoa, opengl, sdl, x11
from game.system.notice import Notice, Trouble
from game.system.paths import DATA
from game.system.video import DisplayError, start_video

Size = tuple[int, int]

DEFAULT_SIZE = (1280, 720)
_SMALLEST = (360, 360)
_DECORATIONS = (16, 48)  # Room for the title bar and borders.
_LOOKS_FOR_A_NEW_SIZE, _BETWEEN_LOOKS = 100, 0.003
# Where SDL does not notice that the desktop has made a window fullscreen.
_DESKTOPS: dict[str | None, type[x11.X11Desktop | cocoa.CocoaDesktop]] = {
    "x11": x11.X11Desktop,
    "cocoa": cocoa.CocoaDesktop,
}


def _no_opengl(cause: object) -> DisplayError:
    return DisplayError(Notice(Trouble.NO_OPENGL, str(cause)))


class Placement(NamedTuple):
    """How the window stands on the desktop, which is kept from one run to the next."""

    size: Size  # In points, when it is neither maximized nor fullscreen.
    maximized: bool = False
    fullscreen: bool = False


class Window:
    hidden = False

    def __init__(self, size: Size, maximized: bool = False, fit_desktop: bool = False) -> None:
        """With `fit_desktop` the size is in points. Without, it is taken as SDL takes it."""
        start_video(needs_display=not self.hidden)
        driver = None if self.hidden else pygame.display.get_driver()
        self._desktop = _DESKTOPS[driver]() if driver in _DESKTOPS else None
        # On Wayland libdecor misjudges a window that goes to maximized from anything but its plain
        # state, and a strict compositor then ends the game.
        self._maximizes_apart = driver == "wayland"
        # SDL measures in points, except on X11, where it measures in pixels.
        self._scale = self._desktop.scale if self._desktop else 1.0
        if fit_desktop:
            limits = zip(size, sdl.usable_desktop_size(), _DECORATIONS, strict=True)
            width, height = (
                round(min(side * self._scale, room - decoration * self._scale))
                for side, room, decoration in limits
            )
            size = (width, height)
        self._plain_size = self._earlier_size = self._drawable_size = size
        self._maximized_size: Size | None = None
        self._maximized = maximized
        try:
            self._window = pygame.Window(
                "Neon Parlor",
                size,
                opengl=True,
                resizable=True,
                allow_high_dpi=True,
                hidden=self.hidden,
                maximized=maximized and not self._maximizes_apart,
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
        if maximized and self._maximizes_apart:
            self._window.maximize()

    @property
    def size(self) -> Size:
        """In SDL's measure, which is how the mouse is reported."""
        return self._window.size

    @property
    def drawable_size(self) -> Size:
        """Windows gives a minimized window no size, so it keeps its last."""
        if all(size := sdl.drawable_size()):
            self._drawable_size = size
        return self._drawable_size

    @property
    def pointer_scale(self) -> float:
        """Drawable pixels for each step of the mouse."""
        return self.drawable_size[0] / max(self.size[0], 1)

    @property
    def density(self) -> float:
        """Drawable pixels per point, which is the desktop's scale."""
        return self.pointer_scale * self._scale

    @property
    def fullscreen(self) -> bool:
        """Asked afresh, since the window manager can change it too."""
        if self._desktop:
            return self._desktop.is_fullscreen(self._window.handle)
        return sdl.window_is(sdl.FULLSCREEN)

    @property
    def placement(self) -> Placement:
        self.note_placement()
        # A desktop may give the window its maximized size before it says that it is maximized.
        came_early = self._maximized and self._plain_size == self._maximized_size
        sides = zip(self._earlier_size if came_early else self._plain_size, _SMALLEST, strict=True)
        width, height = (max(round(side / self._scale), least) for side, least in sides)
        return Placement((width, height), maximized=self._maximized, fullscreen=self.fullscreen)

    def note_placement(self) -> None:
        """Keep what the window would return to, which is not told while it fills the screen."""
        maximized = sdl.window_is(sdl.MAXIMIZED)
        # The desktop says that fullscreen is over before SDL has the size and state that follow.
        is_leaving = not maximized and self.size in pygame.display.get_desktop_sizes()
        if not (self.fullscreen or is_leaving or sdl.window_is(sdl.MINIMIZED)):
            self._maximized = maximized
            if maximized:
                self._maximized_size = self.size
            elif self.size != self._plain_size:
                self._earlier_size, self._plain_size = self._plain_size, self.size

    def come_forward(self) -> None:
        """Even from the task bar. Windows would also restore a maximized window that is in view."""
        if sdl.window_is(sdl.MINIMIZED):
            self._window.restore()
        self._window.focus()

    def toggle_fullscreen(self) -> None:
        self.set_fullscreen(not self.fullscreen)

    def set_fullscreen(self, on: bool) -> None:
        apart = self._maximized and self._maximizes_apart
        with suppress(pygame.error):  # A refusal leaves the window as it is.
            if apart:
                self._window.restore()
            if self._desktop:
                self._desktop.set_fullscreen(self._window.handle, on)
            elif on:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                if apart:
                    self._window.maximize()

    def start_fullscreen(self) -> None:
        """Waits a moment for the desktop's answer, or the title would fill only a corner."""
        before = self.size
        self.set_fullscreen(True)
        for _ in range(_LOOKS_FOR_A_NEW_SIZE):
            sdl.library().SDL_PumpEvents()
            if self.size != before or before in pygame.display.get_desktop_sizes():
                break
            time.sleep(_BETWEEN_LOOKS)
        self.context.screen.clear()
        self.swap()  # Until then Mesa keeps a buffer of the old size.

    def type_at(self, field: pygame.Rect | None) -> None:
        """Outside a text field an input method is off, since it would swallow the shortcuts."""
        if not field:
            pygame.key.stop_text_input()
            return
        scale = 1 if sys.platform == "win32" else 1 / self.pointer_scale  # Windows takes pixels.
        pygame.key.set_text_input_rect([side * scale for side in field])
        pygame.key.start_text_input()

    def present(self, frame: moderngl.Framebuffer) -> None:
        screen = self.context.screen
        screen.use()
        screen.scissor = (0, 0, *frame.size)  # ModernGL keeps the size that the window first had.
        width, height = frame.size  # Its first row is the top one, and the window's the bottom.
        opengl.blit(frame.glo, (0, 0, width, height), (0, height, width, 0))
        self.swap()

    def swap(self) -> None:
        self._window.flip()

    def close(self) -> None:
        if self._desktop:
            self._desktop.close()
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

    def set_fullscreen(self, on: bool) -> None:
        """There is no screen to fill."""

    def come_forward(self) -> None:
        """It stays hidden."""

    def present(self, frame: moderngl.Framebuffer) -> None:
        self._frame = frame

    def pixels(self) -> pygame.Surface:
        """The last frame."""
        return pygame.image.frombytes(self._frame.read(components=3), self._frame.size, "RGB")
