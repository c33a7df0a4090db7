"""Which font file draws which text, in a language."""

import unicodedata
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path

import pygame.freetype

from game.language.languages import Language
from game.language.writing import JOINER, NON_JOINER, has_ideographs
from game.system.paths import DATA, package_file

_NOTO = "pygame_gui/data/NotoSans{}"
# Inside installed packages, except for one that packaging/assets.py makes.
PACKAGED = {
    "fredoka": "font_fredoka_one/files/FredokaOne-Regular.ttf",
    "manrope": "font_manrope/files/Manrope-SemiBold.ttf",
    "manrope bold": "font_manrope/files/Manrope-ExtraBold.ttf",
    "noto": _NOTO.format("-Bold.ttf"),
    "arabic": _NOTO.format("Arabic-Bold.ttf"),
    "hebrew": _NOTO.format("Hebrew-Bold.ttf"),
    "georgian": _NOTO.format("Georgian-Bold.ttf"),
    "chinese": _NOTO.format("SC-Bold.otf"),
    "japanese": _NOTO.format("JP-Bold.otf"),
    "korean": _NOTO.format("KR-Bold.ttf"),
}
# The marks on a PlayStation pad, and their icons. No font has all four at one size and weight.
SHAPES = {"✕": "close", "○": "circle", "□": "square", "△": "triangle"}
_WIDE_MARKS = "…“”—"  # Among ideographs they fill a square.


class Family(Enum):
    ROUND = auto()  # Headings.
    LOGO = auto()  # The same in every language.
    TEXT = auto()
    BOLD = auto()

    __hash__ = object.__hash__  # Enum's own is written in Python, and each frame needs many.


def path_of(face: str) -> Path:
    return DATA / "built" / "Nunito-900.ttf" if face == "nunito" else package_file(PACKAGED[face])


@cache
def _character_map(face: str) -> pygame.freetype.Font:
    # Only pygame.freetype can tell a missing glyph from a present one.
    pygame.freetype.init()
    return pygame.freetype.Font(path_of(face), 12)


@lru_cache(maxsize=8192)
def _has_glyph(face: str, character: str) -> bool:
    return bool(_character_map(face).get_metrics(character)[0])


class Typefaces:
    def __init__(self, language: Language) -> None:
        self._own = {
            Family.ROUND: language.headings,
            Family.LOGO: "fredoka",
            Family.TEXT: "manrope",
            Family.BOLD: "manrope bold",
        }
        others = ("manrope bold", "noto", "arabic", "hebrew", "georgian")
        self._wide = (language.ideographs, "chinese", "japanese", "korean")
        self._fallbacks = (*others, *self._wide)
        self._ideographs = language.ideographs

    def main(self, text: str, family: Family) -> str:
        """A heading keeps to one font if any has all its letters."""
        own = self._own[family]
        if family is not Family.ROUND or text.isascii():
            return own
        whole = (face for face in (own, "nunito") if all(_has_glyph(face, c) for c in text))
        return next(whole, own)

    def face_of(self, letter: str, main: str, beside_ideographs: bool = False) -> str | None:
        """The first font with the letter and all its marks: only one font can fit them together."""
        if letter.isascii() and letter.isprintable():
            return main  # Every main font has these, so the start need not open one.
        if letter in SHAPES:
            return "shapes"
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in letter):
            return None
        if beside_ideographs and letter in _WIDE_MARKS:
            return self._ideographs
        inked = [character for character in letter if character not in (JOINER, NON_JOINER)]
        # FreeType keeps only two fonts open, so asking all in turn takes 10 ms a letter.
        faces = self._wide if has_ideographs(letter) else (main, *self._fallbacks)
        return next((face for face in faces if all(_has_glyph(face, c) for c in inked)), None)

    def has(self, character: str) -> bool:
        return self.face_of(character, "manrope") is not None
