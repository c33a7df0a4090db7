"""Facts about writing systems, which storing, wording and drawing a name all need."""

import re

NON_JOINER = "\N{ZERO WIDTH NON-JOINER}"
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
ISOLATES = re.compile("[\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}]")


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
