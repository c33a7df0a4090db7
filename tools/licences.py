"""Collects the licence of everything that the desktop program bundles."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import locked
from dev import LICENCE_PACKAGES

ROOT = Path(__file__).resolve().parent.parent
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|lgpl|^ofl", re.IGNORECASE)
_NOT_BUNDLED = ("glcontext",)  # Cython is, in part: its runtime code is inside the solver.


def _bundled_packages() -> set[str]:
    lock = tomllib.loads(locked.LOCK.read_text(encoding="utf-8"))
    needs = {
        p["name"]: [need["name"] for need in p.get("dependencies", [])] for p in lock["package"]
    }
    found, waiting = {"pyinstaller"}, list(needs["neon-parlor"])  # For its bootloader.
    while waiting:
        found.add(name := waiting.pop())
        waiting += needs[name]
    return found.difference(_NOT_BUNDLED)


def _of_package(name: str) -> str:
    files = [
        f
        for f in metadata.files(name) or ()
        if _LICENCE_FILE.search(f.name) and f.suffix not in (".py", ".pyc")
    ]
    texts = {str(file): file.read_binary().decode(errors="replace") for file in files}
    texts = texts or dict(_from_source(name, r"^[^/]+/LICENSE[^/]*$"))
    if not texts:
        sys.exit(f"{name} is bundled, but has no licence file")
    return "\n\n".join(f"==== {file} ====\n{text}" for file, text in texts.items())


def _from_source(package: str, pattern: str) -> Iterator[tuple[str, str]]:
    """Files of a package's source archive, for licences that its wheels leave out."""
    name = f"{package.replace('-', '_')}-{metadata.version(package)}.tar.gz"
    if not (cached := ROOT / "build" / name).exists():
        cached.write_bytes(locked.download(re.escape(name)))
    with tarfile.open(cached) as source:
        for member in source:
            if re.search(pattern, member.name) and (file := source.extractfile(member)):
                yield member.name, file.read().decode(errors="replace")


def _of_pygames_libraries() -> Iterator[tuple[str, str]]:
    """SDL and its codecs."""
    for file, text in _from_source("pygame-ce", r"/docs/licenses/LICENSE\."):
        yield f"pygame-ce-{file.split('.')[-2]}", text
    for package in LICENCE_PACKAGES:
        if (notice := Path(f"/usr/share/doc/{package}/copyright")).exists():
            yield f"pygame-ce-{package}", notice.read_text(encoding="utf-8")


def _of_python() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return next(f for folder in folders for f in folder.glob("LICENSE*.txt")).read_text(
        encoding="utf-8"
    )


def _of_system_libraries(binaries: list[Path]) -> Iterator[tuple[str, str]]:
    """What Python itself links to on Debian or Ubuntu, such as SQLite and libffi."""
    for path in binaries if shutil.which("dpkg-query") else ():
        if path.parts[1:2] == ("lib",) or path.parts[1:3] == ("usr", "lib"):
            query = ["dpkg-query", "--search", f"*/{path.name}"]
            package = subprocess.check_output(query, text=True).partition(":")[0]
            yield package, Path(f"/usr/share/doc/{package}/copyright").read_text(encoding="utf-8")


def gather_licences(folder: Path, binaries: list[Path]) -> list[Path]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    texts = {"neon-parlor": (ROOT / "LICENSE").read_text(encoding="utf-8"), "python": _of_python()}
    texts |= {name: _of_package(name) for name in _bundled_packages()}
    texts |= dict(_of_pygames_libraries()) | dict(_of_system_libraries(binaries))
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())
