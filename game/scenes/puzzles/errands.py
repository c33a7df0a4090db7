"""The lesser ways into a puzzle: the player's own mistakes, and the two of the day."""

import re
from dataclasses import dataclass

from pygame import Rect

from game.language.i18n import _, ngettext
from game.modes.puzzles.mistakes import Tally
from game.render import fonts
from game.render.colour import light
from game.rules.fourdrop.position import Position
from game.scenes.study.thumbnail import draw_thumbnail
from game.text.formats import day_text
from game.ui.controls import Button
from game.ui.metrics import GAP, HEADING, SMALL, STRONG, TIGHT, Viewport
from game.ui.node import Brush, Size

_LEAST_FOR_A_BOARD = 220  # The button's width, in units.


@dataclass(kw_only=True)
class Errand(Button):
    """Its words stand beside a board, a count or its icon."""

    caption: str = ""
    count: int = 0
    board: Position | None = None
    symbols: bool = False

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(120), view.px(50 if view.small else 76))

    def texts(self) -> list[str]:
        return [self.caption] if self.caption else []

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, ink), view, px = self.paint_body(brush, rect), brush.view, brush.view.px
        board = self.board if rect.width >= px(_LEAST_FOR_A_BOARD) and not view.small else None
        side = px(26 if view.small else 64 if board or not self.board else 26)
        spot = Rect(body.left + px(6 if view.small else 10), body.top, side, body.height)
        if board:
            draw_thumbnail(brush.canvas, board, spot, self.symbols)
        elif self.count:
            brush.canvas.pool(spot.inflate(px(GAP), 0), light(brush.skin.vivid(self.tone), 0.5))
            font = view.font(STRONG if view.small else HEADING)
            figure = fonts.fit(str(self.count), font, side, px(12))
            brush.canvas.text(*figure, spot.center, ink)
        elif self.icon:
            brush.canvas.icon(self.icon, min(side * 0.8, px(34)), spot.center, brush.skin["accent"])
        left = spot.right + px(TIGHT if view.small else 10)
        names, notes = self._lines(view, body.right - px(GAP) - left)
        lines = [(*line, ink) for line in names] + [(*n, brush.skin["muted"]) for n in notes]
        step = min(
            max(font.size for _words, font in names) * 1.3, (body.height - px(6)) / len(lines)
        )
        for index, (words, font, colour) in enumerate(lines):
            y = body.centery + step * (index - (len(lines) - 1) / 2)
            brush.canvas.text(words, font, (left, y), colour, align=0)

    def _lines(self, view: Viewport, room: int) -> list[list[tuple[str, fonts.Font]]]:
        """Those of its label, which breaks at its dot, and those of its caption."""
        names = [(part, view.font(self.style)) for part in re.split(" · |・", self.label)]
        notes = [(self.caption, view.font(SMALL))] * bool(self.caption)
        return [
            [line for words, font in each for line in _fitted(words, font, room, view.px(12))]
            for each in (names, notes)
        ]


def _fitted(words: str, font: fonts.Font, room: int, least: int) -> list[tuple[str, fonts.Font]]:
    """It wraps only what does not fit at the least size."""
    font = fonts.fit(words, font, room, least)[1]
    return [(line, font) for line in fonts.wrap(words, font, room)]


def mistakes_caption(tally: Tally, is_held: bool = False) -> str:
    """The search for more `is_held` while a round is being played."""
    if tally.due:
        return ngettext("{count} is due", "{count} are due", tally.due).format(count=tally.due)
    if tally.searching and is_held:
        return _("More may come when your round is over.")
    if tally.searching:
        return _("Looking through your rounds…")
    if tally.next_day:
        return _("All done. The next is on {date}.").format(date=day_text(tally.next_day))
    return (
        _("You have put them all right.")
        if tally.mastered
        else _("None yet. They come from your rounds.")
    )


def why_none_is_due(tally: Tally) -> str:
    if tally.searching:
        return _("The coach looks for mistakes once your round is over.")
    if tally.next_day:
        return _("Well done. The next comes back on {date}.").format(date=day_text(tally.next_day))
    return _("Play a round, and any clear mistake comes back here as a puzzle.")
