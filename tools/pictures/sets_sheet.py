"""Draws every set in a Duel at three sizes: `uv run -m tools.pictures.sets_sheet`."""

from contextlib import closing

from PIL import Image

from game.modes.collection import SetGroup, set_data
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from tools import ROOT
from tools.harness.driver import Driver, running_app

FOLDER = ROOT / "build" / "sets"
SIZES = ((360, 640), (1280, 720), (3840, 2160))
_HEIGHT = 640
_GUTTER = 12


def sets_sheet(window: HiddenWindow, worker: Worker) -> Image.Image:
    """A row for each set. The largest picture is also cropped, to show its detail unscaled."""
    widths = [width * _HEIGHT // height for width, height in SIZES] + [_HEIGHT]
    lefts = [sum(widths[:index]) + index * _GUTTER for index in range(len(widths))]
    pitch = _HEIGHT + _GUTTER
    sheet = Image.new("RGB", (lefts[-1] + _HEIGHT, len(set_data()) * pitch - _GUTTER), "#777777")
    with running_app(window, worker, "four-drop") as app:
        game = Driver(app)
        game.do("click Play as Guest; click Duel; click Two players; click Start; settle")
        game.drop("43453526")
        for index, (width, height) in enumerate(SIZES):
            game.do(f"resize {width}x{height}; hover -1,-1; wait 200")
            for row, set_id in enumerate(set_data()):
                app.stage.choose(SetGroup.PARLOR.value, set_id)
                game.do("wait 0")
                picture = game.picture()
                scaled = picture.resize((widths[index], _HEIGHT), Image.Resampling.LANCZOS)
                sheet.paste(scaled, (lefts[index], row * pitch))
                if (width, height) == SIZES[-1]:
                    left, top = (width - _HEIGHT) // 2, height // 2
                    detail = picture.crop((left, top, left + _HEIGHT, top + _HEIGHT))
                    sheet.paste(detail, (lefts[-1], row * pitch))
    return sheet


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with closing(HiddenWindow(DEFAULT_SIZE)) as window, closing(Worker()) as worker:
        sets_sheet(window, worker).save(FOLDER / "sets.png")
    print(f"The sheet is in {FOLDER}")


if __name__ == "__main__":
    main()
