"""What this process holds, to tell a leak from a cache."""

import ctypes
import gc
import sys
from typing import NamedTuple

import moderngl
import psutil

_GL_TYPES = (
    moderngl.Buffer,
    moderngl.Texture,
    moderngl.Framebuffer,
    moderngl.Renderbuffer,
    moderngl.VertexArray,
    moderngl.Program,
)


class _MallocInfo(ctypes.Structure):
    _fields_ = (("counts", ctypes.c_size_t * 10),)


class Footprint(NamedTuple):
    resident_mib: int
    malloc_mib: int  # In use, which leaves out the gaps between blocks. 0 without glibc.
    python_blocks: int
    gl_objects: int
    threads: int
    open_files: int


def _malloc_bytes() -> int:
    if sys.platform != "linux":
        return 0
    if not hasattr(libc := ctypes.CDLL(None), "mallinfo2"):
        return 0
    libc.malloc_trim(0)
    libc.mallinfo2.restype = _MallocInfo
    counts = libc.mallinfo2().counts
    return int(counts[4] + counts[7])  # Mapped singly, and in the heap.


def footprint() -> Footprint:
    gc.collect()
    alive = sum(
        type(found) in _GL_TYPES and "Invalid" not in type(found.mglo).__name__
        for found in gc.get_objects()
    )
    allocated, process = _malloc_bytes(), psutil.Process()
    files = process.num_handles() if sys.platform == "win32" else process.num_fds()
    memory = (process.memory_info().rss >> 20, allocated >> 20, sys.getallocatedblocks())
    return Footprint(*memory, alive, process.num_threads(), files)
