"""Unpacks the archive in dist/ as a player would, and plays it. Run it through tools/dev.py.

The program runs from a read-only folder with a non-Latin name, from another working directory,
and with nothing on the PATH. With --no-gl it is only started, for a machine without OpenGL.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from PIL import Image, ImageStat

DIST = Path(__file__).resolve().parent.parent / "dist"
# The opening book is 21 MB of the first and 13 of the second.
UNPACKED_LIMIT_MB, ARCHIVE_LIMIT_MB = 155, 75
ANALYSIS = " L30,L30,L36,L34,L32,L36,L36\n"
NAME = "游戏 さくら 민준"

FIRST_RUN = f"""
    click Settings; click Controls; click Up; shot capture; key w
    shot controls; key escape; key escape
    click About; shot about; key escape; settle; shot home
    click Race to 21; key 1; settle; state; shot race; key f1; shot pause; click Home
    click Four Drop; click Keyboard; shot keyboard; key escape; type {NAME}; shot sign-in
    key return; shot menu; click Tutorial; shot tutorial; key escape
    click Profile; shot profile; click Rename; shot rename; key escape; key escape
    click Settings; shot settings; click Reset Tokens; shot confirm; key escape; key escape
    click Play vs AI; key 4; settle; click Hint; settle; shot four-drop; state
    click Menu; click History; shot history; click Paste code; shot paste; type 4455637; key return
    shot review; click Retry; shot retry; key escape; click Try moves; shot explore
    key escape; key escape; key escape; click Puzzles; shot puzzles; click First ideas; shot pack
    click 1; click Solution; shot puzzle
"""
SECOND_RUN = "click Four Drop; click Resume Game; state"


def require(condition: object, fault: str) -> None:
    if not condition:
        sys.exit(f"The build is faulty: {fault}")


def script_lines(script: str) -> str:
    commands = (command.strip() for line in script.splitlines() for command in line.split(";"))
    return "".join(f"settle\n{c}.png\n" if c.startswith("shot") else f"{c}\n" for c in commands)


class Program:
    def __init__(self, path: Path, home: Path) -> None:
        self.path, self.home = path, home

    def run(self, *arguments: str, script: str = "") -> str:
        environment = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "XDG_"))}
        environment |= {"PATH": "", "HOME": str(self.home), "SDL_AUDIODRIVER": "dummy"}
        result = subprocess.run(
            [self.path, *arguments],
            input=script_lines(script),
            cwd=self.home,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        logs = "".join(log.read_text(encoding="utf-8") for log in self.home.rglob("*.log"))
        require(result.returncode == 0 and not result.stderr, f"it said: {result.stderr}{logs}")
        return result.stdout

    def play(self, script: str) -> list[Any]:
        said = self.run("--script", "-", "--data-dir", "save", script=script)
        return [json.loads(line) for line in said.splitlines()]


def check_play(program: Program) -> None:
    race, four_drop = program.play(FIRST_RUN)
    (resumed,) = program.play(SECOND_RUN)
    require(race["game"]["total"] == 4, "Race to 21's AI did not answer")
    require(four_drop["game"]["board"].count("Y") == 1, "the bot did not move")
    require(any(text.startswith("Hint: ") for text in four_drop["texts"]), "there was no hint")
    require(four_drop["game"]["player"] == NAME, "a CJK name was refused")
    require(resumed["game"] == four_drop["game"], "the round did not survive a restart")
    pictures = list(program.home.glob("*.png"))
    require(len(pictures) == FIRST_RUN.count("shot "), "a screenshot is missing")
    for picture in pictures:
        require(max(ImageStat.Stat(Image.open(picture)).stddev) > 15, f"{picture.name} is blank")
    running = (process.info["exe"] for process in psutil.process_iter(["exe"]))
    require(str(program.path) not in running, "the worker outlived the game")


def check_contents(folder: Path, archive: Path) -> None:
    files = [file for file in folder.rglob("*") if file.is_file() and not file.is_symlink()]
    unpacked, packed = (
        sum(file.stat().st_size for file in files) / 1e6,
        archive.stat().st_size / 1e6,
    )
    print(f"{archive.name}: {packed:.1f} MB, and {unpacked:.1f} MB unpacked")
    require(unpacked <= UNPACKED_LIMIT_MB and packed <= ARCHIVE_LIMIT_MB, "it is too large")
    require(not any("readline" in file.name for file in files), "it holds readline, under the GPL")
    require(any(file.match("licences/numpy.txt") for file in files), "it holds no licences")


def main() -> None:
    (checksum_file,) = DIST.glob("*.sha256")
    checksum, name = checksum_file.read_text().split()
    archive = DIST / name
    require(hashlib.sha256(archive.read_bytes()).hexdigest() == checksum, "its checksum is wrong")
    with TemporaryDirectory() as scratch:
        folder, home = Path(scratch).resolve() / "游戏 é", Path(scratch) / "home"
        home.mkdir()
        if sys.platform == "darwin":
            subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
        else:
            shutil.unpack_archive(archive, folder)
        check_contents(folder, archive)
        before = sorted(folder.rglob("*"))
        for path in before:
            path.chmod(0o555)
        names = ("neon-parlor", "neon-parlor.exe")
        program = Program(next(p for p in before if p.name in names and p.is_file()), home)
        require(
            program.run("--version").endswith("(compiled solver)\n"), "its solver is not compiled"
        )
        require(program.run("analyze", "4453").endswith(ANALYSIS), "its analysis is wrong")
        if "--no-gl" not in sys.argv:
            check_play(program)
        require(sorted(folder.rglob("*")) == before, "it wrote into its own folder")
    print("The build passed its checks")


if __name__ == "__main__":
    main()
