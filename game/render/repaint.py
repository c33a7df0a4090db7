"""Repaints only the parts of the frame in which its strokes have changed."""

from collections.abc import Iterable
from itertools import compress, count
from operator import ne

from pygame import Rect

from game.render.gl import Gl, Target
from game.render.strokes import Stroke, bounds, paint

# Each patch costs a round of draw calls, so near ones are joined, and many become one.
_NEAR = 96
_PIXELS_FOR_A_PATCH = 12_000
_MOST_PATCHES = 12
_LAST_FRAME = "the last frame"


def _out_of_order(before: list[Stroke], after: list[Stroke]) -> list[Stroke]:
    """What is left of both lists without the start and the end that they share."""
    if before == after:
        return []
    for _ in ("start", "end"):
        pairs = enumerate(zip(before, after, strict=False))
        same = next((i for i, (old, new) in pairs if old != new), min(len(before), len(after)))
        before, after = before[same:][::-1], after[same:][::-1]
    return before + after


def _area(rect: Rect) -> int:
    return rect.width * rect.height


def _worth_joining(rect: Rect, patches: list[Rect]) -> int | None:
    """A row and a column that touch are not, since the rectangle around both is mostly neither."""
    for index in rect.inflate(_NEAR, _NEAR).collidelistall(patches):
        patch = patches[index]
        if _area(rect.union(patch)) <= _area(rect) + _area(patch) + _PIXELS_FOR_A_PATCH:
            return index
    return None


def _patches(rects: Iterable[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in sorted(filter(None, rects), key=_area, reverse=True):
        if patches and (patches[0].contains(rect) or patches[-1].contains(rect)):
            continue
        while (near := _worth_joining(rect, patches)) is not None:
            rect = rect.union(patches.pop(near))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]


class Repainter:
    """Keeps one target up to date. Its strokes must cover every pixel with something opaque."""

    def __init__(self, gl: Gl) -> None:
        self.patches: list[Rect] = []  # What the last frame repainted.
        self._gl = gl
        self._strokes: list[Stroke] = []
        self._rects: list[Rect] = []  # The bounds of each.

    def show(self, target: Target, strokes: list[Stroke]) -> None:
        compare = self._one_by_one if len(strokes) == len(self._strokes) else self._as_sets
        rects, changed = compare(strokes)
        is_kept = target.content == _LAST_FRAME
        self.patches = _patches(changed) if is_kept else [Rect((0, 0), target.size)]
        for patch in self.patches:
            paint(self._gl, target, [strokes[i] for i in patch.collidelistall(rects)], patch)
        self._strokes, self._rects, target.content = strokes, rects, _LAST_FRAME

    def _one_by_one(self, strokes: list[Stroke]) -> tuple[list[Rect], list[Rect]]:
        """The bounds of each stroke, and of what has changed. Most frames only move a few."""
        rects = self._rects.copy()
        changed: list[Rect] = []
        for index in compress(count(), map(ne, self._strokes, strokes)):
            rects[index] = bounds(strokes[index])
            changed += (self._rects[index], rects[index])
        return rects, changed

    def _as_sets(self, strokes: list[Stroke]) -> tuple[list[Rect], list[Rect]]:
        """The same, when strokes have come or gone."""
        old = dict(zip(self._strokes, self._rects, strict=True))
        rects = [old.get(stroke) or bounds(stroke) for stroke in strokes]
        new = dict(zip(strokes, rects, strict=True))
        kept = [s for s in self._strokes if s in new], [s for s in strokes if s in old]
        changed = [*(old.keys() ^ new.keys()), *_out_of_order(*kept)]
        return rects, [old[s] if s in old else new[s] for s in changed]
