"""Compiles the solver's search. Without a C compiler the install goes on, and it runs as Python."""

import platform
import sys

from Cython.Build import cythonize
from setuptools import Extension, setup

flags = [] if sys.platform == "win32" else ["-O3"]
if flags and platform.machine() == "x86_64":
    flags.append("-mpopcnt")  # Which every processor that runs numpy has.

(search,) = cythonize(
    Extension("game.ai.search", ["game/ai/search.py"], extra_compile_args=flags), build_dir="build"
)
search.optional = True
setup(ext_modules=[search])
