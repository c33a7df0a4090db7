"""Facts about writing systems, for storing, wording, drawing and reading what players type."""

import re
import unicodedata

NON_JOINER = "\N{ZERO WIDTH NON-JOINER}"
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


def isolated(name: str) -> str:
    """A name that keeps its own direction inside a sentence, and leaves the sentence's alone."""
    marked = f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return marked if RIGHT_TO_LEFT.search(name) else name


def without_isolates(text: str) -> str:
    return ISOLATES.sub("", text)


def plain_code(text: str) -> str:
    """A typed or pasted code, without wide letters, dashes, quotes or invisible characters."""
    narrow = unicodedata.normalize("NFKC", text)
    return "".join(c for c in narrow if unicodedata.category(c) != "Cf").translate(_PLAIN_MARKS)
