"""Keeps what one frame worked out for the next: listing strokes costs more than painting them."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from game.render.gl import Target
from game.render.strokes import Stroke

T = TypeVar("T")


class Drawing(NamedTuple):
    strokes: list[Stroke]
    above: list[Stroke] | None  # If it ended a layer, what came after others' text.
    sprites: list[Stroke]
    sources: list[tuple[Target, int]]  # The pictures that it shows, and their versions.

    @property
    def is_stale(self) -> bool:
        return any(source.version != version for source, version in self.sources)


class Memos:
    """Each is kept for as long as every frame asks for it."""

    def __init__(self) -> None:
        self._last_frame: dict[Hashable, Any] = {}
        self._this_frame: dict[Hashable, Any] = {}

    def get(self, look: Hashable, make: Callable[[], T], afresh: bool = False) -> T:
        memo: T | None = None if afresh else self._last_frame.get(look)
        self._this_frame[look] = memo = make() if memo is None else memo
        return memo

    def begin_frame(self, afresh: bool) -> None:
        self._last_frame, self._this_frame = {} if afresh else self._this_frame, {}
