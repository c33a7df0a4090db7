"""Builds and checks the Windows program and its installer on Linux, under Wine.

xvfb-run uv run -m tools.release.windows_under_wine FOLDER [set-up] [build] [check]

It needs micromamba, and Debian's wine, wine64, gcc-mingw-w64-x86-64, nsis and xvfb.
Only `set-up` uses the network. All that it makes is in FOLDER, with the installer in source/dist/.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from game import VERSION
from tools import ROOT
from tools.dev import find_uv
from tools.release.windows_check import make_earlier_installer
from tools.release.windows_installer import make_installer

PYTHON = "3.11"
SEARCHES = ("exact", "engine")
INSTALLER = f"dist/neon-parlor-{VERSION}-windows-x86_64-setup.exe"
EARLIER = "build/earlier.exe"
FETCH_LICENCES = """
from tools.release.licences import ROOT, gather_licences
gather_licences(ROOT / "build" / "licences", modules=[], libraries=[])
"""
# NSIS for Windows is a 32-bit program, so only these two parts run under Wine.
BUILD = "from tools.release.build import build_program; build_program()"
CHECK = f"""
from tools.release.check_build import ROOT, check_copy
from tools.release.windows_check import check_against
check_copy({{}}, play=False)
check_against(ROOT / "{INSTALLER}", ROOT / "{EARLIER}", play=True)
"""


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def run_windows_python(folder: Path, *arguments: str) -> None:
    """Wine 8 takes only pipes as streams. Its debugger would hold a crashed program open."""
    variables = {
        "HOME": str(folder),  # Wine would take the real one for the desktop.
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        "WINEPATH": str(folder / "python" / "Library" / "bin"),
        "WINEDEBUG": "-all",
        "LC_ALL": "C.UTF-8",
    }
    result = subprocess.run(
        ["wine", folder / "python" / "python.exe", "-X", "utf8", *arguments],
        cwd=folder / "source",
        env=os.environ | variables,
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    print(result.stdout.decode(errors="replace"), end="")
    result.check_returncode()


def set_up(folder: Path) -> None:
    uv, python, locked = find_uv(), folder / "python", folder / "requirements.txt"
    place = ("--prefix", python, "--platform", "win-64", "--channel", "conda-forge")
    run("micromamba", "create", "--quiet", "--yes", *place, f"python={PYTHON}")
    run(uv, "export", "-q", "--frozen", "--no-emit-project", "--group", "build", "-o", locked)
    system = ("--python-platform", "windows", "--python-version", PYTHON)
    packages = ("--target", python / "Lib" / "site-packages", "--requirements", locked)
    run(uv, "pip", "install", "-q", *system, *packages)
    copy_source(folder / "source")
    run(sys.executable, "-c", FETCH_LICENCES, cwd=folder / "source")
    give_wine_microsofts_c_runtime(folder)


def give_wine_microsofts_c_runtime(folder: Path) -> None:
    """Windows has it. Wine 8's own lacks functions that numpy calls."""
    run_windows_python(folder, "--version")  # Wine makes its folders at its first start.
    system = folder / "prefix" / "drive_c" / "windows" / "system32"
    (system / "ucrtbase.dll").unlink()  # Wine's services may still have it open.
    shutil.copy(folder / "python" / "ucrtbase.dll", system)


def copy_source(source: Path) -> None:
    """The copy keeps this build apart from the checkout's own. Its build/ is a cache, and stays."""
    for name in ("game", "tools", "packaging", "data"):
        shutil.rmtree(source / name, ignore_errors=True)
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("*.so", "*.pyc"))
    for name in ("main.py", "pyinstaller.spec", "uv.lock", "LICENSE"):
        shutil.copy(ROOT / name, source)


def compile_searches(python: Path, source: Path) -> None:
    for name in SEARCHES:
        search, code = source / "game" / "ai" / name / "search.py", source.parent / f"{name}.c"
        run(sys.executable, "-m", "cython", "-I", ".", "-o", code, search, cwd=source)
        flags = ("-shared", "-static", "-s", "-w", "-O2", "-fwrapv", "-mpopcnt", "-DMS_WIN64")
        inputs = (f"-I{python / 'include'}", code, python / f"python{PYTHON.replace('.', '')}.dll")
        run("x86_64-w64-mingw32-gcc", *flags, *inputs, "-o", search.with_suffix(".pyd"))


def build(folder: Path) -> None:
    source = folder / "source"
    copy_source(source)
    compile_searches(folder / "python", source)
    run_windows_python(folder, "-c", BUILD)
    make_installer(source / "dist" / "neon-parlor", source / INSTALLER)


def check(folder: Path) -> None:
    make_earlier_installer(folder / "source" / EARLIER)
    run_windows_python(folder, "-c", CHECK)


def main() -> None:
    steps = {"set-up": set_up, "build": build, "check": check}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("steps", nargs="*", default=list(steps))
    arguments = parser.parse_args()
    for step in arguments.steps:
        steps[step](arguments.folder.resolve())


if __name__ == "__main__":
    main()
