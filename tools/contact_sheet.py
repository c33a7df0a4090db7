"""Draws every screen at every size in both themes: `uv run tools/contact_sheet.py`."""

from contextlib import closing
from pathlib import Path

from PIL import Image
from tour import SIZES, every_screen

from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker

FOLDER = Path(__file__).resolve().parent.parent / "build" / "contact-sheet"
_HEIGHT = 360
_GUTTER = 12


def joined(pictures: list[Image.Image], across: bool) -> Image.Image:
    axis = 0 if across else 1
    length = sum(picture.size[axis] + _GUTTER for picture in pictures)
    breadth = max(picture.size[1 - axis] for picture in pictures)
    sheet, at = Image.new("RGB", (length, breadth) if across else (breadth, length), "#777777"), 0
    for picture in pictures:
        sheet.paste(picture, (at, 0) if across else (0, at))
        at += picture.size[axis] + _GUTTER
    return sheet


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    strips: dict[str, Image.Image] = {}
    with closing(HiddenWindow(DEFAULT_SIZE)) as window, closing(Worker()) as worker:
        for game in every_screen(window, worker):
            if (name := game.scenes[-1]) in strips:
                continue
            rows: list[list[Image.Image]] = [[], []]
            for width, height in SIZES:
                for dark in (False, True):
                    game.app.stage.store.change_settings(dark_theme=dark)
                    game.do(f"resize {width}x{height}; hover -1,-1; wait 200")
                    size = (width * _HEIGHT // height, _HEIGHT)
                    rows[dark].append(game.picture().resize(size, Image.Resampling.LANCZOS))
            strips[name] = joined([joined(row, across=True) for row in rows], across=False)
            strips[name].save(FOLDER / f"{name}.png")
    joined(list(strips.values()), across=False).save(FOLDER / "all.jpg", quality=88)
    print(f"{len(strips)} screens are in {FOLDER}")


if __name__ == "__main__":
    main()
