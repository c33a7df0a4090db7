"""Builds data/built/: the compiled catalogues, and a heading font for Polish and Russian.

setup.py runs this at each install. After an edit: `uv run packaging/assets.py`.
"""

import shutil
from importlib.resources import files
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

DATA = Path(__file__).resolve().parent.parent / "data"
BUILT = DATA / "built"
_HEADING_WEIGHT = 900  # The nearest to Fredoka One.


def compile_catalogues() -> None:
    BUILT.mkdir(exist_ok=True)
    for source in (DATA / "locale").glob("*.po"):
        with source.open("rb") as text, (BUILT / f"{source.stem}.mo").open("wb") as compiled:
            write_mo(compiled, read_po(text, abort_invalid=True))


def cut_heading_font() -> None:
    """SDL_ttf opens a variable font at its thinnest."""
    nunito, cut = Path(str(files("fontpkg_nunito"))), BUILT / f"Nunito-{_HEADING_WEIGHT}.ttf"
    if not cut.exists():
        variable = TTFont(nunito / "files" / "Nunito[wght].ttf")
        instantiateVariableFont(variable, {"wght": _HEADING_WEIGHT}).save(cut)
    shutil.copyfile(nunito / "LICENSE", BUILT / "Nunito-OFL.txt")


if __name__ == "__main__":
    compile_catalogues()
    cut_heading_font()
