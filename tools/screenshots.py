"""Makes the README's pictures: `uv run tools/screenshots.py`."""

from contextlib import closing
from pathlib import Path

from driver import Driver, running_app

from game.ai.worker import Worker
from game.window import DEFAULT_SIZE, HiddenWindow

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SCRIPTS = {
    "four-drop": "click Play as Guest; click 2 Player Local;"
    + "".join(f"click Column {column}; settle;" for column in "4467452455615466")
    + "hover Column 3; wait 500",
    "race": "click +3; settle; click +3; settle; click +2; settle; hover +2; wait 500",
}


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with closing(HiddenWindow(DEFAULT_SIZE)) as window, closing(Worker()) as worker:
        for scene, script in SCRIPTS.items():
            with running_app(window, worker, scene, quality="high") as app:
                game = Driver(app)
                game.do(script)
                game.picture().save(PICTURES / f"{scene}.webp", quality=90)


if __name__ == "__main__":
    main()
