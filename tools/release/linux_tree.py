"""The files under /usr that the .deb and the AppImage share."""

import re
import shutil
import subprocess
from datetime import date
from pathlib import Path
from string import Template
from xml.sax.saxutils import escape

from PIL import Image

from game import VERSION
from game.system.paths import APP_NAME, DATA
from tools import ROOT
from tools.release import publisher

SOURCES = ROOT / "packaging" / "linux"
SCREENSHOTS = SOURCES / "screenshots"
APPSTREAM_ID = "game.neonparlor.NeonParlor"
PROGRAM_FOLDER = f"usr/lib/{APP_NAME}"
ENTRY = f"usr/share/applications/{APP_NAME}.desktop"
ICON = f"usr/share/icons/hicolor/{{0}}x{{0}}/apps/{APP_NAME}.png"
METAINFO = f"usr/share/metainfo/{APPSTREAM_ID}.metainfo.xml"
DOCS = f"usr/share/doc/{APP_NAME}"
ICON_SIZES = (32, 48, 64, 128, 256)


def place(root: Path, name: str) -> Path:
    """A path under `root` whose folder exists."""
    (path := root / name).parent.mkdir(parents=True, exist_ok=True)
    return path


def filled(template: str, **values: object) -> str:
    return Template((SOURCES / template).read_text(encoding="utf-8")).substitute(values)


def metainfo() -> str:
    screenshots = f"{publisher.source_files()}/{SCREENSHOTS.relative_to(ROOT).as_posix()}"
    addresses = {"homepage": escape(publisher.homepage()), "screenshots": escape(screenshots)}
    return filled("metainfo.xml", id=APPSTREAM_ID, version=VERSION, date=date.today(), **addresses)


def _forget_builders_folders(program: Path) -> None:
    """Some libraries would look for others in a folder of the machine that compiled them."""
    for library in program.rglob("*.so*"):
        searched = subprocess.run(["chrpath", "--list", library], capture_output=True).stdout
        if re.search(rb"PATH=/[^$]*$", searched):  # The bundled ones are found by $ORIGIN.
            subprocess.run(["chrpath", "--delete", library], check=True)


def lay_out(program: Path, root: Path) -> None:
    _forget_builders_folders(shutil.copytree(program, root / PROGRAM_FOLDER, symlinks=True))
    place(root, f"usr/bin/{APP_NAME}").symlink_to(f"../lib/{APP_NAME}/{APP_NAME}")
    shutil.copy(SOURCES / f"{APP_NAME}.desktop", place(root, ENTRY))
    place(root, METAINFO).write_text(metainfo(), encoding="utf-8")
    with Image.open(DATA / "icon.png") as icon:
        for size in ICON_SIZES:
            icon.resize((size, size), Image.Resampling.LANCZOS).save(place(root, ICON.format(size)))
    notices = f"The notices of all that it bundles are in\n/{PROGRAM_FOLDER}/_internal/licences/.\n"
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    place(root, f"{DOCS}/copyright").write_text(f"{licence}\n{notices}", encoding="utf-8")


def set_modes(root: Path, *programs: str) -> None:
    """Everybody may read all of it, whatever the builder's umask is. A library is no program."""
    runnable = {root / name for name in (f"{PROGRAM_FOLDER}/{APP_NAME}", *programs)}
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in runnable else 0o644)
