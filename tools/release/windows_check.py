"""Installs, plays, upgrades and uninstalls on Windows. `check-build` runs it there.

It refuses to run where the game is installed, since it would replace that copy.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from game import VERSION
from game.system.paths import user_folder
from tools.harness.processes import GameProcess
from tools.harness.xvfb import wait_for
from tools.release.program import files_in, require
from tools.release.windows_installer import PROGRAMS, make_installer

ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\neon-parlor"
UNINSTALLER = "uninstall-neon-parlor.exe"
STALE = "_internal/dropped $1/é.txt"
OTHERS = ("notes.txt", "uninstall.exe", "_internal/mine/notes.txt")
REFUSED = 2
FIRST_MOVE = "settle;click New run;settle;key return;settle;click Play;settle;key 4;settle"


def write_files(folder: Path, *names: str) -> None:
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name, encoding="utf-8")


def make_earlier_installer(installer: Path) -> None:
    """It installs a file that today's release does not have."""
    with TemporaryDirectory() as program:
        write_files(Path(program), *PROGRAMS, STALE)
        make_installer(Path(program), installer)


def entry_in_apps() -> dict[str, str]:
    values: dict[str, str] = {}
    if sys.platform == "win32":
        import winreg

        with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, ENTRY) as key:
            for index in range(winreg.QueryInfoKey(key)[1]):
                name, value, _kind = winreg.EnumValue(key, index)
                values[name] = str(value)
    return values


def shortcuts() -> tuple[Path, Path]:
    menu = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
    return menu / "Neon Parlor.lnk", platformdirs.user_desktop_path() / "Neon Parlor.lnk"


def install(installer: Path, folder: Path | None = None, flags: str = "") -> int:
    """NSIS takes a folder last, and with no quotes around it."""
    place = f"/D={folder}" if folder else ""
    return subprocess.call(f'"{installer}" /S {flags} {place}', timeout=600)


def uninstall() -> None:
    """The uninstaller goes on from a copy of itself, so its end must be waited for."""
    if entry := entry_in_apps():
        subprocess.run(entry["QuietUninstallString"], check=True, timeout=600)
        wait_for(lambda: not entry_in_apps())


@contextmanager
def running_game(folder: Path) -> Iterator[None]:
    """`analyze` needs no OpenGL, and lives until its input ends."""
    command, pipe = (folder / "neon-parlor.com", "analyze"), subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe):
        yield


def check_upgrades(installer: Path, earlier: Path, folder: Path) -> None:
    first = folder.with_name("游戏 игры")
    require(install(earlier, first) == 0, "the installer fails")
    require([link.exists() for link in shortcuts()] == [True, False], "its shortcuts are wrong")
    require(install(earlier, folder, "/DESKTOP") == 0, "it does not move to another folder")
    require(not first.exists(), "it left a copy in the folder that it moved from")
    require(STALE in files_in(folder), "it does not install where it is told to")
    require(install(installer) == 0, "it does not upgrade")
    require(not (folder / STALE).parent.exists(), "an upgrade left a stale file")
    require(all(link.exists() for link in shortcuts()), "an upgrade lost a shortcut")
    entry, size = entry_in_apps(), sum((folder / name).stat().st_size for name in files_in(folder))
    require(entry["DisplayVersion"] == VERSION, "Apps shows the wrong version")
    require(abs(int(entry["EstimatedSize"]) * 1024 / size - 1) < 0.02, "Apps shows the wrong size")
    before = files_in(folder)
    with running_game(folder):
        require(install(installer) == REFUSED, "it installs over a running game")
        in_place = f'"{folder / UNINSTALLER}" /S _?={folder}'
        require(subprocess.call(in_place, timeout=600) == REFUSED, "it removes a running game")
    require(files_in(folder) == before, "it took files from a running game")
    require(install(installer) == 0 and files_in(folder) == before, "it cannot repair itself")


def check_other_programs_folder(installer: Path, folder: Path) -> None:
    write_files(folder, theirs := "_internal/base_library.zip")
    require(install(installer, folder) == REFUSED, "it installs over another program")
    require(files_in(folder) == {theirs}, "it wrote into another program's folder")


def check_play(folder: Path, saves: Path) -> None:
    """The Start menu's shortcut sits down at a table, and a second start finds the move."""
    (script := saves / "table.txt").write_text(FIRST_MOVE.replace(";", "\n"), encoding="utf-8")
    save = ("--data-dir", str(saves))
    start = ("cmd", "/c", "start", "/wait", "", shortcuts()[0], "--game", "after-hours")
    subprocess.run([*start, *save, "--script", script], timeout=600)
    program = str(folder / "neon-parlor.com")
    with closing(GameProcess(program, *save, "--game", "after-hours")) as game:
        table = game.do("settle;click Resume run;settle")["game"]
        require(table and "R" in table["board"], "the Start menu's shortcut does not play")
    with closing(GameProcess(program, *save, "--game", "puzzles")) as game:
        before, after = game.do("settle;click Next puzzle;settle"), game.do("click Nudge")
        require(after["puzzle"]["player"] < before["puzzle"]["player"], "a puzzle was not rated")


def check_leftovers(folder: Path) -> None:
    require(not any(link.exists() for link in shortcuts()), "it left a shortcut")
    require((left := files_in(folder)) == set(OTHERS), f"it left or took {left ^ set(OTHERS)}")
    require(len(list(folder.rglob("*"))) == len(OTHERS) + 2, "it left an empty folder")


def check_against(installer: Path, earlier: Path, play: bool) -> None:
    if entry_in_apps():
        sys.exit("Neon Parlor is installed. Uninstall it before this check.")
    user_folder().mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, TemporaryDirectory(dir=user_folder()) as saves:
        # Wine's shortcuts, unlike those of Windows, hold only the letters of its code page.
        folder = Path(scratch).resolve() / "Zoë's games (déjà vu)"
        write_files(folder, *OTHERS)
        write_files(Path(saves), "kept")
        try:
            check_other_programs_folder(installer, folder.with_name("other"))
            check_upgrades(installer, earlier, folder)
            if play:
                check_play(folder, Path(saves))
            saved = files_in(user_folder())
        finally:
            uninstall()
        check_leftovers(folder)
        require(files_in(user_folder()) == saved, "the uninstaller touched the saves")
    print("The installer passed its checks")


def check_installer(installer: Path, play: bool) -> None:
    with TemporaryDirectory() as scratch:
        make_earlier_installer(earlier := Path(scratch, "earlier.exe"))
        check_against(installer, earlier, play)
