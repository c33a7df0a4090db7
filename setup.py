"""Compiles the solver's search. Without a C compiler the install goes on, and it runs as Python."""

import platform
import sys

from Cython.Build import cythonize
from setuptools import Extension, setup

# Every x86-64 processor that runs numpy has popcnt.
if sys.platform == "win32":
    flags = []
elif sys.platform == "darwin":  # One command may compile for Arm too, which refuses the option.
    flags = ["-O3", "-Xarch_x86_64", "-mpopcnt"]
else:
    flags = ["-O3", "-mpopcnt"] if platform.machine() == "x86_64" else ["-O3"]

(search,) = cythonize(
    Extension("game.ai.search", ["game/ai/search.py"], extra_compile_args=flags), build_dir="build"
)
search.optional = True
setup(ext_modules=[search])
