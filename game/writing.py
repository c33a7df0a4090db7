"""Facts about writing systems, which storing, wording and drawing a name all need."""

import re

NON_JOINER = "\N{ZERO WIDTH NON-JOINER}"
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
IDEOGRAPHS = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")  # With kana and their marks.
ISOLATES = re.compile("[\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}]")


def isolated(name: str) -> str:
    """A name that keeps its own direction inside a sentence, and leaves the sentence's alone."""
    marked = f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return marked if RIGHT_TO_LEFT.search(name) else name


def without_isolates(text: str) -> str:
    return ISOLATES.sub("", text)
