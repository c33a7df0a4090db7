"""Buttons with a picture, for the choices on a card."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from game.render import fonts
from game.render.canvas import Point
from game.render.colour import Colour
from game.render.faces import Mood
from game.render.sign import Pose, draw_night, draw_sign
from game.scenes.hub.signs import sign_named
from game.system.data import Record
from game.ui.controls import Button
from game.ui.metrics import CORNER, GAP, SMALL, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Size

Painter = Callable[[Brush, Rect], None]
Lines = list[tuple[str, fonts.Font]]

_STRIP_PICTURE_SHAPE = 1.4


@dataclass(kw_only=True)
class ModeButton(Button):
    """Its picture stands over its words, and takes any height that is to spare."""

    picture: Painter
    caption: str = ""
    picture_height: float = 108

    def measure(self, view: Viewport, room: Size) -> Size:
        lines = self._lines(view)
        width = max(fonts.width(words, font) for words, font in lines) + 2 * view.px(TIGHT + 2)
        return (max(width, view.px(64)), view.px(self.picture_height + 2 * GAP) + _height(lines))

    def texts(self) -> list[str]:
        return [self.caption] if self.caption else []

    def paint(self, brush: Brush, rect: Rect) -> None:
        px, lines = brush.view.px, self._lines(brush.view)
        body, ink = self.paint_body(brush, rect)
        window = body.inflate(-2 * px(TIGHT), -2 * px(TIGHT))
        window.height = body.height - px(2 * GAP) - _height(lines)
        self._paint_picture(brush, window)
        _paint_lines(brush, lines, (body.centerx, window.bottom + px(TIGHT + 1)), ink, align=0.5)

    def _lines(self, view: Viewport) -> Lines:
        lines = [(self.label, view.font(self.style)), (self.caption, view.font(SMALL))]
        return [line for line in lines if line[0]]

    def _paint_picture(self, brush: Brush, window: Rect) -> None:
        draw_night(brush.canvas, window, brush.view.px(CORNER - TIGHT + 1))
        with brush.canvas.clipped(window):
            self.picture(brush, window)


@dataclass(kw_only=True)
class ModeStrip(ModeButton):
    """A lesser choice: its picture is small, and stands beside its words."""

    def measure(self, view: Viewport, room: Size) -> Size:
        lines, beside = self._wrapped(view, room[0]), self._beside(view)
        width = beside + max(fonts.width(words, font) for words, font in lines) + view.px(TIGHT + 2)
        return (width, max(view.px(self.picture_height + 2 * TIGHT), _height(lines)))

    def paint(self, brush: Brush, rect: Rect) -> None:
        view, (body, ink) = brush.view, self.paint_body(brush, rect)
        window = body.inflate(-2 * view.px(TIGHT), -2 * view.px(TIGHT))
        window.width = view.px(self.picture_height * _STRIP_PICTURE_SHAPE)
        self._paint_picture(brush, window)
        lines = self._wrapped(view, rect.width)
        corner = (body.left + self._beside(view), body.centery - _height(lines) / 2)
        _paint_lines(brush, lines, corner, ink, align=0)

    def _beside(self, view: Viewport) -> int:
        return view.px(self.picture_height * _STRIP_PICTURE_SHAPE + (10 if view.small else WIDE))

    def _wrapped(self, view: Viewport, width: int) -> Lines:
        room, lines = width - self._beside(view) - view.px(TIGHT + 2), []
        for text, font in self._lines(view):
            longest = max(fonts.width(word, font) for word in fonts.words(text))
            lines += [(line, font) for line in fonts.wrap(text, font, max(room, longest))]
        return lines


def _height(lines: Lines) -> int:
    return sum(font.line_height for _, font in lines)


def _paint_lines(brush: Brush, lines: Lines, top: Point, ink: Colour, align: float) -> None:
    x, y = top
    for words, font in lines:
        brush.canvas.text(words, font, (x, y + font.line_height / 2), ink, align)
        y += font.line_height


class _Signs(Record, frozen=True):
    slot: str
    faces: tuple[tuple[str, Mood], ...]

    def __call__(self, brush: Brush, rect: Rect) -> None:
        side = min(rect.height * 0.8, rect.width * 0.9 / len(self.faces))
        for index, (face_id, mood) in enumerate(self.faces):
            offset = index - (len(self.faces) - 1) / 2
            spot = Rect(0, 0, side, side)
            spot.center = (round(rect.centerx + offset * side), rect.centery)
            pose = Pose(mood, gaze=(offset < 0) - (offset > 0))
            draw_sign(brush.canvas, sign_named(face_id), spot, pose, f"{self.slot} {index}")


def signs(slot: str, *faces: tuple[str, Mood]) -> Painter:
    return _Signs(slot, faces)
