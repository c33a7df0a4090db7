"""Repaints only the parts of the frame in which its strokes have changed."""

from collections.abc import Iterable

from pygame import Rect

from game.render.gl import Gl, Target
from game.render.strokes import Stroke, bounds, paint

# Each patch costs a round of draw calls, so near ones are joined, and many become one.
_NEAR = 32
_MOST_PATCHES = 5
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


def _patches(rects: Iterable[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in filter(None, rects):
        while (near := rect.inflate(_NEAR, _NEAR).collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(near))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]


class Repainter:
    """Keeps one target up to date. Its strokes must cover every pixel with something opaque."""

    def __init__(self, gl: Gl) -> None:
        self.patches: list[Rect] = []  # What the last frame repainted.
        self._gl = gl
        self._strokes: list[Stroke] = []
        self._bounds: dict[Stroke, Rect] = {}

    def show(self, target: Target, strokes: list[Stroke]) -> None:
        old = self._bounds
        rects = [old.get(stroke) or bounds(stroke) for stroke in strokes]
        new = dict(zip(strokes, rects, strict=True))
        if target.content == _LAST_FRAME:
            kept = [s for s in self._strokes if s in new], [s for s in strokes if s in old]
            changed = [*(old.keys() ^ new.keys()), *_out_of_order(*kept)]
            self.patches = _patches(old[s] if s in old else new[s] for s in changed)
        else:
            self.patches = [Rect((0, 0), target.size)]
        for patch in self.patches:
            paint(self._gl, target, (strokes[i] for i in patch.collidelistall(rects)), patch)
        self._strokes, self._bounds, target.content = strokes, new, _LAST_FRAME
