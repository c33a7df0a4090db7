"""A scripted game inside this process, for the tools that take pictures or measure."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # It would become part of a tool's output.

import pygame
from PIL import Image

from game.app.loop import LONGEST_STEP, App
from game.app.script import ScriptPlayer
from game.store.store import Store
from game.system.window import Window
from game.system.worker import Worker

DAY = date(2027, 3, 1)  # Fixed, so that the daily puzzle and stage are the same on every run.


class Driver(ScriptPlayer):
    def do(self, commands: str) -> None:
        """Run script commands that are separated by semicolons."""
        for command in commands.split(";"):
            self.run(command)

    def skip(self) -> None:
        """As `settle`, in the longest steps that the game takes."""
        self._settle(LONGEST_STEP)
        self.do("wait 0")

    def drop(self, columns: str) -> None:
        for column in columns:
            self.do(f"click Column {column}")
            self.skip()

    @property
    def game(self) -> dict[str, Any]:
        return dict(self.state()["game"] or {})

    @property
    def texts(self) -> list[str]:
        return list(self.state()["texts"])

    @property
    def controls(self) -> dict[str, dict[str, Any]]:
        return {control["label"]: control for control in self.state()["controls"]}

    @property
    def scenes(self) -> list[str]:
        return [scene.name for scene in self.app.stage.scenes]

    def says(self, words: str) -> bool:
        return any(words in text for text in self.texts)

    def picture(self) -> Image.Image:
        self.app.draw()
        pixels = self.window.pixels()
        return Image.frombytes("RGB", pixels.size, pygame.image.tobytes(pixels, "RGB"))


@contextmanager
def running_app(
    window: Window,
    worker: Worker,
    scene: str,
    folder: Path | None = None,
    quality: str | None = None,
    seed: int = 1,
) -> Iterator[App]:
    with (
        TemporaryDirectory() as throwaway,
        closing(Store(folder or Path(throwaway))) as store,
        closing(App(window, worker, store, scene, seed=seed, quality=quality)) as app,
    ):
        app.stage.today = lambda: DAY
        yield app
