"""Draws every screen at every size in both themes, and every set and face:
`uv run -m tools.pictures.contact_sheet [LANGUAGE]`."""

import sys
from contextlib import closing

import pygame
from PIL import Image

from game.language.languages import ENGLISH
from game.render.faces import all_faces
from game.render.sign import Pose
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from tools import ROOT
from tools.harness.driver import running_app
from tools.harness.screen_walk import SIZES, every_screen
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


def main(language: str = ENGLISH) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    strips: dict[str, Image.Image] = {}
    with closing(HiddenWindow(DEFAULT_SIZE)) as window, closing(Worker()) as worker:
        for game in every_screen(window, worker):
            if (name := game.scenes[-1]) in strips:
                continue
            game.app.stage.choose_language(language)
            rows: list[list[Image.Image]] = [[], []]
            for width, height in SIZES:
                for dark in (False, True):
                    game.app.stage.store.change_settings(dark_theme=dark)
                    game.do(f"resize {width}x{height}; hover -1,-1; wait 200")
                    size = (width * _HEIGHT // height, _HEIGHT)
                    rows[dark].append(game.picture().resize(size, Image.Resampling.LANCZOS))
            game.app.stage.choose_language(ENGLISH)
            strips[name] = joined([joined(row, across=True) for row in rows], across=False)
            strips[name].save(FOLDER / f"{name}.png")
        sets_sheet(window, worker).save(FOLDER / "sets.png")
        faces(window, worker).save(FOLDER / "faces.png")
    joined(list(strips.values()), across=False).save(FOLDER / "all.jpg", quality=88)
    print(f"{len(strips)} screens are in {FOLDER}")


if __name__ == "__main__":
    main(*sys.argv[1:])
