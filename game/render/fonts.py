"""Measures and rasterizes text at its final pixel size, with a fallback font for each script."""

import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
import pygame.freetype

from game.system.paths import package_file

_FREDOKA = "font_fredoka_one/files/FredokaOne-Regular.ttf"
_MANROPE = "font_manrope/files/Manrope-{}.ttf"
_NOTO = "pygame_gui/data/NotoSans{}"
_RIGHT_TO_LEFT = {_NOTO.format("Arabic-Bold.ttf"): "Arab", _NOTO.format("Hebrew-Bold.ttf"): "Hebr"}
FALLBACKS = (
    _MANROPE.format("ExtraBold"),
    _NOTO.format("-Bold.ttf"),
    *_RIGHT_TO_LEFT,
    _NOTO.format("Georgian-Bold.ttf"),
    _NOTO.format("SC-Regular.otf"),
    _NOTO.format("JP-Regular.otf"),
    _NOTO.format("KR-Regular.ttf"),
)
_LINE_HEIGHT = 1.36
_EXTRA_SPACE = 0.06
_CAP_HEIGHT = 0.71


class Family(StrEnum):
    ROUND = _FREDOKA
    TEXT = _MANROPE.format("SemiBold")
    BOLD = _MANROPE.format("ExtraBold")


class Font(NamedTuple):
    family: Family
    size: int
    tracking: int = 0

    @property
    def line_height(self) -> int:
        return round(self.size * _LINE_HEIGHT)


@lru_cache(maxsize=48)
def _open(file: str, size: int) -> pygame.font.Font:
    font = pygame.font.Font(package_file(file), size)
    if script := _RIGHT_TO_LEFT.get(file):
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _character_map(file: str) -> pygame.freetype.Font:
    # Only pygame.freetype can tell a missing glyph from a present one.
    pygame.freetype.init()
    return pygame.freetype.Font(package_file(file), 12)


@lru_cache(maxsize=4096)
def _file_with(character: str, family: Family) -> str | None:
    if " " <= character <= "~":  # Every family has these, so the start need not open them twice.
        return family.value
    if unicodedata.category(character) in ("Cc", "Cs"):
        return None
    files = (family.value, *FALLBACKS)
    return next((file for file in files if _character_map(file).get_metrics(character)[0]), None)


def can_draw(character: str) -> bool:
    return _file_with(character, Family.TEXT) is not None


def _runs(text: str, font: Font) -> list[tuple[pygame.font.Font, str, int]]:
    """The text in pieces that one font each can draw, from left to right, with their advances."""
    runs: list[tuple[str, str]] = []
    for character in text:
        file, joins = _file_with(character, font.family), bool(runs) and not font.tracking
        if not file:
            file, character = FALLBACKS[1], "\N{REPLACEMENT CHARACTER}"
        if joins and runs[-1][0] in _RIGHT_TO_LEFT:
            file = runs[-1][0] if character == " " else file
        elif joins:
            joins = not runs[-1][1].endswith(" ")
        if joins and runs[-1][0] == file:
            character = runs.pop()[1] + character
        runs.append((file, character))
    # Manrope's spaces are so narrow that small words would run together.
    wider = round(font.size * _EXTRA_SPACE)
    faces = ((_open(file, font.size), part) for file, part in runs)
    return [
        (face, part, face.size(part)[0] + font.tracking + wider * part.endswith(" "))
        for face, part in faces
    ]


@lru_cache(maxsize=2048)
def width(text: str, font: Font) -> int:
    return max(sum(advance for *_, advance in _runs(text, font)) - font.tracking, 0)


def rasterize(text: str, font: Font) -> pygame.Surface:
    """White text on a clear surface, with the capitals centred in its height."""
    height = 2 * round(font.size * 0.85)
    surface = pygame.Surface((max(width(text, font), 1), height), pygame.SRCALPHA)
    left, baseline = 0, round((height + font.size * _CAP_HEIGHT) / 2)
    for face, part, advance in _runs(text, font):
        if face.size(part)[0]:  # SDL_ttf refuses text that has no width.
            surface.blit(face.render(part, True, "white"), (left, baseline - face.get_ascent()))
        left += advance
    ink = surface.get_bounding_rect()
    blank = min(ink.top, height - ink.bottom) if ink else 0  # Equal, to keep the capitals centred.
    return surface.subsurface(surface.get_rect().inflate(0, -2 * blank))


@lru_cache(maxsize=512)
def wrap(text: str, font: Font, room: int) -> tuple[str, ...]:
    """Break at spaces, and inside a word only when it is wider than a line."""
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}" if lines[-1] else word
        if width(joined, font) <= room:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for character in word:
            if lines[-1] and width(lines[-1] + character, font) > room:
                lines.append("")
            lines[-1] += character
    return tuple(lines)


def shorten(text: str, font: Font, room: int) -> str:
    shown = text
    while text and width(shown, font) > room:
        text = text[:-1]
        shown = f"{text}…"
    return shown


def fit(text: str, font: Font, room: int, least: int) -> tuple[str, Font]:
    """The text in a font as large as fits, and shortened if even the `least` size does not."""
    while width(text, font) > room and font.size > least:
        font = Font(font.family, max(int(font.size * 0.93), least))
    return shorten(text, font, room), font
