"""Processor time and memory at rest, beside the rivals."""

import mmap
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from game.modes.duel import DUEL
from game.store.store import Store
from tools.benchmarks.contest import GAME, SOURCE, contest, is_painted, new_save
from tools.harness.dispatcher import PROGRAMS as SPEECH_PROGRAMS
from tools.harness.dispatcher import private_dispatcher
from tools.harness.xvfb import running, wait_for

SETTLE_SECONDS, IDLE_SECONDS = 3, 10
_INTO_A_ROUND = ("Return", "4")  # Against the bot, and one move each.
_INTO_A_DUEL = ("Return", "4", "3", "5")  # By home's Continue.


def at_rest(
    command: list[str], environment: dict[str, str], screen: mmap.mmap, keys: Sequence[str] = ()
) -> str:
    wait_for(lambda: not is_painted(screen))
    with running(*command, env=environment, stdout=subprocess.DEVNULL) as process:
        wait_for(lambda: is_painted(screen))
        for key in keys:
            subprocess.run(["xdotool", "sleep", "2", "key", key], env=environment, check=True)
        time.sleep(SETTLE_SECONDS)
        family = [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
        before = sum(sum(member.cpu_times()[:2]) for member in family)
        time.sleep(IDLE_SECONDS)
        share = (sum(sum(member.cpu_times()[:2]) for member in family) - before) / IDLE_SECONDS
        sizes = [member.memory_info().rss / 2**20 for member in family]
    parts = " + ".join(f"{size:.0f}" for size in sizes)
    return f"{share:5.1%} of a core, {sum(sizes):.0f} MiB ({parts})"


def _duel_at_rest(
    command: list[str], environment: dict[str, str], screen: mmap.mmap, music: bool
) -> str:
    with TemporaryDirectory() as name:
        save = new_save(Path(name), duel=True, music=music)
        resting = at_rest([*command, *save], environment, screen, _INTO_A_DUEL)
        with closing(Store(Path(name))) as store:
            (match,) = store.account(store.profiles.signed_in or "").matches.in_progress(DUEL)
    if len(match.state.line.moves) < 2:
        sys.exit("The keys no longer lead into the Duel")
    return resting


def _report_rest(
    programs: dict[str, list[str]], environment: dict[str, str], screen: mmap.mmap
) -> None:
    def report(name: str, resting: str) -> None:
        print(f"{name:32} at rest {resting}", flush=True)

    for name, command in programs.items():
        if name.startswith(GAME):
            board = [*command, "--game", "four-drop"]
            report(name, at_rest(board, environment, screen, _INTO_A_ROUND))
        else:
            report(name, at_rest(command, environment, screen))
    report("A Duel in the parlor", _duel_at_rest(SOURCE, environment, screen, music=False))
    if all(map(shutil.which, SPEECH_PROGRAMS)):
        with private_dispatcher() as heard:
            command = [*SOURCE, "--language", "ja", "--speech"]
            resting = _duel_at_rest(command, environment | heard.environment, screen, music=True)
            report("The same, ja, speech and music", resting)


def main() -> None:
    with contest() as entrants:
        _report_rest(*entrants)
