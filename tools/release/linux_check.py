"""Installs, plays and removes the .deb and the AppImage. `check-build` runs it on Linux.

All of it happens in throwaway folders, and needs no root. The system itself is only read.
"""

import os
import re
import shutil
import sqlite3
import subprocess
from collections.abc import Iterator
from configparser import RawConfigParser
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from game import VERSION
from game.store.store import Store
from game.system.paths import APP_NAME
from tools.harness.rounds import save_round
from tools.harness.xvfb import virtual_display, wait_for
from tools.release.linux_tree import ENTRY, ICON, METAINFO, PROGRAM_FOLDER, place
from tools.release.program import Program, files_in, require

SAVES = f".local/share/{APP_NAME}"
APPIMAGE_ENTRY = f".local/share/applications/{APP_NAME}-appimage.desktop"
_STALE = f"{PROGRAM_FOLDER}/_internal/dropped/module.so"


def run(*command: str | Path, env: dict[str, str] | None = None, cwd: Path | None = None) -> str:
    done = subprocess.run(command, env=env, cwd=cwd, capture_output=True, text=True, timeout=600)
    require(done.returncode == 0, f"{Path(command[0]).name} said: {done.stdout}{done.stderr}")
    return done.stdout


def read_entry(file: Path) -> dict[str, str]:
    require(not run("desktop-file-validate", file), f"desktop-file-validate remarks on {file.name}")
    (parser := RawConfigParser()).read(file, encoding="utf-8")
    return dict(parser["Desktop Entry"])


def unpack(appimage: Path, folder: Path) -> Path:
    run(appimage, "--appimage-extract", cwd=folder)
    return folder / "squashfs-root"


@contextmanager
def _players_home() -> Iterator[Path]:
    """Its save has an open round, with no move yet."""
    with TemporaryDirectory() as scratch:
        (home := Path(scratch).resolve() / "游戏 é").mkdir()
        with closing(Store(home / SAVES)) as store:
            store.profiles.sign_in("Ada")
            save_round(store.account(store.profiles.signed_in or ""), "")
        yield home


def _moves(home: Path) -> int:
    with closing(sqlite3.connect(home / SAVES / "saves.db")) as save:
        return len(save.execute("SELECT 1 FROM commands WHERE command LIKE '%pick%'").fetchall())


def _play_from_menu(entry: Path, home: Path, programs: Path | None = None) -> str:
    """GLib starts the entry, as GNOME's menu does. Gives the path of the program that ran."""
    with virtual_display() as display, TemporaryDirectory() as cache:
        variables = {k: v for k, v in display.items() if not k.startswith(("PYTHON", "XDG_"))}
        variables |= {"HOME": str(home), "XDG_CACHE_HOME": cache, "SDL_AUDIODRIVER": "dummy"}
        variables |= {"PATH": f"{programs or home}:{os.defpath}", "LANGUAGE": "en"}
        variables["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"  # Or it would reach the real desktop.
        subprocess.run(["gio", "launch", entry], env=variables, cwd=home, check=True)

        def xdo(*words: str) -> str:
            done = subprocess.run(["xdotool", *words], env=display, capture_output=True, text=True)
            return done.stdout.strip()

        own_class = f"^{read_entry(entry)['startupwmclass']}$"
        window = wait_for(lambda: xdo("search", "--onlyvisible", "--class", own_class))
        game = psutil.Process(int(xdo("getwindowpid", window)))
        try:
            program, before = str(game.exe()), _moves(home)
            wait_for(lambda: xdo("getwindowfocus") == window)
            # Return continues the round. Keys are dropped during a fade, so they are repeated.
            wait_for(lambda: xdo("key", "Return", "4") or _moves(home) > before, pause=0.5)
            run("wmctrl", "-i", "-c", window, env=display)
            wait_for(lambda: not game.is_running() or game.status() == psutil.STATUS_ZOMBIE)
        except BaseException:
            game.kill()
            raise
    return program


def _require_only_saves(home: Path) -> None:
    left = files_in(home)
    require(f"{SAVES}/saves.db" in left, "its removal took the save")
    others = [file for file in left if not file.startswith(f"{SAVES}/saves.")]
    require(not others, f"its removal left {others}")


def _earlier_package(folder: Path) -> Path:
    """It has a file that today's release does not have."""
    place(root := folder / "earlier", _STALE).touch()
    control = f"Package: {APP_NAME}\nVersion: 1\nArchitecture: all\nMaintainer: -\nDescription: -\n"
    place(root, "DEBIAN/control").write_text(control, encoding="utf-8")
    (root / "DEBIAN").chmod(0o755)
    run("dpkg-deb", "--build", root)
    return folder / "earlier.deb"


def check_deb(package: Path, play: bool) -> None:
    run("lintian", "--allow-root", "--fail-on", "error", package)
    run("apt-get", "install", "--simulate", "--no-install-recommends", package)
    with TemporaryDirectory() as scratch, _players_home() as home:
        root, records = Path(scratch).resolve() / "root", Path(scratch, "records")
        root.mkdir()
        place(records, "status").touch()
        (records / "updates").mkdir()

        def dpkg(*words: str | Path) -> str:
            """This root has no other packages, so apt has judged the dependencies instead."""
            where = (f"--instdir={root}", f"--admindir={records}", f"--log={records}/log")
            force = "--force-not-root,depends,bad-path,unsafe-io"
            return run("dpkg", *where, force, "--path-include=*", *words)

        dpkg("--install", _earlier_package(Path(scratch)))
        dpkg("--install", package)
        require(not (root / _STALE).exists(), "an upgrade left a file of the earlier release")
        run("appstreamcli", "validate", "--no-net", root / METAINFO)
        icon = ICON.format(48).replace(APP_NAME, read_entry(root / ENTRY)["icon"])
        require((root / icon).exists(), "its menu entry has no icon")
        if play:
            program = _play_from_menu(root / ENTRY, home, root / "usr" / "bin")
            require(program.startswith(str(root)), f"its menu entry started {program}")
        save = (home / SAVES / "saves.db").read_bytes()
        dpkg("--install", package)
        require(not dpkg("--verify", APP_NAME), "installed over itself, its files differ")
        said = Program(root / "usr" / "bin" / APP_NAME, home).run("--version")
        require(VERSION in said, f"installed over itself, it says {said}")
        dpkg("--purge", APP_NAME)
        require(not any(root.glob("*")), f"its removal left {list(root.rglob('*'))}")
        require((home / SAVES / "saves.db").read_bytes() == save, "its removal changed the save")
        _require_only_saves(home)


def check_appimage(built: Path, play: bool) -> None:
    with _players_home() as home:
        appimage = Path(shutil.copy(built, home / "Neon Parlor.AppImage"))
        game = Program(appimage, home)
        said = game.run("--appimage-extract-and-run", "--version")
        require(VERSION in said, f"unpacked for one run, it says {said}")
        # Opening it makes the menu entry. With this driver the game itself stops at once.
        game.start(SDL_VIDEODRIVER="dummy")
        entry = home / APPIMAGE_ENTRY
        require(Path(read_entry(entry)["icon"]).exists(), "its menu entry has no icon")
        if play:
            mount = re.sub("/usr/lib/.*", "", _play_from_menu(entry, home))
            wait_for(lambda: not os.path.lexists(mount))
            if not os.access("/dev/fuse", os.W_OK):
                print("Left out: mounting the AppImage, which needs FUSE. It unpacked itself.")
        game.run("--remove-menu-entry")
        appimage.unlink()
        _require_only_saves(home)
