"""Fullscreen on macOS. A few lines of C play the Objective-C runtime, which Linux lacks."""

import ctypes
import subprocess

from game.system import cocoa
from tests.desktop import needs

# A window here is only its style mask.
RUNTIME = """
#include <string.h>
char *sel_registerName(char *name) { return strdup(name); }
long objc_msgSend(long *window, char *message, char *performed) {
    if (!strcmp(message, "styleMask")) return *window;
    if (!strcmp(message, "performSelectorOnMainThread:withObject:waitUntilDone:")
        && !strcmp(performed, "toggleFullScreen:")) *window ^= 16384;
    return 0;
}
"""
PLAIN, FULLSCREEN = 15, 15 + 16384


def test_fullscreen_by_the_green_button_is_noticed_and_can_be_left(monkeypatch, tmp_path):
    needs("cc")
    runtime = str(tmp_path / "objc.so")
    subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-o", runtime, "-"], input=RUNTIME.encode())
    monkeypatch.setattr(cocoa, "_RUNTIME", runtime)
    desktop, style = cocoa.CocoaDesktop(), ctypes.c_long(PLAIN)
    window = ctypes.addressof(style)
    assert not desktop.is_fullscreen(window)
    style.value = FULLSCREEN
    assert desktop.is_fullscreen(window)
    for on in (True, False, False, True):
        desktop.set_fullscreen(window, on)
        assert style.value == (FULLSCREEN if on else PLAIN)
