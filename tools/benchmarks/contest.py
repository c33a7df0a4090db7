"""The game, GNOME's `four-in-a-row` and KDE's `kfourinline`, on one display of Xvfb."""

import compileall
import mmap
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.match.setup import Player, Setup
from game.modes.duel import DUEL, DuelMode
from game.rules.fourdrop.house_rules import house_variant
from game.store.store import Store
from tools import ROOT
from tools.harness.xvfb import virtual_display

WIDTH, HEIGHT = 1400, 800
GAME, KDE = "Neon Parlor", "kfourinline"
SOURCE, _BUILT = [sys.executable, str(ROOT / "main.py")], ROOT / "dist/neon-parlor/neon-parlor"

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


def sample(screen: mmap.mmap) -> bytes:
    """The blue of one pixel in 397."""
    return screen[len(screen) - 4 * WIDTH * HEIGHT :: 4 * 397]


def is_painted(screen: mmap.mmap) -> bool:
    """The desktop is black, and a window's frame alone covers far less than a tenth of it."""
    blues = sample(screen)
    return sum(blue > 2 for blue in blues) > len(blues) / 10


def new_save(folder: Path, duel: bool = False, **settings: bool) -> list[str]:
    """The arguments that open it."""
    with closing(Store(folder)) as store:
        store.profiles.sign_in("Bench")
        store.change_settings(**{"music": False, **settings})
        if duel:
            account = store.account(store.profiles.signed_in or "")
            setup = Setup(DUEL, house_variant("duel"), account.player, Player(bot="master"))
            account.matches.add(DuelMode(Random(1)).new_match(setup))
    return ["--data-dir", str(folder)]


@contextmanager
def contest() -> Iterator[tuple[dict[str, list[str]], dict[str, str], mmap.mmap]]:
    """Each program's command, their environment, and the screen's pixels."""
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
            for name in ("four-in-a-row", KDE)
            if (path := shutil.which(name, path=environment["PATH"]))
        }
        programs["A bare ModernGL window"] = [sys.executable, "-c", _BARE_WINDOW]
        programs[GAME] = [*SOURCE, *new_save(Path(folder, "source"))]
        if _BUILT.exists():
            programs[f"{GAME}, built"] = [str(_BUILT), *new_save(Path(folder, "built"))]
        yield programs, environment, screen
