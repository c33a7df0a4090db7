"""The `neon-parlor` command. It imports only what the chosen command needs."""

import argparse
import os
import sys
from pathlib import Path
from typing import NoReturn

from game import VERSION
from game.options import WORKER_FLAG, Options, parse_size


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _size(text: str) -> tuple[int, int]:
    try:
        return parse_size(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _folder(text: str) -> Path:
    if os.path.isfile(text):  # noqa: PTH113 - unlike Path.is_file, it never raises
        raise argparse.ArgumentTypeError(f"{text!r} is a file, not a folder")
    return Path(text).expanduser().absolute()


def _play_parser() -> _Parser:
    parser = _Parser(
        prog="neon-parlor", description="Four Drop and Race to 21.", allow_abbrev=False
    )
    add = parser.add_argument
    add("--game", choices=("race", "four-drop"), help="skip the home screen")
    add("--size", type=_size, metavar="WxH", help="the window's size")
    add("--fullscreen", action="store_true", help="start in fullscreen")
    add("--quality", choices=("auto", "low", "high"), help="graphics quality for this run")
    add("--seed", type=int, metavar="N", help="make the bots' choices repeatable")
    add("--data-dir", type=_folder, metavar="DIR", help="keep saves and the log here")
    add("--script", metavar="FILE", help="play from a text file; - is standard input")
    add("--version", action="version", version=f"neon-parlor {VERSION}")
    return parser


def main() -> int:
    if sys.argv[1:] == [WORKER_FLAG]:  # The desktop program is its own worker.
        from game.ai.serve import serve

        serve()
    options = Options(**vars(_play_parser().parse_args(sys.argv[1:])))
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from game.launch import launch

    return launch(options)
