"""Makes the README's animations: `uv run tools/screenshots.py`."""

from contextlib import closing
from pathlib import Path

from driver import Driver, running_app
from PIL import Image

from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_SIZE = (800, 450)
_FRAME_MS = 50

# For each game: what happens before the recording, and then commands with the time after each.
SCRIPTS = {
    "four-drop": (
        "click Play as Guest; click 2 Player Local;"
        + "".join(f"click Column {column}; settle;" for column in "4467452455615466"),
        [
            ("hover Column 3", 500),
            ("click Column 3", 1500),
            ("click Column 5", 900),
            ("click Column 3", 3200),
        ],
    ),
    "race": (
        "click +3; settle; click +3; settle; wait 3000",
        [("hover +2", 700), ("click +2", 1700), ("click +3", 2000)],
    ),
}


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with closing(HiddenWindow(DEFAULT_SIZE)) as window, closing(Worker()) as worker:
        for scene, (before, steps) in SCRIPTS.items():
            with running_app(window, worker, scene, quality="high") as app:
                game, frames = Driver(app), []
                game.do(before)
                for command, milliseconds in steps:
                    game.do(command)
                    for _ in range(milliseconds // _FRAME_MS):
                        game.do(f"wait {_FRAME_MS}")
                        frames.append(game.picture().resize(_SIZE, Image.Resampling.LANCZOS))
            file = PICTURES / f"{scene}.webp"
            frames[0].save(
                file, save_all=True, append_images=frames[1:], duration=_FRAME_MS, quality=80
            )


if __name__ == "__main__":
    main()
