"""The History card, and the card that takes a pasted round."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.render.canvas import square
from game.render.faces import Mood, face
from game.render.sign import Pose, draw_sign
from game.rules.fourdrop.notation import is_set_up
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.typed_rounds import LONGEST_TEXT, read_round
from game.rules.outcome import Outcome
from game.scenes.stage.card import ListCard
from game.scenes.stage.entry import EntryCard
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.scenes.study.no_rounds import no_rounds
from game.scenes.study.past_rounds import game_name, rival_face, rival_name
from game.scenes.study.races import RaceHistoryCard
from game.scenes.study.review import ReviewScene
from game.scenes.study.thumbnail import draw_thumbnail
from game.store.account import Account
from game.store.history import PastRound
from game.system.data import Record
from game.text.formats import moment_text
from game.text.house_rules import clock_name, dotted, handicap_name
from game.text.matches import ending_text
from game.text.names import side_name
from game.ui.clipboard import read_clipboard
from game.ui.controls import Button, CaptionedButton
from game.ui.layout import Column, Row
from game.ui.metrics import WIDE, Viewport
from game.ui.node import Brush, Node

_ROW_HEIGHT = 80
_FACE, _BOARD = 62, 70  # The margins in which they stand.
_round_row = partial(
    CaptionedButton, size=(0, _ROW_HEIGHT), margins=(_FACE, _BOARD), shorten=True, caption_lines=3
)


class _RowPicture(Record, frozen=True):
    """The rival's sign, in the mood that the round left it in, and the final board."""

    slot: int
    face: str
    mood: Mood
    position: Position
    symbols: bool

    def __call__(self, brush: Brush, body: Rect) -> None:
        canvas, px = brush.canvas, brush.view.px
        spot = square((body.left + px(_FACE / 2), body.centery), px(23))
        draw_sign(canvas, face(self.face), spot, Pose(self.mood, gaze=1), f"row {self.slot}")
        room = Rect(body.right - px(_BOARD - 2), body.top, px(_BOARD - 10), body.height)
        draw_thumbnail(canvas, self.position, room, self.symbols)


def _describe(past: PastRound, profile_name: Callable[[str], str]) -> tuple[str, str]:
    winner, rival = past.winner, rival_name(past, profile_name)
    if rival and past.is_unfinished:
        title = _("Unfinished against {rival}").format(rival=rival)
    elif rival:
        words = {past.side: _("Won against {rival}"), past.side.other: _("Lost to {rival}")}
        title = (words[winner] if winner else _("Drew with {rival}")).format(rival=rival)
    else:
        title = _("2P: {side} won").format(side=side_name(winner)) if winner else _("2P: draw")
    date = ""
    with suppress(ValueError, OverflowError, OSError):
        date = moment_text(datetime.fromtimestamp(past.finished))
    if past.assisted:
        date = _("{date} · assisted").format(date=date)
    handicap = past.handicap and _("handicap: {name}").format(name=handicap_name(past.handicap))
    # Translators: said of a round in History that began at a position from the editor.
    set_up = _("set up") if is_set_up(past.line.start) else ""
    clock, ending = (
        past.clock and clock_name(past.clock),
        ending_text(past.ending, past.match_end, past.side),
    )
    return title, dotted(date, clock, game_name(past), set_up, ending, handicap)


class HistoryCard(ListCard):
    name = "history"
    tube = "violet"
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

    def width(self, view: Viewport) -> float:
        if not self._count:
            return 440
        return super().width(view) if view.small else 860 if view.width >= 620 else 480

    def content(self, view: Viewport) -> Node:
        return super().content(view) if self.row_count() else no_rounds(view, self.footer(view))

    def row_count(self) -> int:
        return self._count

    def page_of_rows(self, shown: range) -> Sequence[Node]:
        if self._page[0] != shown:
            self._page = (shown, self._history.newest(len(shown), shown.start))
        rows, symbols = [], self.stage.settings.disc_symbols
        for index, past in enumerate(self._page[1]):
            title, date = _describe(past, self._names)
            side = past.side if past.level or past.rival else None
            mood, colour = Mood.CALM, "muted"
            if side and past.winner:
                mood, colour = (Mood.SULK, "good") if past.winner is side else (Mood.GLOAT, "bad")
            rival = rival_face(past, self._account)
            draw = _RowPicture(index, rival, mood, past.line.end, symbols)
            outcome = Outcome(past.winner, past.ending) if past.ending else None
            review = self.opens(ReviewScene, self._study, past.line, past.level, side, outcome)
            row = _round_row(title, review, id=f"round {index}", caption=date, draw=draw)
            rows.append(replace(row, caption_colour=colour))
        return rows

    def footer(self, view: Viewport) -> list[Node]:
        paste = self.opens(PasteCard, self._study)
        races = Button(_("Races"), self.opens(RaceHistoryCard, self._account), id="races")
        buttons: list[Node] = [Button(_("Paste code"), paste, id="paste code", icon="copy", grow=1)]
        return buttons + [races] * self._has_races


class PasteCard(EntryCard):
    name = "paste"
    tube = "violet"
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
        entry = self.entry(_("Columns (4453), squares (d1 d2 e1 c1), a link or a drawn board."))
        paste = Button(_("Paste"), self._paste, id="paste", icon="copy", grow=1)
        review = Button(_("Review"), self.submit, id="submit", tone="primary", grow=1)
        return Column([entry, Row([paste, review])], WIDE)

    def _paste(self) -> None:
        self.edit(read_clipboard())
