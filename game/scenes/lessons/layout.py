"""Where the parts of a lesson stand, for each shape of window."""

from dataclasses import dataclass, replace

from game.scenes.parlor.chrome import neon_title
from game.ui.bubble import Bubble
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row
from game.ui.metrics import GAP, LOOSE, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Node


@dataclass(kw_only=True)
class LessonParts:
    back: Button
    title: str
    progress: Node
    board: Node
    teacher: Picture
    words: str
    buttons: list[Button]


def arrange(parts: LessonParts, view: Viewport) -> Node:
    if view.width < 1.25 * view.height:
        return _upright(parts, view)
    return _low(parts, view) if view.small or view.width < 1000 else _wide(parts, view)


def _buttons(parts: LessonParts, view: Viewport, height: float = TOUCH) -> Node:
    size, style = (TOUCH, height), view.bold
    buttons = [replace(each, size=size, style=style, pad=GAP, grow=1) for each in parts.buttons]
    return Box(Row(buttons, TIGHT if view.small else GAP), min_height=height)


def _wide(parts: LessonParts, view: Viewport) -> Node:
    words = Text(parts.words, STRONG, "bubble_ink", 0.5, wrap=True)
    side = [
        Row([neon_title(parts.title, 64)]),
        parts.progress,
        Row([Bubble(words, (LOOSE, WIDE), min_height=132, grow=1)]),
        replace(parts.teacher, size=(160, 160), grow=1),
        _buttons(parts, view, 52),
    ]
    board = Box(parts.board, (0, 20), width=min(view.height - 50, view.width - 560))
    table = Row([board, Box(Column(side, WIDE), (0, 20), width=400)], LOOSE, align=None, grow=1)
    return Box(Row([Column([parts.back], justify=0), table], GAP, align=None), (WIDE, WIDE))


def _upright(parts: LessonParts, view: Viewport) -> Node:
    words = Text(parts.words, view.bold if view.small else STRONG, "bubble_ink", wrap=True)
    side = 76 if view.small else 120
    speech = Bubble(words, (12, GAP), min_height=side + 24, tail=(0, 0.5), grow=1)
    rows = [
        Row([parts.back, neon_title(parts.title, TOUCH)]),
        Row([replace(parts.teacher, size=(side, side)), speech], 12),
        parts.board,
        parts.progress,
        _buttons(parts, view),
    ]
    column = Box(Column(rows, 6), width=max(view.height * 0.62, 344))
    return Box(Row([column], align=None), (GAP, GAP))


def _low(parts: LessonParts, view: Viewport) -> Node:
    words = Text(parts.words, view.bold, "bubble_ink", wrap=True)
    teacher = Box(replace(parts.teacher, size=(64, 64)), (0, GAP), grow=1)
    side = [
        Row([parts.back, neon_title(parts.title, TOUCH)]),
        Row([Bubble(words, (12, GAP), min_height=92, tail=(0.16, 1), grow=1)]),
        Row([teacher, Box(parts.progress, grow=2)], align=None, grow=1),
        _buttons(parts, view),
    ]
    panel = Box(Column(side, TIGHT), width=max(view.width * 0.42, 280))
    return Box(Row([parts.board, panel], GAP, align=None), (6, 6))
