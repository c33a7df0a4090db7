"""Sets the project up and runs it, on a machine that has only Python.

python3 tools/dev.py play [arguments for the game]
python3 tools/dev.py test [arguments for pytest]
python3 tools/dev.py build
python3 tools/dev.py check-build [--no-gl]
python3 tools/dev.py packages    (prints the Debian packages that the tests need)
"""

from __future__ import annotations

import io
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WINDOWS = sys.platform == "win32"
PROGRAMS = ROOT / ".venv" / ("Scripts" if WINDOWS else "bin")
OWN_UV = ROOT / ".uv" / "bin" / ("uv.exe" if WINDOWS else "uv")
OWN_ACTIONLINT = ROOT / "build" / "actionlint"

APT_INSTALL = ["apt-get", "install", "-y", "--no-install-recommends"]
COMPILER_PACKAGES = ["build-essential", "python3-dev"]
BROWSER_PACKAGES = ["chromium", "zbar-tools"]
NODE_PACKAGES = ["nodejs", "npm"]
RUNTIME_PACKAGES = ["libsquashfuse-dev", "libfuse3-dev", "libzstd-dev"]  # The AppImage links these.
INSTALLER_PACKAGES = ["binutils", "chrpath", "squashfs-tools", *RUNTIME_PACKAGES]
ENTRY_PACKAGES = ["appstream", "desktop-file-utils", "libglib2.0-bin"]
COMPILER_STEPS = {
    "linux": f"""\
  Debian or Ubuntu:  sudo apt-get install {" ".join(COMPILER_PACKAGES)}
  Fedora:            sudo dnf install gcc gcc-c++ python3-devel
  Arch:              sudo pacman -S base-devel""",
    "darwin": "  xcode-select --install",
    "win32": "  winget install Microsoft.VisualStudio.2022.BuildTools --override "
    '"--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"',
}
# Debian packages, by what is left out without them.
TEST_PACKAGES = {
    "the tests that draw": ["libgl1", "libegl1", "libgl1-mesa-dri"],
    "the real window's tests": ["xvfb", "openbox", "xdotool", "x11-xkb-utils"],
    "the desktops' tests": ["wmctrl", "xclip", "x11-xserver-utils"],
    "the tests on Wayland": ["weston", "libdecor-0-0", "libdecor-0-plugin-1-cairo"],
    "the network's tests": ["iproute2", "haproxy", "openssl", "postgresql"],
    "the web page's tests": BROWSER_PACKAGES,
    "the tests that hear speech and music": [
        "speech-dispatcher",
        "speech-dispatcher-espeak-ng",
        "speech-dispatcher-audio-plugins",
        "pulseaudio",
        "pulseaudio-utils",
    ],
    "the Windows installer's test": ["nsis"],
    "shader validation": ["glslang-tools"],
    "the installers' tests": [*INSTALLER_PACKAGES, *ENTRY_PACKAGES, "git"],
}
CHECK_PACKAGES = [
    *TEST_PACKAGES["the tests that draw"],
    *TEST_PACKAGES["the real window's tests"],
    *BROWSER_PACKAGES,
    *ENTRY_PACKAGES,
    "lintian",
    "wmctrl",
]


def run(*command: str | Path, **variables: str) -> None:
    environment = {**os.environ, **variables}
    if status := subprocess.call([str(part) for part in command], cwd=ROOT, env=environment):
        sys.exit(status)


def download_uv() -> None:
    """For a Python without pip, as Debian's is: take the wheel that uv.lock names."""
    sys.path.insert(0, str(ROOT))
    from tools.release import locked

    machine = platform.machine().lower().replace("amd64", "x86_64")
    tag = {"win32": "win_" + platform.machine().lower(), "darwin": f"macosx[^/]*{machine}"}.get(
        sys.platform, f"manylinux[^/]*{machine}"
    )
    data = locked.download(rf"uv-[^/]*{tag}[^/]*\.whl")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        name = next(name for name in archive.namelist() if name.endswith(f"scripts/{OWN_UV.name}"))
        OWN_UV.parent.mkdir(parents=True, exist_ok=True)
        OWN_UV.write_bytes(archive.read(name))
    OWN_UV.chmod(0o755)


def find_uv() -> str:
    if installed := shutil.which("uv"):
        return installed
    if not OWN_UV.exists():
        print("Fetching uv into .uv/", file=sys.stderr)
        pip = [sys.executable, "-m", "pip", "install", "--target", str(ROOT / ".uv"), "uv"]
        subprocess.run(pip, capture_output=True, check=False)
    if not OWN_UV.exists():
        download_uv()
    return str(OWN_UV)


def can_install() -> bool:
    return sys.platform == "linux" and bool(shutil.which("apt-get")) and os.geteuid() == 0


def apt_install(packages: list[str]) -> None:
    run("apt-get", "update")
    run(*APT_INSTALL, *packages, DEBIAN_FRONTEND="noninteractive")


def set_up(*options: str) -> None:
    """Installing the game compiles its two searches."""
    has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    if can_install() and not (shutil.which("cc") and has_headers):
        apt_install(COMPILER_PACKAGES)
    quiet = ["--quiet"] if PROGRAMS.exists() else []
    environment = {"UV_PROJECT_ENVIRONMENT": str(PROGRAMS.parent)}
    try:
        run(find_uv(), "sync", "--frozen", "--inexact", *quiet, *options, **environment)
    except SystemExit:
        steps = COMPILER_STEPS.get(sys.platform, COMPILER_STEPS["linux"])
        sys.exit(f"The install failed. If it lacks a C compiler, run this and try again:\n{steps}")
    run(PROGRAMS / "python", "-m", "compileall", "-q", "game")  # uv does this only for packages.


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", package]
    return "installed" in subprocess.run(query, capture_output=True, text=True).stdout.split()


def install_system_packages(needs: dict[str, list[str]]) -> None:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return
    lacking = {
        part: missing
        for part, packages in needs.items()
        if (missing := [package for package in packages if not is_installed(package)])
    }
    packages = [package for missing in lacking.values() for package in missing]
    if packages and can_install():
        apt_install(packages)
    elif packages:
        print(f"Left out: {'; '.join(lacking)}. To include them, first run:")
        print(f"  sudo {' '.join([*APT_INSTALL, *packages])}", flush=True)


def lint_workflows() -> None:
    """Debian has no actionlint, and PyPI's fetches it from GitHub. conda-forge has its own."""
    folders = os.pathsep.join([os.environ.get("PATH", ""), str(OWN_ACTIONLINT / "bin")])
    if not shutil.which("actionlint", path=folders) and shutil.which("micromamba"):
        place = ("--prefix", OWN_ACTIONLINT, "--channel", "conda-forge")
        run("micromamba", "create", "--quiet", "--yes", *place, "actionlint")
    if actionlint := shutil.which("actionlint", path=folders):
        run(actionlint, *ROOT.glob(".github/workflows/*.yml"))
    else:
        print("Left out: the workflow's check. It needs actionlint or micromamba.", flush=True)


def lint_page() -> None:
    """This also installs axe-core, for the page's tests. Any Node.js from 18 on will do."""
    if not shutil.which("npm"):
        install_system_packages({"the web page's lint": NODE_PACKAGES})
    if npm := shutil.which("npm"):
        run(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel", "error")
        run(npm, "run", "--silent", "check")
    else:
        print("Left out: the web page's lint and tests. They need Node.js.", flush=True)


def play(arguments: list[str]) -> None:
    set_up("--no-dev")
    sys.exit(subprocess.call([str(PROGRAMS / "python"), str(ROOT / "main.py"), *arguments]))


def test(arguments: list[str]) -> None:
    install_system_packages(TEST_PACKAGES)
    set_up()
    run(PROGRAMS / "ruff", "check", ".")
    run(PROGRAMS / "ruff", "format", "--check", ".")
    for system in ("linux", "win32", "darwin"):  # With one cache, each would empty the last's.
        run(PROGRAMS / "mypy", "--platform", system, "--cache-dir", f".mypy_cache/{system}")
    run(PROGRAMS / "lint-imports")
    lint_workflows()
    lint_page()
    search_path = os.pathsep.join([os.environ.get("PATH", ""), str(OWN_UV.parent)])
    spread = ("-n", "auto", "--maxprocesses", "4", "--dist", "worksteal")
    run(PROGRAMS / "pytest", *spread, *arguments, PATH=search_path)


def build(_arguments: list[str]) -> None:
    install_system_packages({"the installers": INSTALLER_PACKAGES})
    set_up("--group", "build")
    run(PROGRAMS / "python", "-m", "tools.release.build")


def check_build(arguments: list[str]) -> None:
    install_system_packages({"the checks of the installers and of play": CHECK_PACKAGES})
    set_up()
    run(PROGRAMS / "python", "-m", "tools.release.check_build", *arguments)


def list_packages(_arguments: list[str]) -> None:
    tested = (name for names in TEST_PACKAGES.values() for name in names)
    print(*COMPILER_PACKAGES, *NODE_PACKAGES, *tested)


COMMANDS = {
    "play": play,
    "test": test,
    "build": build,
    "check-build": check_build,
    "packages": list_packages,
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    COMMANDS[sys.argv[1]](sys.argv[2:])


if __name__ == "__main__":
    main()
