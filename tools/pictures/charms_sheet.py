"""Draws every charm's sign, and its example: `uv run -m tools.pictures.charms_sheet`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial

import pygame

from game.app.loop import App
from game.render.canvas import square
from game.render.charm_signs import draw_picture
from game.render.colour import hex_colour
from game.rules.fourdrop.charms import Bend, charms, table_rules
from game.scenes.charms.example import Example
from game.scenes.charms.sign import draw_badge
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from game.ui.node import Brush
from tools import ROOT
from tools.harness.driver import running_app

FOLDER = ROOT / "build" / "charms"
_WALL = hex_colour("#0e0c16")
_FRAMES, _STRIPS = 10, 10

Draw = Callable[[Brush, pygame.Rect], None]


def tile(app: App, size: tuple[int, int], draw: Draw) -> pygame.Surface:
    target = app.canvas.gl.target("sheet", size)
    with app.canvas.drawing_on(target):
        app.canvas.clear(_WALL)
        draw(app.stage.top.brush(app.canvas), pygame.Rect((0, 0), size))
    return pygame.image.frombytes(target.framebuffer.read(), target.size, "RGB")


def sheet(tiles: Sequence[pygame.Surface], across: int) -> pygame.Surface:
    width, height = tiles[0].size
    picture = pygame.Surface((across * width, -(-len(tiles) // across) * height))
    for index, each in enumerate(tiles):
        picture.blit(each, (index % across * width, index // across * height))
    return picture


def _draw_sizes(bend: Bend, brush: Brush, rect: pygame.Rect) -> None:
    draw_picture(brush.canvas, bend, square((rect.centerx, 110), 92))
    draw_badge(brush, bend, square((rect.centerx - 30, 236), 16))
    draw_badge(brush, bend, square((rect.centerx + 24, 236), 23))


def strip(app: App, bend: Bend) -> Iterator[pygame.Surface]:
    """The still picture, and then a frame every 0.6 seconds."""
    example = Example(app.stage.top, bend)
    for _ in range(_FRAMES):
        yield tile(app, (200, 150), lambda brush, rect: example.draw(brush, rect.inflate(-12, -12)))
        for _ in range(12):
            example.update(0.05)
    example.close()


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    bends = [*charms().values(), *table_rules().values()]
    with (
        closing(HiddenWindow(DEFAULT_SIZE)) as window,
        closing(Worker()) as worker,
        running_app(window, worker, "home") as app,
    ):
        sheets = {
            "signs": sheet([tile(app, (230, 270), partial(_draw_sizes, b)) for b in bends], 8)
        }
        for at in range(0, len(bends), _STRIPS):
            frames = [frame for bend in bends[at : at + _STRIPS] for frame in strip(app, bend)]
            sheets[f"examples-{at // _STRIPS + 1}"] = sheet(frames, _FRAMES)
    for name, picture in sheets.items():
        pygame.image.save(picture, FOLDER / f"{name}.png")
    print(f"{len(sheets)} sheets are in {FOLDER}")


if __name__ == "__main__":
    main()
