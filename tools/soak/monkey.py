"""Sends seeded random input to the real game: `uv run -m tools.soak.monkey --events 100000`.

On a failure it prints a script that reproduces it. On the way it kills the worker, suspends the
game and pulls the audio device.
"""

import argparse
import os
import subprocess
import sys
import traceback
from collections import Counter
from contextlib import closing
from random import Random
from tempfile import TemporaryFile
from typing import IO

import psutil
from PIL import ImageChops

from game.app import App
from game.input.actions import Action, Device
from game.input.translator import PAD_BUTTONS
from game.scenes.board.view import BoardView
from game.scenes.fourdrop.game import FourDropScene
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from game.ui.controls import Role
from tools.harness.driver import Driver, running_app
from tools.harness.pixels import pictured_board
from tools.harness.screen_walk import SIZES
from tools.harness.speaker import Speaker, speaker
from tools.harness.xvfb import wait_for
from tools.soak.footprint import Footprint, footprint

_KEYS = "1 2 3 4 5 6 7 r m h f e p s b z y f1 tab space escape backspace left right up down return"
_TEXTS = (
    "Ada",
    "游戏",
    " ",
    "\u200b",
    "<b>x</b>",
    "😀",
    "4453",
    "E44P3",
    "x" * 90,
    "سارة",
    "{0}%s",
)


def random_command(game: Driver, rng: Random) -> str:
    widgets = list(game.app.stage.top.screen.widgets.values())
    # Most clicks stay on the board when there is one, or no round would ever end.
    columns = [widget for widget in widgets if widget.control.role is Role.COLUMN]
    x, y = rng.choice(columns if columns and rng.random() < 0.85 else widgets).rect.center
    width, height = game.window.size
    commands = {
        f"click {x},{y}": 34,
        f"tap {x},{y}": 10,
        f"hover {x},{y}": 3,
        f"click {rng.randrange(width)},{rng.randrange(height)}": 3,
        f"key {rng.choice(_KEYS.split())}": 14,
        f"pad {rng.choice(list(PAD_BUTTONS))}": 8,
        f"type {rng.choice(_TEXTS)}": 3,
        "resize {}x{}".format(
            *rng.choice([*SIZES[:5], (rng.randint(360, 1400), rng.randint(360, 900))])
        ): 1,
        f"wait {rng.choice([10, 60, 250, 500, 500])}": 24,
    }
    return rng.choices(list(commands), list(commands.values()))[0]


def check_always(game: Driver) -> None:
    stage = game.app.stage
    unbalanced = """SELECT id FROM profiles WHERE id = ? AND
        tokens != (SELECT sum(amount) FROM token_changes WHERE profile = id)"""
    assert not stage.store.database.read(unbalanced, stage.store.profiles.signed_in), "tokens"
    assert any(w.control.enabled for w in stage.top.screen.widgets.values()), "no input leads on"
    if isinstance(stage.top, FourDropScene):
        assert stage.top.board.animator.position == stage.top.table.state.position, (
            "the view has lost track"
        )


def check_gl(game: Driver) -> None:
    assert (error := game.window.context.error) == "GL_NO_ERROR", error


def check_kept_frame(game: Driver) -> None:
    """Repainting only what has changed gives the picture that painting it all does."""
    patched = game.picture()
    game.app.canvas.gl.discard("frame")
    game.app.stage.refresh(force=True)  # Which forgets what each control drew.
    difference = ImageChops.difference(patched, game.picture()).convert("L")
    assert not any(difference.histogram()[3:]), "the kept frame is stale"
    check_gl(game)


def check_at_rest(game: Driver) -> None:
    """Nothing stays pending for ever, and the board then shows what the state says."""
    for _ in range(600):
        if game.app.stage.pending:
            game.run("wait 100")
    top = game.app.stage.top
    assert not game.app.stage.pending, "stuck"
    if isinstance(top, FourDropScene) and not (top.table.shop.armed or top.table.hints.shown):
        game.run("wait 3000")
        if not top.table.hints.shown and not game.app.stage.toast.text:
            assert pictured_board(game) == game.game["board"], "the picture differs from the state"
    for board in (view for view in top.views if isinstance(view, BoardView)):
        assert board.animator.position.cells == game.game["board"], "the view has lost track"


def disturb(game: Driver, audio: Speaker, kind: int, suspend_seconds: float) -> None:
    if kind == 0 and game.app.worker.pid:
        psutil.Process(game.app.worker.pid).kill()
    elif kind == 1:
        openings = audio.openings
        audio.pull()

        def has_moved_on() -> bool:
            game.do("wait 500")
            return audio.openings > openings

        wait_for(has_moved_on)
    elif kind == 2 and suspend_seconds:
        stop = f"kill -STOP {os.getpid()}; sleep {suspend_seconds}; kill -CONT {os.getpid()}"
        subprocess.run(["sh", "-c", stop], check=True)


class RecordingDriver(Driver):
    def __init__(self, app: App, record: IO[str]) -> None:
        super().__init__(app)
        self._record = record

    def run(self, line: str) -> None:
        try:
            super().run(line)
        finally:
            if self.app.stage.running:  # Quit is overruled, and kept out of the script.
                print(line, file=self._record)
            self.app.stage.running = True


def soak(
    game: RecordingDriver, audio: Speaker, events: int, seed: int, suspend_seconds: float = 0
) -> list[Footprint]:
    """Returns the footprint after each tenth of the run."""
    rng, visits = Random(seed), Counter[str]()
    footprints: list[Footprint] = []
    game.app.stage.mixer.open()
    for count in range(1, events + 1):
        game.run(random_command(game, rng))
        if count % 150 == 0:  # Chance alone rarely finds the way out of nested scenes.
            for _ in game.scenes[1:]:
                game.run(f"key {game.app.stage.bindings.name(Device.KEYBOARD, Action.BACK)}")
        visits[game.scenes[-1]] += 1
        check_always(game)
        if count % 40 == 0:
            game.app.draw()
            check_gl(game)
        if count % 120 == 1:
            check_kept_frame(game)
        if count % 250 == 0:
            check_at_rest(game)
        if count % (events // 10) == 0:
            disturb(
                game, audio, 2 if len(footprints) == 4 else len(footprints) % 2, suspend_seconds
            )
            game.run("resize {}x{}".format(*DEFAULT_SIZE))
            game.app.draw()
            footprints.append(footprint())
            print(f"{count} events: {footprints[-1]}", file=sys.stderr)
    print(f"Events by scene: {dict(visits.most_common())}", file=sys.stderr)
    return footprints


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--suspend", type=float, default=60, metavar="SECONDS")
    args = parser.parse_args()
    with (
        TemporaryFile("w+", encoding="utf-8") as record,
        speaker() as audio,
        closing(HiddenWindow(DEFAULT_SIZE)) as window,
        closing(Worker()) as worker,
        running_app(window, worker, "home") as app,
    ):
        try:
            soak(RecordingDriver(app, record), audio, args.events, args.seed, args.suspend)
        except Exception:
            traceback.print_exc()
            record.seek(0)
            print(f"# neon-parlor --seed 1 --script THIS_FILE\n{record.read()}shot failure.png")
            sys.exit(1)


if __name__ == "__main__":
    main()
