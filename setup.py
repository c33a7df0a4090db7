"""Builds the catalogues and the two searches, which need a C compiler."""

import platform
import runpy
import sys

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, PlatformError


class BuildSearches(build_ext):
    def run(self) -> None:
        try:
            super().run()
        except (CCompilerError, PlatformError) as error:
            sys.exit(f"Neon Parlor needs a C compiler, as README.md explains: {error}")


runpy.run_path("packaging/assets.py", run_name="__main__")

# Every x86-64 processor that runs numpy has popcnt. Debugging symbols only slow the compiler.
if sys.platform == "win32":
    flags = []
elif sys.platform == "darwin":  # One command may compile for Arm too, which refuses the option.
    flags = ["-O3", "-Xarch_x86_64", "-mpopcnt"]
else:
    flags = ["-O3", "-g0", *["-mpopcnt"] * (platform.machine() == "x86_64")]

searches = cythonize(
    [
        Extension(f"game.ai.{name}.search", [f"game/ai/{name}/search.py"], extra_compile_args=flags)
        for name in ("exact", "engine")
    ],
    build_dir="build",
)
setup(ext_modules=searches, cmdclass={"build_ext": BuildSearches})
