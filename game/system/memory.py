"""Hands freed memory back to the system, which glibc is slow to do by itself."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BLOCK, _SPARSE_BLOCK = 256 << 10, 24 << 10
_SPARE = 4 << 20  # Kept at the heap's end, for what each frame takes and frees.


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)


def map_large_blocks_singly() -> None:
    """Otherwise glibc raises its limit to the largest block freed so far.

    Music and textures then go on the heaps, and those of threads keep them after they are freed.
    """
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_BLOCK)
    _call_glibc("mallopt", _M_TRIM_THRESHOLD, _SPARE)


@contextmanager
def sparse_blocks() -> Iterator[None]:
    """Mesa keeps a shader in blocks that are mostly empty. On pages of their own that is free."""
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, _SPARSE_BLOCK)
    try:
        yield
    finally:
        map_large_blocks_singly()


def give_back() -> None:
    """Returns the gaps in the heap, which freeing alone leaves resident."""
    _call_glibc("malloc_trim", 0)
