"""A built or installed program, run as a player would run it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from PIL import Image, ImageStat


def require(condition: object, fault: str) -> None:
    if not condition:
        sys.exit(f"The build is faulty: {fault}")


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir()}


def script_lines(script: str) -> str:
    commands = (command.strip() for line in script.splitlines() for command in line.split(";"))
    return "".join(f"settle\n{c}.png\n" if c.startswith("shot") else f"{c}\n" for c in commands)


class Program:
    def __init__(self, path: Path, home: Path) -> None:
        self.path, self.home = path, home

    @property
    def environment(self) -> dict[str, str]:
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "XDG_"))}
        return kept | {"PATH": "", "HOME": str(self.home), "SDL_AUDIODRIVER": "dummy"}

    def start(
        self, *arguments: str, given: bytes = b"", **variables: str
    ) -> tuple[int, bytes, str]:
        """The exit status, standard output, and all that it said of errors."""
        result = subprocess.run(
            [self.path, *arguments],
            input=given,
            cwd=self.home,
            env=self.environment | variables,
            capture_output=True,
            timeout=600,
        )
        logs = "".join(log.read_text(encoding="utf-8") for log in self.home.rglob("*.log"))
        return result.returncode, result.stdout, result.stderr.decode(errors="replace") + logs

    def run(self, *arguments: str, script: str = "") -> str:
        status, output, errors = self.start(*arguments, given=script_lines(script).encode())
        require(status == 0 and not errors, f"it said: {errors}")
        return output.decode().replace("\r\n", "\n")

    def play(self, script: str, *arguments: str, save: str = "save") -> list[Any]:
        said = self.run("--script", "-", "--data-dir", save, *arguments, script=script)
        return [json.loads(line) for line in said.splitlines()]

    def check_picture(self, name: str) -> None:
        require((picture := self.home / f"{name}.png").exists(), f"{picture.name} is missing")
        require(max(ImageStat.Stat(Image.open(picture)).stddev) > 15, f"{picture.name} is blank")
