"""Packs the program as an AppImage: a small runtime, and then a squashfs image.

Neither Debian nor conda-forge has AppImage's own runtime, so packaging/linux/runtime.c is one.
"""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from game.system.paths import APP_NAME
from tools.dev import RUNTIME_PACKAGES
from tools.release.linux_tree import DOCS, ENTRY, ICON, SOURCES, filled, lay_out, set_modes

_MAGIC_AT, _MAGIC = 8, b"AI\x02"
_LIBRARIES = ("-l:libsquashfuse_ll.a", "-l:libfuse3.a", "-l:libzstd.a")


def _runtime(scratch: Path) -> bytes:
    """It links only the C library from the player's system."""
    options = ("-O2", "-s", "-Wall", "-D_FILE_OFFSET_BITS=64", "-I/usr/include/fuse3", "-pthread")
    runtime = scratch / "runtime"
    subprocess.run(["cc", *options, SOURCES / "runtime.c", *_LIBRARIES, "-o", runtime], check=True)
    code = runtime.read_bytes()
    return code[:_MAGIC_AT] + _MAGIC + code[_MAGIC_AT + len(_MAGIC) :]


def _add_runtime_notices(docs: Path) -> None:
    """libfuse is under the LGPL, so the runtime's source goes along, to be linked with another."""
    query = ["dpkg-query", "--show", "--showformat=${source:Package}=${source:Version} "]
    sources = subprocess.check_output([*query, *RUNTIME_PACKAGES], text=True).strip()
    notices = filled("runtime-notices.txt", sources=sources)
    (docs / "runtime-notices.txt").write_text(notices, encoding="utf-8")
    shutil.copy(SOURCES / "runtime.c", docs)
    shutil.copy("/usr/share/common-licenses/LGPL-2.1", docs)


def make_appimage(program: Path, appimage: Path) -> Path:
    with TemporaryDirectory() as scratch:
        root, image = Path(scratch, "root"), Path(scratch, "image")
        lay_out(program, root)
        _add_runtime_notices(root / DOCS)
        shutil.copy(SOURCES / "AppRun", root)
        shutil.copy(root / ENTRY, root)
        shutil.copy(root / ICON.format(256), root)
        (root / ".DirIcon").symlink_to(f"{APP_NAME}.png")
        set_modes(root, "AppRun")
        # The game reads from the image while it plays, and zstd unpacks far faster than xz.
        options = ("-comp", "zstd", "-Xcompression-level", "12", "-all-root", "-no-xattrs")
        subprocess.run(["mksquashfs", root, image, *options, "-quiet", "-no-progress"], check=True)
        appimage.write_bytes(_runtime(Path(scratch)) + image.read_bytes())
    appimage.chmod(0o755)
    return appimage
