"""Packs the program as a Debian package."""

import gzip
import hashlib
import re
import shutil
import subprocess
import sysconfig
from email.utils import formatdate
from pathlib import Path
from tempfile import TemporaryDirectory

from game import VERSION
from game.system.paths import APP_NAME
from tools.release import publisher
from tools.release.linux_tree import DOCS, SOURCES, filled, lay_out, place, set_modes


def architecture() -> str:
    return subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()


def _files(root: Path) -> list[Path]:
    return sorted(file for file in root.rglob("*") if file.is_file() and not file.is_symlink())


def _is_binary(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"


def _linked_packages(files: list[Path]) -> str:
    """Those of the libraries that are linked and not bundled. `control` has the ones SDL opens.

    dpkg-shlibdeps would take a minute, and also list the packages of the bundled libraries.
    """
    command = ["objdump", "--private-headers", *map(str, filter(_is_binary, files))]
    headers = subprocess.check_output(command, text=True)
    libraries = set(re.findall(r"NEEDED +(\S+)", headers)) - {file.name for file in files}
    folder = f"*/{sysconfig.get_config_var('MULTIARCH')}"
    query = ["dpkg-query", "--search", *(f"{folder}/{library}" for library in libraries)]
    owners = re.findall(r"^([^: ]+):", subprocess.check_output(query, text=True), re.MULTILINE)
    glibc = max(map(int, re.findall(r" GLIBC_2\.(\d+)", headers)))
    return ", ".join([f"libc6 (>= 2.{glibc})", *sorted(set(owners) - {"libc6"})])


def _add_documents(root: Path) -> None:
    changes = f"{APP_NAME} ({VERSION}) stable; urgency=medium\n\n  * Release {VERSION}.\n\n"
    changes += f" -- {publisher.maintainer()}  {formatdate(localtime=True)}\n"
    manual = (SOURCES / f"{APP_NAME}.6").read_bytes()
    for name, text in (
        (f"{DOCS}/changelog.gz", changes.encode()),
        (f"usr/share/man/man6/{APP_NAME}.6.gz", manual),
    ):
        place(root, name).write_bytes(gzip.compress(text, mtime=0))
    shutil.copy(
        SOURCES / "lintian-overrides", place(root, f"usr/share/lintian/overrides/{APP_NAME}")
    )


def _add_control(root: Path) -> None:
    files = _files(root)
    sums = "".join(
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n"
        for file in files
    )
    place(root, "DEBIAN/md5sums").write_text(sums, encoding="utf-8")
    control = filled(
        "control",
        version=VERSION,
        architecture=architecture(),
        maintainer=publisher.maintainer(),
        homepage=publisher.homepage(),
        size=sum(file.stat().st_size // 1024 + 1 for file in files),
        linked=_linked_packages(files),
    )
    (root / "DEBIAN" / "control").write_text(control, encoding="utf-8")


def make_deb(program: Path, folder: Path) -> Path:
    package = folder / f"{APP_NAME}_{VERSION}_{architecture()}.deb"
    with TemporaryDirectory() as scratch:
        lay_out(program, root := Path(scratch, APP_NAME))
        _add_documents(root)
        _add_control(root)
        set_modes(root)
        # Every release of dpkg reads xz, and a low level keeps the build quick.
        pack = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build"]
        subprocess.run([*pack, root, package], check=True, stdout=subprocess.DEVNULL)
    return package
