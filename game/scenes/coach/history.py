"""The History card, and the card that takes a pasted round."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from pygame import Rect

from game.i18n import _
from game.render.board import BoardGeometry, BoardPicture, discs_of, draw_board
from game.render.colour import CLEAR
from game.rules.board import Position, Result
from game.rules.notation import LONGEST_TEXT, read_code
from game.scenes.card import ListCard
from game.scenes.coach.review import ReviewScene
from game.scenes.entry import EntryCard
from game.scenes.fourdrop.study import live_positions
from game.scenes.stage import Stage
from game.store.history import History, PastRound
from game.ui.clipboard import read_clipboard
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Row
from game.ui.metrics import GAP, SMALL, WIDE, Viewport
from game.ui.node import Brush, Node, Size

_ROW_HEIGHT = 64


@dataclass(kw_only=True)
class _RoundRow(Button):
    position: Position
    symbols: bool = field(default=False)

    def measure(self, view: Viewport, room: Size) -> Size:
        return (super().measure(view, room)[0] + view.px(_ROW_HEIGHT), view.px(_ROW_HEIGHT))

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, ink), px = self.paint_body(brush, rect), brush.view.px
        board = BoardGeometry.fit(
            Rect(body.left + px(6), body.top, px(62), body.height), headroom=False
        )
        picture = BoardPicture(list(discs_of(self.position)), symbols=self.symbols)
        draw_board(brush.canvas, picture, board, brush.skin["holes"], CLEAR, bloom=None)
        left = body.left + px(76)
        brush.canvas.text(
            self.label, brush.view.font(self.style), (left, body.centery - px(11)), ink, 0
        )
        brush.canvas.text(
            self.caption,
            brush.view.font(SMALL),
            (left, body.centery + px(11)),
            brush.skin["muted"],
            0,
        )


def _describe(past: PastRound) -> tuple[str, str]:
    result = past.line.end.result
    if past.level:
        words = {Result.RED: _("Won against {bot}"), Result.YELLOW: _("Lost to {bot}")}
        title = words.get(result or Result.DRAW, _("Drew with {bot}")).format(bot=past.level.title)
    else:
        title = (
            _("2P: {side} won").format(side=result.winner.title)
            if result and result.winner
            else _("2P: draw")
        )
    date = ""
    with suppress(ValueError, OverflowError, OSError):
        date = f"{datetime.fromtimestamp(past.finished):%Y-%m-%d %H:%M}"
    return title, date + (_(" · assisted") if past.assisted else "")


class HistoryCard(ListCard):
    name = "history"
    default_focus = "round 0"
    row_height = _ROW_HEIGHT

    def __init__(self, stage: Stage, profile: str) -> None:
        super().__init__(stage)
        self._history = History(stage.store.database, profile)
        self._count = self._history.count()
        self._page: tuple[range, list[PastRound]] = (range(0), [])

    def title(self) -> str:
        return _("History")

    def row_count(self) -> int:
        return max(self._count, 1)

    def page_of_rows(self, shown: range) -> Sequence[Node]:
        if self._page[0] != shown:
            self._page = (shown, self._history.newest(len(shown), shown.start))
        rows = []
        for index, past in enumerate(self._page[1]):
            (title, date), symbols = _describe(past), self.stage.settings.disc_symbols
            review = partial(self._review, past)
            rows.append(
                _RoundRow(
                    title,
                    review,
                    key=f"round {index}",
                    caption=date,
                    position=past.line.end,
                    symbols=symbols,
                    pad=GAP,
                )
            )
        return rows or [Text(_("Finished rounds will be listed here."), colour="muted", wrap=True)]

    def footer(self, view: Viewport) -> list[Node]:
        return [
            Button(
                _("Paste code"), lambda: self.stage.push(PasteCard(self.stage)), icon="copy", grow=1
            )
        ]

    def _review(self, past: PastRound) -> None:
        self.stage.push(ReviewScene(self.stage, past.line, past.level))


class PasteCard(EntryCard):
    name = "paste"
    limit = LONGEST_TEXT + 1  # So that a longer code is refused, and not cut short.

    def title(self) -> str:
        return _("Review a code")

    def placeholder(self) -> str:
        return _("Round code")

    def accept(self, text: str) -> None:
        line = read_code(text)
        if not line.end.result and set(line.positions) & set(live_positions(self.stage)):
            raise ValueError(_("That round is still being played. Finish it first."))
        self.close()
        self.stage.push(ReviewScene(self.stage, line, None))

    def content(self, view: Viewport) -> Node:
        paste = Button(_("Paste"), lambda: self.edit(read_clipboard()), icon="copy", grow=1)
        review = Button(_("Review"), self.submit, key="submit", tone="primary", grow=1)
        return Column(
            [self.entry(_("The columns played, such as 4453.")), Row([paste, review])], WIDE
        )
