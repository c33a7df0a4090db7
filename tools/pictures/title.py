"""Takes data/title.jpg from the home screen: `uv run -m tools.pictures.title`."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game.app.loop import App
from game.app.title import PICTURE
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from tools.harness.driver import running_app


def title_of(app: App) -> Image.Image:
    """Home's room and its name, and nothing that depends on the player or the language."""
    home, canvas = app.stage.top, app.canvas
    home.hidden = lambda: None  # type: ignore[attr-defined]
    name, rect = next(each for each in home.screen.placed if getattr(each[0], "id", "") == "title")
    with canvas.frame(app.stage.view.size) as frame:
        home.draw_background(canvas)
        name.paint(home.brush(canvas), rect)
    return Image.frombytes("RGB", frame.size, frame.framebuffer.read(components=3))


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        closing(HiddenWindow(DEFAULT_SIZE)) as window,
        closing(Worker()) as worker,
        running_app(window, worker, "home", Path(folder)) as app,
    ):
        title_of(app).save(PICTURE, quality=94)


if __name__ == "__main__":
    main()
