"""The `neon-parlor` command. It imports only what the chosen command needs."""

import argparse
import gc
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game import VERSION
from game.system.options import GAMES, WORKER_FLAG, Options, parse_size
from game.system.streams import StreamError, allow_any_language, complain, fill_closed_streams, say

if TYPE_CHECKING:
    from game.rules.fourdrop.grid import Grid


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # After a mistyped flag, argparse would repeat a database's password.
        complain(re.sub(r"(postgres(ql)?://)\S+", r"\1...", message), self.prog)
        self.exit(2)

    def print_help(self, file: object = None) -> None:
        say(self.format_help().rstrip())


def _size(text: str) -> tuple[int, int]:
    try:
        return parse_size(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _word(text: str) -> str:
    """`Pop Out` and `pop_out` are `pop-out`."""
    return "-".join(text.lower().replace("_", " ").split())


def _path(text: str) -> Path:
    if not text:  # As from a variable that is not set. It would mean the working folder.
        raise argparse.ArgumentTypeError("the path is empty")
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"{text!r} starts with an unknown home folder") from None
    except OSError:
        raise argparse.ArgumentTypeError(f"{text!r} is in a folder that has gone") from None


def _folder(text: str) -> Path:
    if os.path.isfile(folder := _path(text)):  # noqa: PTH113 - unlike Path.is_file, it never raises
        raise argparse.ArgumentTypeError(f"{text!r} is a file, not a folder")
    return folder


def _server(text: str) -> str:
    from game.net.protocol.addresses import read_address, tidied

    with suppress(ValueError):
        if "://" in text:
            return read_address(tidied(text))
    raise argparse.ArgumentTypeError(f"{text!r} is not an address such as wss://example.org")


def _language(text: str) -> str:
    from game.language.languages import closest, languages

    if code := closest([text]):
        return code
    raise argparse.ArgumentTypeError(f"{text!r} is not one of {' '.join(languages())}")


def _play_parser() -> _Parser:
    parser = _Parser(
        prog="neon-parlor",
        description="Four Drop and Race to 21.",
        epilog="Other commands, each with its own --help: analyze, serve, export, import",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--game", type=_word, choices=GAMES, metavar="NAME", help="open a mode: %(choices)s")
    add("--size", type=_size, metavar="WxH", help="the window's size")
    add("--fullscreen", action="store_true", help="start in fullscreen")
    add("--quality", type=_word, choices=("auto", "low", "high"), help="graphics for this run")
    add("--seed", type=int, metavar="N", help="make the bots' choices repeatable")
    add("--data-dir", type=_folder, metavar="DIR", help="keep saves and the log here")
    add("--script", metavar="FILE", help="play from a text file; - is standard input")
    add("--language", type=_language, metavar="CODE", help="the language for this run")
    add("--speech", action="store_true", help="speak the game, for this run")
    add("--server", type=_server, metavar="URL", help="the room server for this run")
    add("--allow-network", action="store_true", help="let a script go beyond loopback")
    add("--version", action="store_true", help="print the version and exit")
    return parser


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 1e6:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to 1000000")


def _board(text: str) -> "Grid":
    from msgspec import convert

    from game.rules.fourdrop.grid import Grid

    columns, _, rows = text.lower().replace("×", "x").partition("x")
    with suppress(ValueError):
        return convert({"columns": int(columns), "rows": int(rows)}, Grid)
    raise argparse.ArgumentTypeError(f"{text!r} is not a board such as 7x6, 6x5, 8x7 or 9x6")


def _analyze(arguments: list[str]) -> int:
    from game.cli.analyze import analyze, bots_by_name
    from game.language import i18n
    from game.rules.fourdrop.asked_rules import AskedRules

    bots, rule_sets = bots_by_name(), ("classic", "pop-out", "five")
    bot_help = f"print its move instead: easy, normal, hard, perfect, or tour-1 to {[*bots][-1]}"
    parser = _Parser(
        prog="neon-parlor analyze", description="Score every column.", allow_abbrev=False
    )
    add = parser.add_argument
    add("--rules", type=_word, choices=rule_sets, help="unless a code names its own")
    add("--board", type=_board, metavar="CxR", help="columns by rows (a grid's own, or 7x6)")
    add("--no-book", action="store_true", help="search without the opening book")
    add("--time", type=_seconds, default=30, metavar="SECONDS", help="for each position (30)")
    add("--bot", type=_word, choices=bots, metavar="BOT", help=bot_help)
    add("--seed", type=int, metavar="N", help="make the bot's choices repeatable")
    add("--language", type=_language, default="en", metavar="CODE", help="for messages (en)")
    add("positions", nargs="*", metavar="POSITION", help="by default, each line of standard input")
    given = parser.parse_intermixed_args(arguments)
    i18n.use(given.language)
    if given.rules == "five" and given.board not in (None, *AskedRules("five").grids):
        parser.error("Five in a Row is always played on 9x6")
    asked, bot = AskedRules(given.rules, given.board), bots.get(given.bot)
    return analyze(given.positions, asked, not given.no_book, given.time, bot, given.seed)


def _host(text: str) -> str:
    if "/" in text or text.count(":") == 1 or "]:" in text:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address alone; --port takes the port")
    if not (host := text.strip("[] ")):  # It would mean every network.
        raise argparse.ArgumentTypeError("the address is empty")
    return host


def _port(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) < 6 and int(text) < 65536:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")


def _limit(text: str) -> tuple[str, float]:
    from game.net.protocol.limits import Limits

    (name, _, value), names = text.partition("="), vars(Limits())
    name = _word(name).replace("-", "_")
    with suppress(ValueError):
        if name in names and 0 < float(value) <= 1e9:
            return name, float(value)
    raise argparse.ArgumentTypeError(f"{text!r} is not NAME=NUMBER, for one of {', '.join(names)}")


def _serve(arguments: list[str]) -> int:
    from game.cli.serve import serve
    from game.net.protocol.addresses import LOOPBACK, PORT
    from game.net.protocol.limits import Limits

    parser = _Parser(prog="neon-parlor serve", description="Run a room server.", allow_abbrev=False)
    add = parser.add_argument
    add(
        "--host", type=_host, default=LOOPBACK, metavar="ADDRESS", help="to listen on (%(default)s)"
    )
    add("--store", metavar="PLACE", help="a file, or postgresql://... (a file in your data folder)")
    add("--port", type=_port, default=PORT, metavar="N", help=f"0 takes any free one ({PORT})")
    add("--behind-proxy", action="store_true", help="take addresses from X-Forwarded-For")
    add("--limit", type=_limit, action="append", metavar="NAME=NUMBER", help="change a limit")
    given = parser.parse_args(arguments)
    return serve(
        given.host, given.port, Limits(**dict(given.limit or ())), given.behind_proxy, given.store
    )


def _file_to_write(text: str) -> Path:
    """A folder, even one that is not there yet, gets a file with a free name."""
    from game.store.exports import free_path

    path = _path(text)
    is_folder = text.endswith(("/", os.sep)) or os.path.isdir(path)  # noqa: PTH112 - it never raises
    return free_path(path) if is_folder else path


def _move_profile(command: str, arguments: list[str]) -> int:
    from game.cli.profiles import export_profile, import_profile
    from game.system.paths import user_folder

    about = {"export": "Write a profile to one file.", "import": "Add the profile in a file."}
    parser = _Parser(prog=f"neon-parlor {command}", description=about[command], allow_abbrev=False)
    add = parser.add_argument
    if command == "export":
        add("name", metavar="NAME", help="the profile's name, in any letter case")
    add(
        "file",
        type=_file_to_write if command == "export" else _path,
        metavar="FILE",
        help="such as ada.parlor",
    )
    add("--data-dir", type=_folder, metavar="DIR", help="the folder of the save")
    given = parser.parse_args(arguments)
    folder = given.data_dir or user_folder()
    if command == "export":
        return export_profile(given.name, given.file, folder)
    return import_profile(given.file, folder)


def main() -> int:
    fill_closed_streams()
    allow_any_language()
    try:
        return _run_command()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # As in `| head`, which is no cause for a message.
        return 1
    except StreamError as error:
        complain(str(error))
        return 1


def serve_only() -> int:
    """The command of packaging/server/, which installs none of the game's libraries."""
    if sys.argv[1:2] != ["serve"]:
        complain("only the server is installed here; run `neon-parlor serve`")
        return 2
    return main()


def _run_command() -> int:
    if sys.argv[1:2] == [WORKER_FLAG]:  # The desktop program is its own worker.
        from game.system.worker_main import serve

        return serve(sys.argv[2:])
    if sys.argv[1:2] == ["analyze"]:
        return _analyze(sys.argv[2:])
    if sys.argv[1:2] == ["serve"]:
        return _serve(sys.argv[2:])
    if sys.argv[1:2] in (["export"], ["import"]):
        return _move_profile(sys.argv[1], sys.argv[2:])
    given = vars(_play_parser().parse_args(sys.argv[1:]))
    if given.pop("version"):
        say(f"neon-parlor {VERSION} (compiled solver)")
        return 0
    options = Options(**given)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    gc.disable()  # Until the game is put together: starting makes no garbage.
    from game.app.launch import launch

    return launch(options)
