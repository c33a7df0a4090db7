"""Draws every sign in every mood, and a sign as it acts: `uv run -m tools.pictures.faces_sheet`."""

from collections.abc import Iterator, Sequence
from contextlib import closing

import pygame

from game.app.loop import App
from game.render.colour import hex_colour
from game.render.faces import Face, Mood, all_faces
from game.render.sign import Pose, draw_sign
from game.scenes.stage.actor import SignActor
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from tools import ROOT
from tools.harness.driver import running_app

FOLDER = ROOT / "build" / "faces"
_WALL = hex_colour("#0e0c16")
_POSES = (*map(Pose, Mood), Pose(gaze=-1, talking=True), Pose(blinking=True), Pose(power=0.0))

Sign = tuple[Face, Pose]


def sheet(app: App, signs: Sequence[Sign], across: int, side: int) -> pygame.Surface:
    cell = round(side * 1.25)
    picture = pygame.Surface((across * cell, -(-len(signs) // across) * cell))
    for index, (face, pose) in enumerate(signs):
        target = app.canvas.gl.target("sheet", (cell, cell))
        with app.canvas.drawing_on(target):
            app.canvas.clear(_WALL)
            rect = pygame.Rect(0, 0, cell, cell).inflate(side - cell, side - cell)
            draw_sign(app.canvas, face, rect, pose, "sheet")
        tile = pygame.image.frombytes(target.framebuffer.read(), target.size, "RGB")
        picture.blit(tile, (index % across * cell, index // across * cell))
    return picture


def performance(app: App) -> Iterator[Sign]:
    """A frame every tenth of a second of a warm-up, and two of each mood."""
    actor = SignActor(app.stage.top, "fox", "sheet", lit=False)
    actor.warm_up()
    for _ in range(14):
        actor.update(0.1)
        yield actor.face, actor.pose
    for mood in list(Mood)[1:]:
        actor.mood = mood
        for _ in range(2):
            actor.update(0.45)
            yield actor.face, actor.pose


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    calm = [(face, Pose()) for face in all_faces()]
    moods = [(face, pose) for face in all_faces() for pose in _POSES]
    with (
        closing(HiddenWindow(DEFAULT_SIZE)) as window,
        closing(Worker()) as worker,
        running_app(window, worker, "home") as app,
    ):
        sheets = {
            "faces": sheet(app, calm, 6, 260),
            "badges": sheet(app, calm, len(calm), 36),
            "largest": sheet(app, [calm[11], (calm[11][0], Pose(power=0.0))], 2, 900),
            "moods": sheet(app, moods, 2 * len(_POSES), 110),
            "acting": sheet(app, list(performance(app)), 8, 160),
        }
    for name, picture in sheets.items():
        pygame.image.save(picture, FOLDER / f"{name}.png")
    print(f"{len(sheets)} sheets are in {FOLDER}")


if __name__ == "__main__":
    main()
