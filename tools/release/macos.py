"""Packs the program as a disk image, and has both notarized when the build is signed.

PyInstaller signs the program, with the hardened runtime. Its entitlements let ctypes and cffi make
callbacks, Python load its compiled modules, and the game speak through VoiceOver.
"""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import ROOT

ENTITLEMENTS = ROOT / "packaging" / "macos" / "entitlements.plist"


def identity() -> str | None:
    """The name of a Developer ID Application certificate in the keychain."""
    return os.environ.get("NEON_PARLOR_MACOS_IDENTITY") or None


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def _notarize(upload: Path, stapled: Path, keychain: str) -> None:
    """Apple has no ticket for what it refuses, so then the stapler stops the build."""
    account = ("--keychain", keychain, "--keychain-profile", "neon-parlor")
    _run("xcrun", "notarytool", "submit", upload, *account, "--wait")
    _run("xcrun", "stapler", "staple", stapled)


def dmg_settings(app: Path) -> dict[str, object]:
    """A window in which an arrow leads from the game to Applications."""
    (icon,) = app.glob("Contents/Resources/*.icns")
    return {
        "format": "ULMO",
        "files": [str(app)],
        "symlinks": {"Applications": "/Applications"},
        "icon": str(icon),
        "background": "builtin-arrow",
        "window_rect": ((200, 200), (640, 280)),
        "icon_locations": {app.name: (140, 120), "Applications": (500, 120)},
    }


def make_dmg(app: Path, dmg: Path) -> Path:
    import dmgbuild  # It is installed only on macOS.

    signer = identity()
    keychain = signer and os.environ.get("NEON_PARLOR_NOTARY_KEYCHAIN")
    if keychain:  # With a ticket of its own, the program opens offline after it has been copied.
        with TemporaryDirectory() as scratch:
            _run("ditto", "-c", "-k", "--keepParent", app, upload := Path(scratch, "app.zip"))
            _notarize(upload, app, keychain)
    dmgbuild.build_dmg(str(dmg), app.stem, settings=dmg_settings(app))
    if signer:
        _run("codesign", "--sign", signer, "--timestamp", dmg)
    if keychain:
        _notarize(dmg, dmg, keychain)
    return dmg


def copy_out_of(dmg: Path, folder: Path) -> None:
    """Does what dragging the game out of the image does, and checks that its signature holds."""
    with TemporaryDirectory() as volume:
        _run("hdiutil", "attach", dmg, "-readonly", "-nobrowse", "-mountpoint", volume)
        try:
            (app,) = Path(volume).glob("*.app")
            _run("ditto", app, copy := folder / app.name)
        finally:
            _run("hdiutil", "detach", volume, "-force")
    _run("codesign", "--verify", "--deep", "--strict", copy)
