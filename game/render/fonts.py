"""Measures and rasterizes text at its final pixel size."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from unicodedata import bidirectional

import pygame

from game.language.languages import ENGLISH, Language, languages
from game.language.writing import (
    DEVANAGARI,
    ISOLATES,
    JOINER,
    RIGHT_TO_LEFT,
    has_ideographs,
    letters,
)
from game.render import icons
from game.render.typefaces import SHAPES, Family, Typefaces, path_of

# SDL_ttf does not guess a script, and without one it neither joins nor reorders letters.
_SCRIPTS = {"arabic": "Arab", "hebrew": "Hebr", "korean": "Hang"}
_JOINED_SCRIPTS = ("Arab", "Deva")  # Tracking would tear their words apart.
_SHAPE_STROKE = 3.2
_LINE_HEIGHT = 1.36
_EXTRA_SPACE = 0.06
_CAP_HEIGHT = 0.71
_SPACE_AFTER_WIDE_MARK = re.compile("(?<=[。！？：」）]) ")  # Such a mark brings its own.

_faces = Typefaces(languages()[ENGLISH])
_PLAIN_TYPES = ("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON")

Span = tuple[int, int, bool]  # Its start and end, and whether it runs from right to left.


def spans(text: str) -> list[Span]:
    """From left to right. A name, alone or isolated, takes the direction of its first letter."""
    found: list[Span] = []
    offset = 0
    for part in ISOLATES.split(text):
        found += _ordered(part, offset) if part else []
        offset += len(part) + 1
    return found


def starts_on_the_right(text: str) -> bool:
    strong = (kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def _ordered(text: str, offset: int) -> list[Span]:
    if not RIGHT_TO_LEFT.search(text):
        return [(offset, offset + len(text), False)]
    from bidi import algorithm  # Few players ever need it.

    # The library drops joiners and fails on other controls, so each poses as a combining mark.
    posed = "".join(c if bidirectional(c) in _PLAIN_TYPES else "\u0300" for c in text)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = base = int(starts_on_the_right(text))
    storage["base_dir"] = "LR"[base]
    algorithm.get_embedding_levels(posed, storage)
    for index, entry in enumerate(storage["chars"], offset):
        entry["index"] = index
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
    ):
        step(storage, False)
    found = []
    for level, run in groupby(storage["chars"], key=lambda entry: entry["level"]):
        indices = [entry["index"] for entry in run]
        found.append((min(indices), max(indices) + 1, level % 2 == 1))
    return found


class Font(NamedTuple):
    family: Family
    size: int
    tracking: int = 0

    @property
    def line_height(self) -> int:
        return round(self.size * _LINE_HEIGHT)


class Run(NamedTuple):
    """Text that one font draws in one script and one direction."""

    face: str
    text: str
    backwards: bool
    script: str | None
    start: int  # In the whole text.


class _Shapes:
    """Draws an icon in a line of text, as a font would."""

    def __init__(self, size: int) -> None:
        self._size = size

    def size(self, shape: str) -> tuple[int, int]:
        return (self._size, self._size)

    def get_ascent(self) -> int:
        return round(self._size * (1 + _CAP_HEIGHT) / 2)

    def render(self, shape: str, antialias: bool, colour: str) -> pygame.Surface:
        return icons.rasterize(SHAPES[shape], self._size, _SHAPE_STROKE)


def use(language: Language) -> None:
    global _faces
    _faces = Typefaces(language)
    for worked_out in (width, wrap, carets, words, letters):
        worked_out.cache_clear()


def close_all() -> None:
    """Each size of each font holds 120 KB, and is soon opened again."""
    _open.cache_clear()


def typefaces() -> Typefaces:
    return _faces


def can_draw(character: str) -> bool:
    return _faces.has(character)


@lru_cache(maxsize=64)
def _open(face: str, size: int, backwards: bool, script: str | None) -> pygame.font.Font | _Shapes:
    if face == "shapes":
        return _Shapes(size)
    font = pygame.font.Font(path_of(face), size)
    if script:
        font.set_script(script)
    if backwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _with_faces(text: str, main: str, is_wide: bool) -> Iterator[tuple[str, str]]:
    """Each letter and its font. One that no font has whole is drawn piece by piece."""
    for letter in letters(text):
        if face := _faces.face_of(letter, main, is_wide):
            yield letter, face
            continue
        for character in letter:
            face = _faces.face_of(character, main, is_wide)
            yield (character, face) if face else ("\N{REPLACEMENT CHARACTER}", "noto")


def _goes_on(run: Run, onward: Run, font: Font) -> bool:
    is_alike = (run.face, run.script) == (onward.face, onward.script) and run.face != "shapes"
    is_spaced = font.tracking and not run.backwards and run.script not in _JOINED_SCRIPTS
    is_next = run.start + len(run.text) == onward.start
    return is_alike and is_next and not is_spaced and not run.text.endswith(" ")


def runs(text: str, font: Font) -> list[Run]:
    """From left to right."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # Fredoka One has none.
    main, is_wide = _faces.main(text, font.family), has_ideographs(text)
    found: list[Run] = []
    for start, end, backwards in spans(text):
        pieces: list[Run] = []
        for letter, face in _with_faces(text[start:end], main, is_wide):
            script = "Deva" if face == "noto" and DEVANAGARI.search(letter) else _SCRIPTS.get(face)
            run = Run(face, letter, backwards, script, start)
            start += len(letter)
            if is_wide and _SPACE_AFTER_WIDE_MARK.match(text, run.start):
                continue
            if pieces and _goes_on(pieces[-1], run, font):
                before = pieces.pop()
                run = Run(face, before.text + letter, backwards, script, before.start)
            pieces.append(run)
        found += reversed(pieces) if backwards else pieces
    return found


def _set(text: str, font: Font) -> Iterator[tuple[pygame.font.Font | _Shapes, Run, int]]:
    """Each run with its opened font and its advance."""
    # Manrope's spaces are so narrow that small words would run together.
    wider = round(font.size * _EXTRA_SPACE)
    for run in runs(text, font):
        face = _open(run.face, font.size, run.backwards, run.script)
        yield face, run, face.size(run.text)[0] + font.tracking + wider * run.text.endswith(" ")


@lru_cache(maxsize=2048)
def width(text: str, font: Font) -> int:
    return max(sum(advance for *_, advance in _set(text, font)) - font.tracking, 0)


@lru_cache(maxsize=64)
def carets(text: str, font: Font) -> tuple[int, ...]:
    """For each index, how far from the left a caret stands: just after the letter before it."""
    places, left = {0: 0}, 0
    for face, run, advance in _set(text, font):
        if run.start == 0 and run.backwards:
            places[0] = left + advance
        done = 0
        for letter in letters(run.text):
            head, tail = run.text[: done + len(letter)], run.text[done + len(letter) :]
            # An Arabic letter is narrower where another follows it.
            joiner = JOINER if run.script == "Arab" and tail[:1].isalpha() else ""
            along = min(face.size(head + joiner)[0], advance) if tail else advance
            for index in range(done, len(head)):
                places[run.start + index + 1] = left + (advance - along if run.backwards else along)
            done = len(head)
        left += advance
    place = 0  # What is not drawn takes no room.
    return tuple(place := places.get(index, place) for index in range(len(text) + 1))


def rasterize(text: str, font: Font) -> pygame.Surface:
    """White text on a clear surface, with the capitals centred in its height."""
    height = 2 * round(font.size * 0.85)
    surface = pygame.Surface((max(width(text, font), 1), height), pygame.SRCALPHA)
    left, baseline = 0, round((height + font.size * _CAP_HEIGHT) / 2)
    for face, run, advance in _set(text, font):
        if face.size(run.text)[0]:  # SDL_ttf refuses text that has no width.
            surface.blit(face.render(run.text, True, "white"), (left, baseline - face.get_ascent()))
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
    if width(text, font) <= room:  # Finding the breaks can take a slow import.
        return (text.rstrip(" "),)
    lines = [""]
    for word in words(text):
        if width((lines[-1] + word).rstrip(" "), font) <= room:
            lines[-1] += word
            continue
        if lines[-1]:
            lines.append("")
        for letter in letters(word):
            if lines[-1] and letter != " " and width(lines[-1] + letter, font) > room:
                lines.append("")
            lines[-1] += letter
    return tuple(line.rstrip(" ") for line in lines)


def shorten(text: str, font: Font, room: int) -> str:
    shown = text
    while text and width(shown, font) > room:
        text = text.removesuffix(letters(text)[-1])
        shown = f"{text}…"
    return shown


def fit(text: str, font: Font, room: int, least: int) -> tuple[str, Font]:
    """The text in a font as large as fits, and shortened if even the `least` size does not."""
    while width(text, font) > room and font.size > least:
        font = Font(font.family, max(int(font.size * 0.93), least))
    return shorten(text, font, room), font
