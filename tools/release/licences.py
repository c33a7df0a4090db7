"""Collects the licence of everything that the desktop program bundles.

A library with no known notice stops the build.
"""

import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path, PurePath

from fontTools.ttLib import TTFont

from game.render import typefaces
from game.system.paths import DATA, package_file
from tools import ROOT
from tools.release import locked

KEPT = ROOT / "packaging" / "licences"
_OPEN_FONT_LICENCE = "SIL Open Font License, Version 1.1"
_COPYRIGHT, _TRADEMARK, _TERMS = 0, 7, 13  # Records of a font's name table.
# pygame-gui opens these two for its default theme.
_THEME_FONTS = ("pygame_gui/data/NotoSans-Regular.ttf", "pygame_gui/data/FiraCode-Regular.ttf")
FONTS = sorted({*typefaces.PACKAGED.values(), *_THEME_FONTS})
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|lgpl|^ofl", re.IGNORECASE)
_NOT_BUNDLED = ("glcontext",)


def locked_packages() -> set[str]:
    lock = tomllib.loads(locked.LOCK.read_text(encoding="utf-8"))
    needs = {
        p["name"]: [need["name"] for need in p.get("dependencies", [])] for p in lock["package"]
    }
    # PyInstaller's bootloader is bundled, and Cython's runtime code is inside the searches.
    found, waiting = {"pyinstaller", "cython"}, list(needs["neon-parlor"])
    while waiting:
        found.add(name := waiting.pop())
        waiting += needs[name]
    return found.difference(_NOT_BUNDLED)


def _installed_packages() -> set[str]:
    """The lock also has those that only another system needs."""
    return locked_packages() & {_normal(each.name) for each in metadata.distributions()}


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _is_notice(file: PurePath) -> bool:
    """All that a wheel lists as a licence is one, such as Prism's `mpl-2.0.txt`."""
    is_listed = file.parts[0].endswith(".dist-info") and file.parts[1:2] == ("licenses",)
    is_named = _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc", ".html")
    return is_listed or bool(is_named)


def _of_package(name: str) -> str:
    files = [file for file in metadata.files(name) or () if _is_notice(file)]
    texts = {str(file): file.read_binary().decode(errors="replace") for file in files}
    texts = texts or dict(_from_source(name, r"^[^/]+/LICENSE[^/]*$"))
    if not texts:
        sys.exit(f"{name} is bundled, but has no licence file")
    # What a package says of its fonts may name another font or holder, so `_of_fonts` says it.
    kept = {file: text for file, text in texts.items() if _OPEN_FONT_LICENCE not in text}
    return "\n\n".join(f"==== {file} ====\n{text}" for file, text in kept.items())


def _fonts_by_package() -> dict[str, list[Path]]:
    found = {"nunito": [typefaces.path_of("nunito")]}
    for file in FONTS:
        found.setdefault(_normal(file.partition("/")[0]), []).append(package_file(file))
    return found


def _of_font(path: Path) -> str:
    with TTFont(path, lazy=True) as font:
        names = font["name"]
        holder, trademark, terms = map(names.getDebugName, (_COPYRIGHT, _TRADEMARK, _TERMS))
        title = f"==== {names.getBestFamilyName()} ({path.name}) ===="
    if not holder or _OPEN_FONT_LICENCE not in (terms or ""):
        sys.exit(f"{path.name} is bundled, but names no holder or an unknown licence")
    return "\n".join(filter(None, (title, holder, trademark, terms)))


def _of_fonts(fonts: list[Path]) -> str:
    """Each font's own notice, and then the licence that they share, without Nunito's heading."""
    text = (DATA / "built" / "Nunito-OFL.txt").read_text(encoding="utf-8")
    return "\n\n".join([*map(_of_font, fonts), text[text.index("-----") :]])


def _from_source(package: str, pattern: str) -> Iterator[tuple[str, str]]:
    """Files of a package's source archive, for licences that its wheels leave out."""
    name = f"{package.replace('-', '_')}-{metadata.version(package)}.tar.gz"
    if not (cached := ROOT / "build" / name).exists():
        cached.parent.mkdir(exist_ok=True)
        cached.write_bytes(locked.download(re.escape(name)))
    with tarfile.open(cached) as source:
        for member in source:
            if re.search(pattern, member.name) and (file := source.extractfile(member)):
                yield member.name, file.read().decode(errors="replace")


def _of_pygames_libraries() -> Iterator[tuple[str, str]]:
    """SDL and most of its codecs. The rest are in KEPT."""
    for file, text in _from_source("pygame-ce", r"/docs/licenses/LICENSE\."):
        yield file.split(".")[-2].lower(), text


def _of_python() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return next(f for folder in folders for f in folder.glob("LICENSE*.txt")).read_text(
        encoding="utf-8"
    )


def _of_system_libraries(libraries: list[Path]) -> Iterator[tuple[str, str]]:
    """What Python itself links to on Debian or Ubuntu, such as libuuid."""
    for path in libraries if shutil.which("dpkg-query") else ():
        if path.parts[1:2] == ("lib",) or path.parts[1:3] == ("usr", "lib"):
            query = ["dpkg-query", "--search", f"*/{path.name}"]
            package = subprocess.check_output(query, text=True).partition(":")[0]
            notice = Path(f"/usr/share/doc/{package}/copyright")
            yield library_name(path.name), notice.read_text(encoding="utf-8")


def _packages_of(modules: list[str]) -> set[str]:
    """PyInstaller also follows optional imports, into packages that the game does not ask for."""
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    return set(map(_normal, names)) - {"neon-parlor"}


def library_name(file: str) -> str:
    """`libSDL2_ttf-2-e69aa315.so.0` and `SDL2_ttf.dll` are both `sdl2_ttf`."""
    return re.split(r"[-.]", file.lower().removeprefix("lib"))[0]


def without_notice(libraries: Iterable[str], notices: Iterable[str]) -> list[str]:
    """Those of the libraries' file names that none of the notices covers."""
    covers = tomllib.loads((KEPT / "covers.toml").read_text(encoding="utf-8"))
    covered = "|".join(covers.get(notice, re.escape(notice)) for notice in notices)
    return sorted(file for file in libraries if not re.fullmatch(covered, library_name(file)))


def gather_licences(folder: Path, modules: list[str], libraries: list[Path]) -> list[Path]:
    texts = dict(_of_pygames_libraries()) | dict(_of_system_libraries(libraries))
    texts |= {file.stem: file.read_text(encoding="utf-8") for file in KEPT.glob("*.txt")}
    texts |= {name: _of_package(name) for name in _installed_packages() | _packages_of(modules)}
    texts["neon-parlor"] = (ROOT / "LICENSE").read_text(encoding="utf-8")
    for name, fonts in _fonts_by_package().items():
        texts[name] = "\n\n".join(filter(None, (texts.get(name), _of_fonts(fonts))))
    texts["python"] = _of_python()
    if bare := without_notice((path.name for path in libraries), texts):
        sys.exit(f"No licence notice covers {', '.join(bare)}. Add one to {KEPT}")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())
