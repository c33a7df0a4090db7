"""The time to the first paint beside the rivals, and until home is whole."""

import mmap
import subprocess
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.benchmarks.contest import GAME, KDE, SOURCE, contest, is_painted, new_save, sample
from tools.harness.xvfb import running, wait_for

STARTS = 9
LANGUAGES = ("ja", "ru")
_POLL_SECONDS, _STILL_SECONDS = 0.003, 0.7


def start_seconds(command: list[str], environment: dict[str, str], screen: mmap.mmap) -> float:
    wait_for(lambda: not is_painted(screen))
    time.sleep(0.3)  # For the last program's helpers to end.
    started = time.perf_counter()
    with running(*command, env=environment, stdout=subprocess.DEVNULL):
        wait_for(lambda: is_painted(screen), 20, pause=_POLL_SECONDS)
        return time.perf_counter() - started


def cold_start_seconds(command: list[str], environment: dict[str, str], screen: mmap.mmap) -> float:
    """As the first launch after an install or a new driver, when every shader must be compiled."""
    with TemporaryDirectory() as empty:
        return start_seconds(command, environment | {"MESA_SHADER_CACHE_DIR": empty}, screen)


def whole_seconds(command: list[str], environment: dict[str, str], screen: mmap.mmap) -> float:
    """Until the picture's last change. With reduced motion, a home that is whole stands still."""
    wait_for(lambda: not is_painted(screen))
    started = time.perf_counter()
    with running(*command, env=environment, stdout=subprocess.DEVNULL):
        wait_for(lambda: is_painted(screen), 20)
        shown, changed = sample(screen), time.perf_counter()
        while (now := time.perf_counter()) < min(changed + _STILL_SECONDS, started + 20):
            time.sleep(3 * _POLL_SECONDS)
            if shown != (shown := sample(screen)):
                changed = now
        return changed - started


def main() -> None:
    """In turns, so that a machine whose speed drifts treats all alike."""
    with contest() as (programs, environment, screen), TemporaryDirectory() as folder:
        game = programs[GAME]
        commands = programs | {f"{GAME}, {code}": [*game, "--language", code] for code in LANGUAGES}
        ways = {name: partial(start_seconds, command) for name, command in commands.items()}
        for name in filter(lambda name: name.startswith(GAME), programs):
            ways[f"{name}, cold shader cache"] = partial(cold_start_seconds, programs[name])
        still = [*SOURCE, *new_save(Path(folder), reduced_motion=True)]
        ways[f"{GAME}, all of home"] = partial(whole_seconds, still)
        runs = [[start(environment, screen) for start in ways.values()] for _ in range(STARTS)]
    medians = dict(zip(ways, map(median, zip(*runs, strict=True)), strict=True))
    for name, seconds in medians.items():
        ratio = f", {seconds / medians[KDE]:.2f} times KDE's" if KDE in medians else ""
        print(f"{name:40} painted in {seconds:.3f} s{ratio}", flush=True)
