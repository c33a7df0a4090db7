"""Packs the finished Windows program into an installer. NSIS 3.08 or later makes it anywhere."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from PIL import Image

from game import VERSION
from game.system.paths import DATA
from tools import ROOT

SOURCE = ROOT / "packaging" / "windows"
PROGRAMS = ("neon-parlor.exe", "neon-parlor.com")
SIDE_SIZE = (164, 314)  # Of the picture beside the first and last pages, at 96 dots an inch.
_DOTS_AN_INCH = (96, 120, 144, 192)


def find_makensis() -> str | None:
    """On Windows, NSIS does not put itself on the PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def words() -> dict[str, dict[str, str]]:
    return tomllib.loads((SOURCE / "words.toml").read_text(encoding="utf-8"))


def _word_lines() -> Iterator[str]:
    for sentences in words().values():
        language = sentences.pop("nsis")
        yield f"!insertmacro MUI_LANGUAGE {language}"
        for name, text in sentences.items():
            yield f"LangString {name} ${{LANG_{language.upper()}}} `{text}`"


def removal_lines(program: Path) -> Iterator[str]:
    """A folder comes after all that is in it."""
    for path in sorted(program.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(program))).replace("$", "$$")
        yield f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"'


def _write_pictures(folder: Path) -> None:
    with Image.open(DATA / "icon.png") as icon:
        icon.save(folder / "icon.ico")
    with Image.open(SOURCE / "side.webp") as side:
        for dots in _DOTS_AN_INCH:
            width, height = (round(length * dots / 96) for length in SIDE_SIZE)
            side.resize((width, height), Image.Resampling.LANCZOS).save(folder / f"side-{dots}.bmp")


def make_installer(program: Path, installer: Path, sign: Sequence[str] = ()) -> None:
    """`sign` is a command that signs, in place, the file that is added as its last argument.

    It is run on the two programs, on the uninstaller and on the installer.
    """
    if not (makensis := find_makensis()):
        sys.exit("The installer needs NSIS. Run `winget install NSIS.NSIS`, and try again.")
    settings = [
        f'!define VERSION "{VERSION}"',
        f'!define PROGRAM "{program.resolve()}"',
        f'OutFile "{installer.resolve()}"',
    ]
    if sign:
        for name in PROGRAMS:
            subprocess.run([*sign, program / name], check=True)
        command = " ".join(f'"{part}"' for part in (*sign, "%1"))
        settings += [f"!uninstfinalize `{command}` = 0", f"!finalize `{command}` = 0"]
    included = {"settings": settings, "words": _word_lines(), "removals": removal_lines(program)}
    with TemporaryDirectory() as made:
        for name, lines in included.items():
            Path(made, f"{name}.nsh").write_text("\n".join([*lines, ""]), encoding="utf-8-sig")
        _write_pictures(Path(made))
        script = SOURCE / "installer.nsi"
        subprocess.run([makensis, "-V2", "-WX", f"-DMADE={made}", script], check=True)
