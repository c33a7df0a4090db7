"""Hands freed memory back to the system, which glibc does not do by itself for gaps in its heap."""

import ctypes
import sys


def give_back() -> None:
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
