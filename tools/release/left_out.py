"""The modules that a build leaves out, and a search for shipped code that would miss them."""

import ast
import sys
from collections.abc import Collection, Iterator
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from itertools import accumulate
from pathlib import Path

from tools import ROOT

_ARCHIVERS = "shutil tarfile zipfile numpy"  # The game opens no archive of these kinds.
# Each has the packages that name it and do without: they have a fallback, or want it only for a
# part that the game never uses. Before adding one, read what it does on all three systems.
UNUSED_MODULES = {
    "_hashlib": "hashlib hmac",
    "_pydecimal": "decimal",
    "bz2": _ARCHIVERS, "_bz2": "", "lzma": _ARCHIVERS, "_lzma": "",
    "multiprocessing": "concurrent",
    "readline": "cmd code pdb rlcompleter site",
    "pydoc": "_sitebuiltins numpy pdb",
    "doctest": "difflib heapq pickle uniseg",
    "tkinter": "", "unittest": "", "curses": "",
    "setuptools": "", "pkg_resources": "", "PIL": "", "psutil": "",
    "yaml": "i18n msgspec numpy",
    "cython": "game", "Cython": "",  # Only the searches' sources name it.
    "psycopg": "game",  # A server on PostgreSQL is installed from packaging/server/.
    "glcontext": "moderngl",
    "numpy.f2py": "numpy", "numpy.testing": "numpy", "numpy.polynomial": "numpy",
    "numpy.ma": "numpy", "numpy.distutils": "numpy", "pytest": "numpy",
    "pygame.docs": "", "pygame.examples": "", "pygame.tests": "",
}  # fmt: skip


def _source(module: str) -> Path | None:
    """Found without importing it, since it may be for another system."""
    folders = [str(ROOT), *sys.path]
    for part in module.split("."):
        if not (found := PathFinder.find_spec(part, folders)):
            return None
        folders = list(found.submodule_search_locations or ())
    return Path(found.origin) if found and found.origin and found.origin.endswith(".py") else None


def _imports(module: str) -> Iterator[str]:
    """Also those inside a function, a `try`, or a branch for another system."""
    if not (file := _source(module)):
        return
    package = module if file.stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


def importers(start: str, left_out: Collection[str]) -> set[tuple[str, str]]:
    """Each package that `start` leads to and that imports one of `left_out`, with that one."""
    found, seen, waiting = set(), {start}, [start]
    while waiting:
        for imported in _imports(module := waiting.pop()):
            for name in accumulate(imported.split("."), "{}.{}".format):
                if name in left_out:
                    found.add((module.partition(".")[0], name))
                    break
                if name not in seen:
                    seen.add(name)
                    waiting.append(name)
    return found
