"""Builds dist/neon-parlor/, and its archive and checksum. Run it through tools/dev.py."""

import hashlib
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import VERSION
from tools import ROOT

DIST = ROOT / "dist"
PROGRAM = DIST / "neon-parlor"
OLDEST_MACOS = "14.0"  # That of numpy's wheel.
CONSOLE_TWIN = "neon-parlor-console"
# Stripping the libraries that wheels have patched would break them, so only these are.
_STRIPPED = ("libpython*", "pyglm/*.so", "moderngl/*.so", "game/ai/*/*.so", "*/lib-dynload/*.so")


def finish_linux_folder() -> None:
    for pattern in _STRIPPED:
        for library in (PROGRAM / "_internal").glob(pattern):
            subprocess.run(["strip", "--strip-unneeded", library], check=True)
    shutil.copy(ROOT / "data" / "icon.png", PROGRAM / "neon-parlor.png")
    Path(shutil.copy(ROOT / "packaging" / "neon-parlor.desktop", PROGRAM)).chmod(0o755)


def finish_windows_folder() -> None:
    """A terminal tries .com before .exe, so there `neon-parlor` is the program that has streams."""
    (PROGRAM / f"{CONSOLE_TWIN}.exe").rename(PROGRAM / "neon-parlor.com")
    (PROGRAM / f"{CONSOLE_TWIN}.pkg").unlink()  # Under its new name it reads neon-parlor.pkg.


def make_archive() -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    name = DIST / f"neon-parlor-{VERSION}-{system}-{platform.machine().lower()}"
    if system == "macos":  # Only ditto keeps a bundle's links and signature whole.
        command = [
            "ditto",
            "-c",
            "-k",
            "--keepParent",
            str(DIST / "Neon Parlor.app"),
            f"{name}.zip",
        ]
        subprocess.run(command, check=True)
        return Path(f"{name}.zip")
    return Path(
        shutil.make_archive(
            str(name), "zip" if system == "windows" else "gztar", DIST, PROGRAM.name
        )
    )


def main() -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    pyinstaller = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    subprocess.run([*pyinstaller, "pyinstaller.spec"], cwd=ROOT, check=True)
    if sys.platform == "linux":
        finish_linux_folder()
    elif sys.platform == "win32":
        finish_windows_folder()
    archive = make_archive()
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{checksum}  {archive.name}\n".encode())
    print(f"Built {archive}")


if __name__ == "__main__":
    main()
