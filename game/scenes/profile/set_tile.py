"""A set on the Collection's shelf: a corner of its board, over its name or what it takes to own."""

from dataclasses import dataclass

from pygame import Rect

from game.language.i18n import _
from game.modes.collection import GameSet
from game.render import fonts
from game.render.board import BoardGeometry, BoardPicture, discs_of, draw_board
from game.render.coin import draw_coin
from game.render.colour import CLEAR, light
from game.render.looks import look_of
from game.render.sign import round_off
from game.rules.fourdrop.notation import parse_line
from game.ui.controls import Area
from game.ui.metrics import CORNER, TIGHT, TINY, Viewport
from game.ui.node import Brush

_SAMPLE = list(discs_of(parse_line("4334").end))


@dataclass(kw_only=True)
class SetTile(Area):
    is_steady = True

    game_set: GameSet
    shown: bool  # On the live board.
    owned: bool
    in_use: bool

    def paint(self, brush: Brush, rect: Rect) -> None:
        view, px, highlight = brush.view, brush.view.px, brush.highlight
        rect = rect.move(0, round(view.scale * (3 * highlight.press - 3 * highlight.hover)))
        window = rect.inflate(-2 * px(6), 0)
        window.top = rect.top + px(6)
        name = self._name(view, rect.width - px(TIGHT))
        window.height = rect.height - px(12) - view.font(TINY).line_height
        window.height -= (len(name) - 1) * view.font(TINY).size
        self._draw_panel(brush, rect)
        self._draw_sample(brush, window)
        self._draw_label(brush, rect, name)
        self.paint_focus(brush, rect)

    def _name(self, view: Viewport, room: int) -> list[str]:
        """On two lines, where one would cut it short."""
        font = view.font(TINY)
        first, *rest = fonts.wrap(self.label, font, room)
        return (
            [first, fonts.shorten(" ".join(rest), font, room)] if rest and self.owned else [first]
        )

    def _draw_panel(self, brush: Brush, rect: Rect) -> None:
        canvas, skin, px = brush.canvas, brush.skin, brush.view.px
        if self.shown:
            glow = light(look_of(self.game_set.id).light, 0.8)
            canvas.box(rect, px(CORNER), glow, softness=px(16))
        border = skin["focus" if self.shown or brush.highlight.hover > 0.5 else "line"]
        top, bottom, width = skin["panel"], skin["panel_low"], px(2 if self.shown else 1)
        canvas.box(rect, px(CORNER), top, bottom, border=border, border_width=width)

    def _draw_sample(self, brush: Brush, window: Rect) -> None:
        canvas, skin, px = brush.canvas, brush.skin, brush.view.px
        cell = round(max(window.height / 2.05, window.width / 5))
        board = BoardGeometry(round(window.centerx - 3 * cell), window.bottom, cell)
        picture = BoardPicture(_SAMPLE, look=look_of(self.game_set.id))
        with canvas.clipped(window):
            draw_board(canvas, picture, board, CLEAR, CLEAR, bloom=None)
        round_off(canvas, window.inflate(px(TIGHT), px(TIGHT)), px(10), px(6))
        if self.in_use or not (self.owned or self.game_set.price):
            corner = (window.right - px(7), window.top + px(7))
            icon, ink = ("check", "good") if self.owned else ("lock", "ink")
            canvas.circle(corner, px(10), skin["panel_low"])
            canvas.icon(icon, px(13), corner, skin[ink])

    def _draw_label(self, brush: Brush, rect: Rect, name: list[str]) -> None:
        canvas, skin, px, font = brush.canvas, brush.skin, brush.view.px, brush.view.font(TINY)
        x, y = rect.centerx, rect.bottom - px(3) - font.line_height / 2
        if self.owned:
            for index, line in enumerate(reversed(name)):
                canvas.text(line, font, (x, y - index * font.size), skin["ink"])
        elif self.game_set.price:
            draw_coin(canvas, (x - px(14), y), px(5.5))
            canvas.text(str(self.game_set.price), font, (x - px(5), y), skin["yellow"], 0)
        else:
            words = _("Floor {number}").format(number=self.game_set.floor)
            canvas.text(words, font, (x, y), skin["muted"])
