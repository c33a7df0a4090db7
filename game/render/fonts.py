"""Measures and rasterizes text at its final pixel size."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.languages import ENGLISH, Language, languages
from game.render.direction import stretches
from game.render.typefaces import Family, Typefaces, path_of
from game.writing import NON_JOINER, has_ideographs

__all__ = ["Family", "Font"]

_SCRIPTS = {"arabic": "Arab", "hebrew": "Hebr"}
_LINE_HEIGHT = 1.36
_EXTRA_SPACE = 0.06
_CAP_HEIGHT = 0.71
_SPACE_AFTER_WIDE_MARK = re.compile("(?<=[。！？：」）]) ")  # Such a mark brings its own.

_faces = Typefaces(languages()[ENGLISH])


class Font(NamedTuple):
    family: Family
    size: int
    tracking: int = 0

    @property
    def line_height(self) -> int:
        return round(self.size * _LINE_HEIGHT)


class Run(NamedTuple):
    """Text that one font draws in one direction."""

    face: str
    text: str
    backwards: bool


def use(language: Language) -> None:
    global _faces
    _faces = Typefaces(language)
    for measured in (width, wrap):
        measured.cache_clear()


def typefaces() -> Typefaces:
    return _faces


def can_draw(character: str) -> bool:
    return _faces.has(character)


@lru_cache(maxsize=64)
def _open(face: str, size: int, backwards: bool) -> pygame.font.Font:
    font = pygame.font.Font(path_of(face), size)
    if face in _SCRIPTS:
        font.set_script(_SCRIPTS[face])
    if backwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def runs(text: str, font: Font) -> list[Run]:
    """From left to right."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # Fredoka One has none.
    main, is_wide = _faces.main(text, font.family), has_ideographs(text)
    found: list[Run] = []
    for stretch, backwards in stretches(_SPACE_AFTER_WIDE_MARK.sub("", text)):
        pieces: list[Run] = []
        for character in stretch:
            face = _faces.face_of(character, main, is_wide)
            if character == NON_JOINER:
                face = pieces[-1].face if pieces else main
            elif not face:
                face, character = "noto", "\N{REPLACEMENT CHARACTER}"
            joins = pieces and pieces[-1].face == face and not pieces[-1].text.endswith(" ")
            if joins and (backwards or not font.tracking):
                character = pieces.pop().text + character
            pieces.append(Run(face, character, backwards))
        found += reversed(pieces) if backwards else pieces
    return found


def _set(text: str, font: Font) -> list[tuple[pygame.font.Font, str, int]]:
    """Each run with its opened font and its advance."""
    # Manrope's spaces are so narrow that small words would run together.
    wider = round(font.size * _EXTRA_SPACE)
    opened = ((_open(run.face, font.size, run.backwards), run.text) for run in runs(text, font))
    return [
        (face, part, face.size(part)[0] + font.tracking + wider * part.endswith(" "))
        for face, part in opened
    ]


@lru_cache(maxsize=2048)
def width(text: str, font: Font) -> int:
    return max(sum(advance for *_, advance in _set(text, font)) - font.tracking, 0)


def rasterize(text: str, font: Font) -> pygame.Surface:
    """White text on a clear surface, with the capitals centred in its height."""
    height = 2 * round(font.size * 0.85)
    surface = pygame.Surface((max(width(text, font), 1), height), pygame.SRCALPHA)
    left, baseline = 0, round((height + font.size * _CAP_HEIGHT) / 2)
    for face, part, advance in _set(text, font):
        if face.size(part)[0]:  # SDL_ttf refuses text that has no width.
            surface.blit(face.render(part, True, "white"), (left, baseline - face.get_ascent()))
        left += advance
    ink = surface.get_bounding_rect()
    blank = min(ink.top, height - ink.bottom) if ink else 0  # Equal, to keep the capitals centred.
    return surface.subsurface(surface.get_rect().inflate(0, -2 * blank))


@lru_cache(maxsize=512)
def words(text: str) -> list[str]:
    """The pieces between which a line may break, each with the space that follows it."""
    if not has_ideographs(text):
        return re.findall("[^ ]* |[^ ]+", text)
    from uniseg.linebreak import line_break_units  # A slow import.

    return list(line_break_units(text))


@lru_cache(maxsize=512)
def wrap(text: str, font: Font, room: int) -> tuple[str, ...]:
    """Break inside a word only when it is wider than a line."""
    lines = [""]
    for word in words(text):
        if width((lines[-1] + word).rstrip(" "), font) <= room:
            lines[-1] += word
            continue
        if lines[-1]:
            lines.append("")
        for character in word:
            if lines[-1] and character != " " and width(lines[-1] + character, font) > room:
                lines.append("")
            lines[-1] += character
    return tuple(line.rstrip(" ") for line in lines)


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
