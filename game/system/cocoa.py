"""What SDL does not tell on macOS: whether a window fills the screen, as by its green button."""

import ctypes
from ctypes import CFUNCTYPE, c_bool, c_ulong, c_void_p

_RUNTIME = "/usr/lib/libobjc.A.dylib"
_FULLSCREEN_STYLE = 1 << 14
_ON_THE_NEXT_PUMP = b"performSelectorOnMainThread:withObject:waitUntilDone:"


class CocoaDesktop:
    """Asks an NSWindow itself. SDL knows, and can leave, only a fullscreen that it has entered."""

    scale = 1.0  # SDL measures in points here.

    def __init__(self) -> None:
        runtime = ctypes.CDLL(_RUNTIME)
        self._selector = runtime.sel_registerName
        self._selector.restype = c_void_p
        # On Arm the one function that sends messages must be called with each one's exact types.
        send = ("objc_msgSend", runtime)
        self._ask = CFUNCTYPE(c_ulong, c_void_p, c_void_p)(send)
        self._perform = CFUNCTYPE(None, c_void_p, c_void_p, c_void_p, c_void_p, c_bool)(send)

    def is_fullscreen(self, window: int) -> bool:
        return bool(self._ask(window, self._selector(b"styleMask")) & _FULLSCREEN_STYLE)

    def set_fullscreen(self, window: int, on: bool) -> None:
        if on != self.is_fullscreen(window):
            toggle = self._selector(b"toggleFullScreen:")
            self._perform(window, self._selector(_ON_THE_NEXT_PUMP), toggle, window, False)

    def close(self) -> None:
        """It holds nothing."""
