"""Facts about writing systems, for storing, wording, drawing and reading what players type."""

import re
import unicodedata
from functools import lru_cache

NON_JOINER = "\N{ZERO WIDTH NON-JOINER}"
JOINER = "\N{ZERO WIDTH JOINER}"
DEVANAGARI = re.compile("[\u0900-\u097f\u1cd0-\u1cff\ua8e0-\ua8ff]")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
ISOLATES = re.compile("[\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}]")
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"  # What a word processor makes of a hyphen.
_PLAIN_MARKS = str.maketrans(_DASHES, "-" * len(_DASHES), "\"'`\u2018\u2019\u201c\u201d")


def has_ideographs(text: str) -> bool:
    """Or kana, or their marks. A pattern for so wide a range would be slow to compile."""
    return not text.isascii() and any(
        "\u3000" <= c <= "\u30ff" or "\u3400" <= c <= "\u9fff" or "\uff00" <= c <= "\uffef"
        for c in text
    )


def _may_join(character: str) -> bool:
    is_jamo = "\u1100" <= character <= "\u11ff"
    return is_jamo or character in (JOINER, NON_JOINER) or unicodedata.category(character)[0] == "M"


@lru_cache(maxsize=256)
def letters(text: str) -> tuple[str, ...]:
    """What a reader takes for single letters: each with its marks, and a conjunct as one."""
    if text.isascii() or not any(map(_may_join, text)):
        return tuple(text)
    from uniseg.graphemecluster import grapheme_clusters  # A slow import.

    return tuple(grapheme_clusters(text))


def isolated(name: str) -> str:
    """A name that keeps its own direction inside a sentence, and leaves the sentence's alone."""
    marked = f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return marked if RIGHT_TO_LEFT.search(name) else name


def without_isolates(text: str) -> str:
    return ISOLATES.sub("", text)


def plain_code(text: str) -> str:
    """A typed or pasted code, without wide letters, dashes, quotes or invisible characters."""
    # A Japanese input method makes the mark of a long vowel out of a hyphen.
    narrow = re.sub("(?<=[0-9A-Za-z])\u30fc", "-", unicodedata.normalize("NFKC", text))
    return "".join(c for c in narrow if unicodedata.category(c) != "Cf").translate(_PLAIN_MARKS)
