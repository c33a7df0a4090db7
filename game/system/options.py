"""What the command line can ask for."""

import re
from pathlib import Path
from typing import NamedTuple

WORKER_FLAG, ONE_JOB_FLAG = "--ai-worker", "--one-job"
# What `--game` opens. Each but the last is also the id of its control on the home screen.
GAMES = (
    "four-drop", "race", "tour", "after-hours", "duel", "network", "puzzles", "lessons", "gauntlet",
    "collection", "profile", "editor",
)  # fmt: skip
SIDES = range(360, 8192 + 1)


class Options(NamedTuple):
    game: str | None
    size: tuple[int, int] | None
    fullscreen: bool
    quality: str | None
    seed: int | None
    data_dir: Path | None
    script: str | None
    server: str | None = None
    allow_network: bool = False
    language: str | None = None
    speech: bool = False


class Reach(NamedTuple):
    """How far network play may go in this run. By default, no further than loopback."""

    lan: bool = False
    server: str | None = None  # In place of the one in Settings.


def parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,6})\s*[xX×]\s*([0-9]{1,6})", text.strip())
    if not match:
        raise ValueError(f"{text!r} is not a size such as 1280x720")
    width, height = int(match[1]), int(match[2])
    if width not in SIDES or height not in SIDES:
        raise ValueError(f"each side of {text!r} must be from {SIDES[0]} to {SIDES[-1]}")
    return width, height
