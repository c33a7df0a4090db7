"""Draws every screen at every size in both themes, and every set and face:
`uv run -m tools.pictures.contact_sheet [LANGUAGE] [--area NAME] [--size WxH]`."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.language.languages import ENGLISH
from game.render.faces import all_faces
from game.render.gl import Size
from game.render.sign import Pose
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from tools import ROOT
from tools.harness.driver import Driver, running_app
from tools.harness.screen_walk import AREAS, SIZES, prepare_walk, walk
from tools.pictures.faces_sheet import sheet
from tools.pictures.sets_sheet import sets_sheet

FOLDER = ROOT / "build" / "contact-sheet"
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


def faces(window: HiddenWindow, worker: Worker) -> Image.Image:
    """Every face as large as a match shows it at 360x640, 1280x720 and 3840x2160."""
    signs = [(face, Pose()) for face in all_faces()]
    with running_app(window, worker, "home") as app:
        sheets = [
            sheet(app, signs, across, side) for across, side in ((18, 42), (18, 223), (6, 670))
        ]
    pictures = [
        Image.frombytes("RGB", each.size, pygame.image.tobytes(each, "RGB")) for each in sheets
    ]
    return joined(pictures, across=False)


def _screens(areas: Sequence[str], window: HiddenWindow, worker: Worker) -> Iterator[Driver]:
    """Each screen once. An area is left as soon as it has no other to show."""
    seen: set[str] = set()
    with TemporaryDirectory() as save:
        prepare_walk(Path(save))
        for area in map(AREAS.__getitem__, areas):
            for game in walk(area, window, worker, Path(save)):
                if game.scenes[-1] not in seen:
                    seen.add(game.scenes[-1])
                    yield game
                if seen.issuperset(area.screens.split()):
                    break


def _strip(game: Driver, language: str, sizes: Sequence[Size]) -> Image.Image:
    """The light theme stands above the dark one. One size alone is not scaled."""
    stage, rows = game.app.stage, []
    stage.choose_language(language)
    for dark in (False, True):
        stage.store.change_settings(dark_theme=dark)
        row = []
        for width, height in sizes:
            game.do(f"resize {width}x{height}; hover -1,-1; wait 200")
            size = (width * _HEIGHT // height, _HEIGHT) if len(sizes) > 1 else (width, height)
            row.append(game.picture().resize(size, Image.Resampling.LANCZOS))
        rows.append(joined(row, across=True))
    stage.store.change_settings(dark_theme=False)
    stage.choose_language(ENGLISH)
    return joined(rows, across=False)


def _overview(strips: list[Image.Image]) -> Image.Image:
    """About as wide as it is tall."""
    width, height = strips[0].size
    across = max(round((len(strips) * height / width) ** 0.5), 1)
    rows = [joined(strips[at : at + across], True) for at in range(0, len(strips), across)]
    return joined(rows, across=False)


def _size(text: str) -> Size:
    width, height = map(int, text.split("x"))
    return width, height


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", default=ENGLISH)
    parser.add_argument("--area", action="append", choices=AREAS, help="only this; may be repeated")
    parser.add_argument("--size", action="append", type=_size, help="only this; may be repeated")
    asked = parser.parse_args()
    FOLDER.mkdir(parents=True, exist_ok=True)
    strips = []
    with closing(HiddenWindow(DEFAULT_SIZE)) as window, closing(Worker()) as worker:
        for game in _screens(asked.area or list(AREAS), window, worker):
            strips.append(_strip(game, asked.language, asked.size or SIZES))
            strips[-1].save(FOLDER / f"{game.scenes[-1]}.png")
        if not asked.area and not asked.size:
            sets_sheet(window, worker).save(FOLDER / "sets.png")
            faces(window, worker).save(FOLDER / "faces.png")
    _overview(strips).save(FOLDER / "all.jpg", quality=88)
    print(f"{len(strips)} screens are in {FOLDER}")


if __name__ == "__main__":
    main()
