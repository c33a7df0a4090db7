"""The editor's pictured controls: its tools, and a Duel's purses."""

from dataclasses import dataclass

from pygame import Rect

from game.language.i18n import _
from game.modes.editor import Tool
from game.render import fonts
from game.render.board import Disc, draw_disc
from game.render.colour import mix
from game.render.looks import Look
from game.render.power_marks import draw_chip, draw_purse
from game.rules.side import Side
from game.text.names import side_name
from game.ui.controls import Button
from game.ui.fields import Choice
from game.ui.metrics import CORNER, GAP, SMALL_BOLD, STRONG, TINY, TOUCH, Viewport
from game.ui.node import Brush, Size

DISCS = {Tool.IN_TURN: [Side.YELLOW, Side.RED], Tool.RED: [Side.RED], Tool.YELLOW: [Side.YELLOW]}


def tool_name(tool: Tool) -> str:
    return {
        # Translators: the editor's tool that drops a disc for each side in turn. Keep it short.
        Tool.IN_TURN: _("In turn"),
        Tool.RED: side_name(Side.RED),
        Tool.YELLOW: side_name(Side.YELLOW),
        Tool.ERASE: _("Erase"),
        Tool.CHIP: _("Chip"),
    }[tool]


def tool_hint(tool: Tool) -> str:
    return {
        Tool.IN_TURN: _("Press a column. The sides drop in turn."),
        Tool.RED: _("Press a hole to put a red disc there, or to take it away."),
        Tool.YELLOW: _("Press a hole to put a yellow disc there, or to take it away."),
        Tool.ERASE: _("Press a hole to empty it."),
        Tool.CHIP: _("Press a hole to put a chip there, or to take it away."),
    }[tool]


@dataclass(kw_only=True)
class ToolButton(Button):
    tool: Tool
    look: Look
    symbols: bool

    def measure(self, view: Viewport, room: Size) -> Size:
        if view.small:
            return (view.px(TOUCH), view.px(TOUCH))
        width = fonts.width(self.label, view.font(TINY)) + view.px(GAP)
        return (max(width, view.px(TOUCH)), view.px(64))

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, (body, ink) = brush.canvas, brush.view, self.paint_body(brush, rect)
        x, y, radius = body.centerx, body.centery - view.px(0 if view.small else 9), view.px(13)
        sides = DISCS.get(self.tool, [])
        for index, side in enumerate(sides):
            centre = (x + ((len(sides) - 1) / 2 - index) * radius, y)
            draw_disc(canvas, Disc(side, 0, 0), centre, radius, self.symbols, look=self.look)
        if self.tool is Tool.CHIP:
            draw_chip(canvas, (x, y), radius * 0.9)
        elif self.tool is Tool.ERASE:
            canvas.icon("backspace", view.px(24), (x, y), ink)
        if not view.small:
            canvas.text(self.label, view.font(TINY), (x, body.bottom - view.px(14)), ink)
        self.paint_prompt(brush, body)


@dataclass(kw_only=True)
class PurseTile(Choice):
    """A side's disc with a purse on it, beside the amount."""

    side: Side
    look: Look
    symbols: bool

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(68), view.px(TOUCH)) if view.small else (view.px(104), view.px(56))

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, skin, px = brush.canvas, brush.view, brush.skin, brush.view.px
        lit = 0.07 * brush.highlight.hover + 0.12 * brush.highlight.press
        canvas.box(rect, px(CORNER), mix(skin["well"], skin["accent"], lit))
        x, y = rect.left + px(18 if view.small else 24), rect.centery + px(0 if view.small else 10)
        if not view.small:
            word, font = fonts.fit(_("Purse"), view.font(SMALL_BOLD), rect.width - px(20), px(12))
            canvas.text(word, font, (rect.left + px(14), rect.centery - px(11)), skin["ink"], 0)
        draw_disc(canvas, Disc(self.side, 0, 0), (x, y), px(10), self.symbols, look=self.look)
        draw_purse(canvas, (x + px(10), y + px(4)), px(7), skin["good"])
        canvas.text(self.value, view.font(STRONG), (x + px(21), y), skin["accent"], 0)
        if not view.small:
            canvas.icon("right", px(14), (rect.right - px(16), rect.centery), skin["accent"])
        self.paint_focus(brush, rect)
