"""The History card, and the card that takes a pasted round."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.render.board import BoardGeometry, BoardPicture, discs_of, draw_board
from game.render.colour import CLEAR
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.typed_rounds import LONGEST_TEXT, read_round
from game.scenes.stage.card import ListCard
from game.scenes.stage.entry import EntryCard
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.scenes.study.races import RaceHistoryCard
from game.scenes.study.review import ReviewScene
from game.store.account import Account
from game.store.history import PastRound
from game.system.data import Record
from game.text.formats import moment_text
from game.text.matches import player_name, rules_name
from game.text.names import level_name, side_name
from game.ui.clipboard import read_clipboard
from game.ui.content import Text
from game.ui.controls import Button, CaptionedButton
from game.ui.layout import Column, Row
from game.ui.metrics import TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node

_ROW_HEIGHT = 64
_round_row = partial(CaptionedButton, size=(0, _ROW_HEIGHT), margins=(76, TIGHT), shorten=True)


class _Thumbnail(Record, frozen=True):
    position: Position
    symbols: bool

    def __call__(self, brush: Brush, body: Rect) -> None:
        room = Rect(body.left + brush.view.px(6), body.top, brush.view.px(62), body.height)
        board = BoardGeometry.fit(room, False, self.position.grid)
        picture = BoardPicture(list(discs_of(self.position)), symbols=self.symbols)
        draw_board(brush.canvas, picture, board, brush.skin["holes"], CLEAR, bloom=None)


def _describe(past: PastRound, profile_name: Callable[[str], str]) -> tuple[str, str]:
    winner, variant = past.winner, past.line.variant
    rival = past.level and level_name(past.level)
    if past.rival:
        rival = player_name(past.rival, variant, profile_name)
    if rival:
        words = {past.side: _("Won against {rival}"), past.side.other: _("Lost to {rival}")}
        title = (words[winner] if winner else _("Drew with {rival}")).format(rival=rival)
    else:
        title = _("2P: {side} won").format(side=side_name(winner)) if winner else _("2P: draw")
    date = ""
    with suppress(ValueError, OverflowError, OSError):
        date = moment_text(datetime.fromtimestamp(past.finished))
    if not variant.is_solved:
        return title, f"{date} · {rules_name(variant)}"
    return title, _("{date} · assisted").format(date=date) if past.assisted else date


class HistoryCard(ListCard):
    name = "history"
    default_focus = "round 0"
    row_height = _ROW_HEIGHT

    def __init__(self, stage: Stage, account: Account, study: Study) -> None:
        super().__init__(stage)
        self._history, self._names, self._study = account.history, account.profiles.name_of, study
        self._account, self._has_races = account, bool(account.history.races_with_friends(1))
        self._count = self._history.count()
        self._page: tuple[range, list[PastRound]] = (range(0), [])

    def title(self) -> str:
        return _("History")

    def row_count(self) -> int:
        return max(self._count, 1)

    def page_of_rows(self, shown: range) -> Sequence[Node]:
        if self._page[0] != shown:
            self._page = (shown, self._history.newest(len(shown), shown.start))
        rows, symbols = [], self.stage.settings.disc_symbols
        for index, past in enumerate(self._page[1]):
            title, date = _describe(past, self._names)
            draw = _Thumbnail(past.line.end, symbols)
            side = past.side if past.level or past.rival else None
            review = self.opens(ReviewScene, self._study, past.line, past.level, side)
            rows.append(_round_row(title, review, id=f"round {index}", caption=date, draw=draw))
        return rows or [Text(_("Finished rounds will be listed here."), colour="muted", wrap=True)]

    def footer(self, view: Viewport) -> list[Node]:
        paste = self.opens(PasteCard, self._study)
        races = Button(_("Races"), self.opens(RaceHistoryCard, self._account), id="races")
        buttons: list[Node] = [Button(_("Paste code"), paste, id="paste code", icon="copy", grow=1)]
        return buttons + [races] * self._has_races


class PasteCard(EntryCard):
    name = "paste"
    limit = LONGEST_TEXT + 1  # So that a longer code is refused, and not cut short.

    def __init__(self, stage: Stage, study: Study) -> None:
        super().__init__(stage)
        self._study = study

    def title(self) -> str:
        return _("Review a code")

    def placeholder(self) -> str:
        return _("Round code")

    def accept(self, text: str) -> None:
        line = read_round(text)
        self.close()
        self.stage.push(ReviewScene(self.stage, self._study, line, None))

    def content(self, view: Viewport) -> Node:
        entry = self.entry(_("Columns (4453), squares (d1 d2 e1 c1) or a solver’s link."))
        paste = Button(_("Paste"), self._paste, id="paste", icon="copy", grow=1)
        review = Button(_("Review"), self.submit, id="submit", tone="primary", grow=1)
        return Column([entry, Row([paste, review])], WIDE)

    def _paste(self) -> None:
        self.edit(read_clipboard())
