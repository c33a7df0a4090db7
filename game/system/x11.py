"""What SDL does not tell on X11: the desktop's scale, and whether a window fills the screen."""

import ctypes
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_ulong, c_void_p

_XLIB = "libX11.so.6"  # Named apart from the call, or PyInstaller would bundle a copy.
_PLAIN_DPI, _LARGEST_SCALE = 96, 8.0
_ATOM_TYPE, _MOST_STATES = 4, 64
_CLIENT_MESSAGE, _TO_THE_MANAGER = 33, 1 << 19 | 1 << 20


class _Message(ctypes.Structure):
    """An XClientMessageEvent, padded to the size of any event."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 24),
    )


def scale_of(dpi: bytes | None) -> float:
    try:
        scale = float(dpi or _PLAIN_DPI) / _PLAIN_DPI
    except ValueError:
        return 1.0
    return scale if 1 <= scale <= _LARGEST_SCALE else 1.0


class X11Desktop:
    """A connection to the X server that SDL has opened its own to."""

    def __init__(self) -> None:
        self._xlib = xlib = ctypes.CDLL(_XLIB)
        xlib.XOpenDisplay.restype, xlib.XGetDefault.restype = c_void_p, c_char_p
        self._display = c_void_p(xlib.XOpenDisplay(None))
        self.scale = scale_of(xlib.XGetDefault(self._display, b"Xft", b"dpi"))
        self._state, self._fullscreen = (
            xlib.XInternAtom(self._display, name, False)
            for name in (b"_NET_WM_STATE", b"_NET_WM_STATE_FULLSCREEN")
        )

    def is_fullscreen(self, window: int) -> bool:
        count, states, unused = c_ulong(), POINTER(c_ulong)(), byref(c_ulong())
        asked = (c_ulong(window), c_ulong(self._state), c_long(0), c_long(_MOST_STATES), False)
        answers = (byref(c_ulong()), byref(c_int()), byref(count), unused, byref(states))
        self._xlib.XGetWindowProperty(self._display, *asked, c_ulong(_ATOM_TYPE), *answers)
        found = self._fullscreen in states[: count.value]
        self._xlib.XFree(states)
        return found

    def set_fullscreen(self, window: int, on: bool) -> None:
        """Asks the window manager directly. SDL's way would also undo a maximize."""
        message = _Message(type=_CLIENT_MESSAGE, window=window, message_type=self._state, format=32)
        message.data[:4] = (on, self._fullscreen, 0, 1)  # The 1 says that a program is asking.
        root = c_ulong(self._xlib.XDefaultRootWindow(self._display))
        self._xlib.XSendEvent(self._display, root, False, c_long(_TO_THE_MANAGER), byref(message))
        self._xlib.XFlush(self._display)

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)
