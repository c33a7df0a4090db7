"""A scripted game inside this process, for the tools that take pictures or measure."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # It would become part of a tool's output.

import pygame

from game.app.loop import LONGEST_STEP, App
from game.app.script import ScriptPlayer
from game.match.table import Table
from game.rules.commands import Pick
from game.store.account import Account
from game.store.names import GUEST
from game.store.store import Store
from game.system.window import Window
from game.system.worker import Worker

if TYPE_CHECKING:
    from PIL import Image

    from game.scenes.play.scene import PlayScene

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

    def play_both_sides(self, columns: str) -> None:
        """Gives a bot's moves too, so that it can be made to lose."""
        for column in columns:
            self.table.submit(self.table.state.turn, Pick(int(column) - 1))
        self.skip()

    @property
    def play_scene(self) -> "PlayScene":
        """The uppermost, even with a card over it."""
        from game.scenes.play.scene import PlayScene  # The benchmarks time its first import.

        return [scene for scene in self.app.stage.scenes if isinstance(scene, PlayScene)][-1]

    @property
    def table(self) -> Table[Any]:
        return self.play_scene.table

    @property
    def layout(self) -> Any:
        return self.play_scene.layout

    @property
    def account(self) -> Account:
        store = self.app.stage.store
        return store.account(store.profiles.signed_in or store.profiles.named(GUEST))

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

    def picture(self) -> "Image.Image":
        from PIL import Image  # It would count in the benchmarks' memory.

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
