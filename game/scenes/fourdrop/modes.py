"""The menu's modes, each a button with a picture."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from game.render import fonts
from game.render.board import BoardGeometry, BoardPicture, discs_of, draw_board
from game.render.board_marks import RingMark
from game.render.colour import CLEAR
from game.render.duel_marks import ChipMark, IceMark
from game.render.faces import Mood, face
from game.render.looks import look_of
from game.render.power_marks import GREEN
from game.render.sign import Pose, draw_night, draw_sign, round_off
from game.rules.notation import parse_line
from game.ui.controls import Button
from game.ui.metrics import CORNER, GAP, SMALL, TIGHT, Viewport
from game.ui.node import Brush, Size

Painter = Callable[[Brush, Rect], None]


@dataclass(kw_only=True)
class ModeButton(Button):
    picture: Painter = field(compare=False)
    caption: str = ""
    picture_height: float = 108
    is_plain = False

    def measure(self, view: Viewport, room: Size) -> Size:
        lines = self._lines(view)
        width = max(fonts.width(words, font) for words, font in lines) + 2 * view.px(TIGHT + 2)
        words = sum(font.line_height for _, font in lines)
        return (max(width, view.px(64)), view.px(self.picture_height + 2 * GAP) + words)

    def texts(self) -> list[str]:
        return [self.caption] if self.caption else []

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, px, (body, ink) = brush.canvas, brush.view.px, self.paint_body(brush, rect)
        window = body.inflate(-2 * px(TIGHT), -2 * px(TIGHT))
        window.height = px(self.picture_height)
        draw_night(canvas, window, px(CORNER - TIGHT + 1))
        with canvas.clipped(window):
            self.picture(brush, window)
        y = window.bottom + px(TIGHT + 1)
        for words, font in self._lines(brush.view):
            canvas.text(words, font, (body.centerx, y + font.line_height / 2), ink)
            y += font.line_height

    def _lines(self, view: Viewport) -> list[tuple[str, fonts.Font]]:
        lines = [(self.label, view.font(self.style)), (self.caption, view.font(SMALL))]
        return [line for line in lines if line[0]]


def signs(slot: str, *faces: tuple[str, Mood]) -> Painter:
    def paint(brush: Brush, rect: Rect) -> None:
        side = min(rect.height * 0.8, rect.width * 0.9 / len(faces))
        for index, (face_id, mood) in enumerate(faces):
            offset = index - (len(faces) - 1) / 2
            spot = Rect(0, 0, side, side)
            spot.center = (round(rect.centerx + offset * side), rect.centery)
            pose = Pose(mood, gaze=(offset < 0) - (offset > 0))
            draw_sign(brush.canvas, face(face_id), spot, pose, f"{slot} {index}")

    return paint


def _close_up(set_id: str, moves: str, marks: BoardPicture, brush: Brush, rect: Rect) -> None:
    """The middle of a board's lowest rows."""
    cell = round(max(rect.height / 3.3, rect.width / 7))
    board = BoardGeometry(round(rect.centerx - 3.5 * cell), rect.bottom - round(cell * 0.15), cell)
    discs = list(discs_of(parse_line(moves).end))
    picture = BoardPicture(
        discs, look=look_of(set_id), behind=marks.behind, overlays=marks.overlays
    )
    with brush.canvas.clipped(rect.inflate(-brush.view.px(GAP), -brush.view.px(GAP))):
        draw_board(brush.canvas, picture, board, CLEAR, CLEAR, bloom=None)
    round_off(brush.canvas, rect, brush.view.px(CORNER - TIGHT + 1), brush.view.px(GAP))


DUEL_PICTURE = partial(
    _close_up,
    "parlor",
    "4435",
    BoardPicture(behind=[ChipMark(2, 1), ChipMark(3, 2), ChipMark(1, 2)], overlays=[IceMark(4)]),
)
PUZZLE_PICTURE = partial(
    _close_up, "toy", "4455", BoardPicture(overlays=[RingMark(2, 0, GREEN, width=0.12)])
)
LESSON_PICTURE = signs("lessons", ("owl", Mood.CALM))
NETWORK_PICTURE = signs("network", ("robot", Mood.CHEER), ("cactus", Mood.CALM))
TOUR_PICTURE = signs("tour", ("penguin", Mood.CALM), ("fox", Mood.GLOAT))
