"""Home's large first choice: the way back to a match, or an invitation to the Tour."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.render import fonts
from game.render.board import BoardGeometry, BoardPicture, discs_of, draw_board
from game.render.colour import CLEAR, WHITE, Colour, light, mix
from game.render.looks import Look
from game.render.sign import Pose, draw_sign
from game.rules.fourdrop.position import Position
from game.scenes.hub.signs import sign_named
from game.ui.controls import Control
from game.ui.metrics import GAP, HEADING, LARGE_CORNER, STRONG, TITLE, WIDE, Viewport
from game.ui.node import Brush, Size


class Offer(NamedTuple):
    label: str
    sign: str = "tour"
    lines: tuple[str, ...] = ()
    board: Position | int | None = None  # A race's is its total.


@dataclass(kw_only=True)
class FirstChoice(Control):
    is_steady = True

    offer: Offer
    height: float
    pose: Pose
    look: Look
    symbols: bool

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(240), view.px(self.height))

    def texts(self) -> list[str]:
        return list(self.offer.lines)

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, px, lit = brush.canvas, brush.view, brush.view.px, brush.highlight
        sign, corner = sign_named(self.offer.sign), WIDE if view.small else LARGE_CORNER
        body, heed = rect.move(0, round(2 * lit.press * view.scale)), max(lit.hover, lit.focus)
        canvas.box(body, px(corner), light(sign.colour, 0.55 + 0.4 * heed), softness=px(20))
        top = mix(brush.skin["panel"], brush.skin["well"], 0.5 + 0.5 * heed)
        tube, bottom = mix(sign.colour, WHITE, 0.55), brush.skin["panel_low"]
        canvas.box(body, px(corner), top, bottom, border=tube, border_width=px(2.5))
        pad = px(GAP if view.small else WIDE)
        inner = body.inflate(-2 * pad, -2 * pad)
        side = min(inner.height, round(inner.width * 0.23))
        hung = Rect(inner.left, inner.centery - side // 2, side, side)
        with canvas.clipped(body):
            canvas.pool(hung.scale_by(1.6), light(sign.colour, 0.14))
        draw_sign(canvas, sign, hung, self.pose, "first choice")
        picture = inner.copy()
        picture.width = round(side * (0.55 if self.offer.board is None else 1.15))
        picture.right = inner.right
        self._paint_picture(brush, picture, sign.colour)
        left = hung.right + pad
        self._paint_words(brush, Rect(left, body.top, picture.left - pad // 2 - left, body.height))
        self.paint_focus(brush, body, corner)

    def _paint_words(self, brush: Brush, room: Rect) -> None:
        view, least = brush.view, brush.view.px(12)
        style = (STRONG if view.short else HEADING) if view.small else TITLE
        lines = [fonts.fit(self.offer.label, view.font(style), room.width, least)]
        fitted = (fonts.fit(line, view.font(view.body), room.width, least) for line in self.texts())
        lines += [line for line in fitted if line[0] in self.offer.lines]  # None is cut short.
        height = sum(font.line_height for _, font in lines)
        leading = min((room.height - view.px(12)) / height, 1)  # Larger text closes up.
        y = room.centery - height * leading / 2
        for index, (words, font) in enumerate(lines):
            ink = brush.skin["muted" if index > 1 else "ink"]
            step = font.line_height * leading
            brush.canvas.text(words, font, (room.left, y + step / 2), ink, align=0)
            y += step

    def _paint_picture(self, brush: Brush, rect: Rect, colour: Colour) -> None:
        canvas, board, radius = brush.canvas, self.offer.board, min(rect.size) * 0.46
        if isinstance(board, Position):
            picture = BoardPicture(list(discs_of(board)), symbols=self.symbols, look=self.look)
            geometry = BoardGeometry.fit(rect, headroom=False, grid=board.grid)
            draw_board(canvas, picture, geometry, brush.skin["holes"], CLEAR, bloom=None)
            return
        pale = mix(colour, WHITE, 0.55)
        canvas.circle(rect.center, radius, light(colour, 0.14 + 0.2 * brush.highlight.hover))
        canvas.ring(rect.center, radius, pale, brush.view.px(2))
        if board is None:
            canvas.icon("play", radius, rect.center, pale)
        else:
            canvas.text(str(board), brush.view.font(brush.view.title), rect.center, WHITE)
