"""Start, idle and memory beside GNOME's `four-in-a-row` and KDE's `kfourinline`, under Xvfb."""

import compileall
import mmap
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from game.match.setup import Player, Setup
from game.modes.duel import DUEL, DuelMode
from game.rules.fourdrop.house_rules import house_variant
from game.store.store import Store
from tools import ROOT
from tools.harness.dispatcher import PROGRAMS as SPEECH_PROGRAMS
from tools.harness.dispatcher import private_dispatcher
from tools.harness.xvfb import running, virtual_display, wait_for

WIDTH, HEIGHT = 1400, 800
STARTS = 9
SETTLE_SECONDS, IDLE_SECONDS = 3, 10
LANGUAGES = ("ja", "ru")

_GAME, _KDE = "Neon Parlor", "kfourinline"
_SOURCE, _BUILT = [sys.executable, str(ROOT / "main.py")], ROOT / "dist/neon-parlor/neon-parlor"
_INTO_A_ROUND = ("Return", "4")  # Against the bot, and one move each.
_INTO_A_DUEL = ("Tab", "Tab", "Return", "4", "3", "5")  # By home's Continue.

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


def cold_start_seconds(command: list[str], environment: dict[str, str], screen: mmap.mmap) -> float:
    """As the first launch after an install or a new driver, when every shader must be compiled."""
    with TemporaryDirectory() as empty:
        return start_seconds(command, environment | {"MESA_SHADER_CACHE_DIR": empty}, screen)


def at_rest(
    command: list[str], environment: dict[str, str], screen: mmap.mmap, keys: Sequence[str] = ()
) -> str:
    wait_for(lambda: not _is_painted(screen))
    with running(*command, env=environment, stdout=subprocess.DEVNULL) as process:
        wait_for(lambda: _is_painted(screen))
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


def _new_save(folder: Path, music: bool = False, duel: bool = False) -> list[str]:
    """The arguments that open it."""
    with closing(Store(folder)) as store:
        store.profiles.sign_in("Bench")
        store.change_settings(music=music)
        if duel:
            account = store.account(store.profiles.signed_in or "")
            setup = Setup(DUEL, house_variant("duel"), account.player, Player(bot="master"))
            account.matches.add(DuelMode(Random(1)).new_match(setup))
    return ["--data-dir", str(folder)]


def _duel_at_rest(
    command: list[str], environment: dict[str, str], screen: mmap.mmap, music: bool
) -> str:
    with TemporaryDirectory() as name:
        save = _new_save(Path(name), music, duel=True)
        resting = at_rest([*command, *save], environment, screen, _INTO_A_DUEL)
        with closing(Store(Path(name))) as store:
            (match,) = store.account(store.profiles.signed_in or "").matches.in_progress(DUEL)
    if len(match.state.line.moves) < 2:
        sys.exit("The keys no longer lead into the Duel")
    return resting


def _report_starts(
    programs: dict[str, list[str]], environment: dict[str, str], screen: mmap.mmap
) -> None:
    """In turns, so that a machine whose speed drifts treats all alike."""
    game = programs[_GAME]
    commands = programs | {f"{_GAME}, {code}": [*game, "--language", code] for code in LANGUAGES}
    ways = {name: partial(start_seconds, command) for name, command in commands.items()}
    ways[f"{_GAME}, cold shader cache"] = partial(cold_start_seconds, game)
    runs = [[start(environment, screen) for start in ways.values()] for _ in range(STARTS)]
    medians = dict(zip(ways, map(median, zip(*runs, strict=True)), strict=True))
    for name, seconds in medians.items():
        ratio = f", {seconds / medians[_KDE]:.2f} times KDE's" if _KDE in medians else ""
        print(f"{name:32} painted in {seconds:.3f} s{ratio}", flush=True)


def _report_rest(
    programs: dict[str, list[str]], environment: dict[str, str], screen: mmap.mmap
) -> None:
    def report(name: str, resting: str) -> None:
        print(f"{name:32} at rest {resting}", flush=True)

    for name, command in programs.items():
        if name.startswith(_GAME):
            board = [*command, "--game", "four-drop"]
            report(name, at_rest(board, environment, screen, _INTO_A_ROUND))
        else:
            report(name, at_rest(command, environment, screen))
    report("A Duel in the parlor", _duel_at_rest(_SOURCE, environment, screen, music=False))
    if all(map(shutil.which, SPEECH_PROGRAMS)):
        with private_dispatcher() as heard:
            command = [*_SOURCE, "--language", "ja", "--speech"]
            resting = _duel_at_rest(command, environment | heard.environment, screen, music=True)
            report("The same, ja, speech and music", resting)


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
        programs = {
            name: [path]
            for name in ("four-in-a-row", _KDE)
            if (path := shutil.which(name, path=environment["PATH"]))
        }
        programs["A bare ModernGL window"] = [sys.executable, "-c", _BARE_WINDOW]
        programs[_GAME] = [*_SOURCE, *_new_save(Path(folder, "source"))]
        if _BUILT.exists():
            programs[f"{_GAME}, built"] = [str(_BUILT), *_new_save(Path(folder, "built"))]
        _report_starts(programs, environment, screen)
        _report_rest(programs, environment, screen)
