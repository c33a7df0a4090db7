"""Puts text that runs both ways in the order in which it is drawn."""

from itertools import groupby
from unicodedata import bidirectional

from game.language.writing import ISOLATES, RIGHT_TO_LEFT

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
