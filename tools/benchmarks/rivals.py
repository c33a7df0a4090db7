"""Start, idle and memory beside GNOME's `four-in-a-row` and KDE's `kfourinline`, under Xvfb."""

import compileall
import mmap
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from game.match.series import Player, Terms
from game.match.series_table import begin
from game.store.store import Store
from tools import ROOT
from tools.harness.xvfb import running, virtual_display, wait_for

WIDTH, HEIGHT = 1400, 800
STARTS = 9
SETTLE_SECONDS, IDLE_SECONDS = 3, 5

_BARE_WINDOW = """
import time, moderngl, pygame
from game.system.opengl import Loader
window = pygame.Window(size=(1280, 720), opengl=True)
moderngl.init_context(Loader())
while not pygame.event.peek(pygame.QUIT):
    for event in pygame.event.get(exclude=pygame.QUIT):
        moderngl.get_context().clear(0.9, 0.9, 0.9, viewport=(0, 0, 640, 720))
        window.flip()
    time.sleep(1 / 60)
"""


def _is_painted(screen: mmap.mmap) -> bool:
    """The desktop is black, and a window's frame alone covers far less than a tenth of it."""
    pixels = 4 * WIDTH * HEIGHT
    blues = screen[len(screen) - pixels :: 4 * 397]
    return sum(blue > 2 for blue in blues) > len(blues) / 10


def start_seconds(command: list[str], environment: dict[str, str], screen: mmap.mmap) -> float:
    wait_for(lambda: not _is_painted(screen))
    time.sleep(0.3)  # For the last program's helpers to end.
    started = time.perf_counter()
    with running(*command, env=environment, stdout=subprocess.DEVNULL):
        wait_for(lambda: _is_painted(screen), 20, pause=0.003)
        return time.perf_counter() - started


def at_rest(
    command: list[str], environment: dict[str, str], screen: mmap.mmap, keys: list[str]
) -> str:
    wait_for(lambda: not _is_painted(screen))
    with running(*command, env=environment, stdout=subprocess.DEVNULL) as process:
        wait_for(lambda: _is_painted(screen))
        for key in keys:
            subprocess.run(["xdotool", "sleep", "1", "key", key], env=environment, check=True)
        time.sleep(SETTLE_SECONDS)
        family = [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
        before = sum(sum(member.cpu_times()[:2]) for member in family)
        time.sleep(IDLE_SECONDS)
        share = (sum(sum(member.cpu_times()[:2]) for member in family) - before) / IDLE_SECONDS
        memory = " + ".join(f"{member.memory_info().rss / 2**20:.0f}" for member in family)
    return f"{share:.1%} of a core, {memory} MiB"


def _save_with_a_duel(folder: Path) -> Path:
    with closing(Store(folder)) as store:
        store.profiles.sign_in("Bench")
        store.change_settings(music=False)
        account = store.account(store.profiles.signed_in or "")
        begin(account.series, Terms(red=account.player, yellow=Player(bot="master")), Random(1))
    return folder


def main() -> None:
    compileall.compile_dir(ROOT / "game", quiet=1)  # As tools/dev.py does.
    with (
        TemporaryDirectory() as folder,
        virtual_display(f"{WIDTH}x{HEIGHT}", screen_folder=folder) as environment,
        Path(folder, "Xvfb_screen0").open("rb") as dump,
        mmap.mmap(dump.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        environment |= {"SDL_AUDIODRIVER": "dummy", "NO_AT_BRIDGE": "1"}
        environment["PATH"] += ":/usr/games"  # Where KDE's game looks for its AI process.
        with closing(Store(Path(folder))) as store:
            store.profiles.sign_in("Bench")
            store.change_settings(music=False)
        game, built = (
            [sys.executable, str(ROOT / "main.py"), "--data-dir", folder],
            ROOT / "dist/neon-parlor/neon-parlor",
        )
        programs = {
            name: [path]
            for name in ("four-in-a-row", "kfourinline")
            if (path := shutil.which(name, path=environment["PATH"]))
        }
        programs |= {
            "A bare ModernGL window": [sys.executable, "-c", _BARE_WINDOW],
            "Neon Parlor": game,
        }
        programs |= {"Neon Parlor, built": [str(built), *game[2:]]} if built.exists() else {}
        starts: dict[str, list[float]] = {name: [] for name in programs}
        for _ in range(STARTS):
            for name, command in programs.items():
                starts[name].append(start_seconds(command, environment, screen))
        for name, command in programs.items():
            ours = name.startswith("Neon")
            # Into a round against the bot, and one move each.
            resting = at_rest(
                [*command, *(["--game", "four-drop"] * ours)],
                environment,
                screen,
                ["Return", "4"] * ours,
            )
            print(
                f"{name:24} painted in {median(starts[name]):.3f} s; at rest {resting}", flush=True
            )
        command = [*game[:3], str(_save_with_a_duel(Path(folder, "duel")))]
        resting = at_rest(command, environment, screen, ["Tab", "Tab", "Return", "4"])  # Continue.
        print(f"{'A Duel in the parlor':24} at rest {resting}")
