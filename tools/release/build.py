"""Builds dist/neon-parlor/, its installers and their checksums. Run it through tools/dev.py."""

import hashlib
import os
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from game import VERSION
from tools import ROOT
from tools.dev import INSTALLER_PACKAGES, is_installed
from tools.release.appimage import make_appimage
from tools.release.deb import make_deb
from tools.release.macos import make_dmg
from tools.release.windows_installer import make_installer

DIST = ROOT / "dist"
PROGRAM = DIST / "neon-parlor"
OLDEST_MACOS = "14.0"  # That of numpy's wheel.
CONSOLE_TWIN = "neon-parlor-console"
# Stripping the libraries that wheels have patched would break them, so only these are.
_STRIPPED = (
    "libpython*",
    "pyglm/*.so",
    "moderngl/*.so",
    "game/ai/*/*.so",
    "*/lib-dynload/*.so",
    "msgspec/*.so",
    "websockets/*.so",
)


def finish_linux_folder() -> None:
    for pattern in _STRIPPED:
        for library in (PROGRAM / "_internal").glob(pattern):
            subprocess.run(["strip", "--strip-unneeded", library], check=True)


def finish_windows_folder() -> None:
    """A terminal tries .com before .exe, so there `neon-parlor` is the program that has streams."""
    (PROGRAM / f"{CONSOLE_TWIN}.exe").rename(PROGRAM / "neon-parlor.com")
    (PROGRAM / f"{CONSOLE_TWIN}.pkg").unlink()  # Under its new name it reads neon-parlor.pkg.


def build_program() -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    pyinstaller = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    subprocess.run([*pyinstaller, "pyinstaller.spec"], cwd=ROOT, check=True)
    if sys.platform == "linux":
        finish_linux_folder()
    elif sys.platform == "win32":
        finish_windows_folder()


def make_installers() -> list[Path]:
    name, machine = f"neon-parlor-{VERSION}", platform.machine().lower().replace("amd64", "x86_64")
    if sys.platform == "win32":
        installer = DIST / f"{name}-windows-{machine}-setup.exe"
        sign = shlex.split(os.environ.get("NEON_PARLOR_WINDOWS_SIGN", ""))
        make_installer(PROGRAM, installer, sign)
        return [installer]
    if sys.platform == "darwin":
        return [make_dmg(DIST / "Neon Parlor.app", DIST / f"{name}-macos-{machine}.dmg")]
    if not (shutil.which("dpkg-query") and all(map(is_installed, INSTALLER_PACKAGES))):
        sys.exit(
            f"Built {PROGRAM}, but not its installers. They need Debian or Ubuntu, and:\n"
            f"  sudo apt-get install {' '.join(INSTALLER_PACKAGES)}"
        )
    appimage = DIST / f"{name}-linux-{machine}.AppImage"
    return [make_deb(PROGRAM, DIST), make_appimage(PROGRAM, appimage)]


def main() -> None:
    build_program()
    for installer in make_installers():
        checksum = hashlib.sha256(installer.read_bytes()).hexdigest()
        Path(f"{installer}.sha256").write_bytes(f"{checksum}  {installer.name}\n".encode())
        print(f"Built {installer}")


if __name__ == "__main__":
    main()
