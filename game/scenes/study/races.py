"""The races that were run against friends on the network, and the review of one."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Rect

from game.language.i18n import _
from game.modes.race.debrief import mistakes
from game.render.board import DISC_COLOURS
from game.render.colour import WHITE, hex_colour
from game.rules.race.course import LOSING_TOTAL
from game.rules.race.round import Race, is_safe
from game.rules.side import Side
from game.scenes.stage.card import Card, ListCard
from game.scenes.stage.scene import Stage
from game.scenes.study.no_rounds import no_rounds
from game.store.account import Account
from game.text.matches import ending_text
from game.text.names import shown_player
from game.text.race import rivals_status
from game.ui.content import Picture, Text
from game.ui.controls import CaptionedButton
from game.ui.layout import Column, Row
from game.ui.metrics import GAP, SMALL, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node
from game.ui.pager import Pager

_INKS = {Side.RED: WHITE, Side.YELLOW: hex_colour("#3a2500")}
_TILES_IN_A_ROW, _ROW_HEIGHT = 11, 42
_LIST_ROW = 50


def _draw_star(brush: Brush, body: Rect) -> None:
    centre = (body.left + brush.view.px(22), body.centery)
    brush.canvas.icon("star", brush.view.px(20), centre, brush.skin["ink"])


class RaceHistoryCard(ListCard):
    name = "race-history"
    default_focus = "race 0"
    row_height = _LIST_ROW

    def __init__(self, stage: Stage, account: Account) -> None:
        super().__init__(stage)
        self._races = account.history.races_with_friends()
        self._own_name = shown_player(account.profile.name)

    def title(self) -> str:
        return _("Races with friends")

    def width(self, view: Viewport) -> float:
        return super().width(view) if self.row_count() else 440

    def content(self, view: Viewport) -> Node:
        return super().content(view) if self.row_count() else no_rounds(view, self.footer(view))

    def row_count(self) -> int:
        return len(self._races)

    def page_of_rows(self, shown: range) -> Sequence[Node]:
        rows, row = (
            [],
            partial(CaptionedButton, size=(0, _LIST_ROW), margins=(42, GAP), shorten=True),
        )
        for index, past in enumerate(self._races[shown.start : shown.stop]):
            won = past.race.winner is past.side
            words = _("Won against {rival}") if won else _("Lost to {rival}")
            outcome = past.race.outcome
            words = words if outcome else _("Unfinished against {rival}")
            ending = ending_text(outcome.reason if outcome else None, past.match_end, past.side)
            names = {past.side: self._own_name, past.side.other: past.rival}
            label = words.format(rival=past.rival)
            review = self.opens(RaceReviewCard, past.race, names)
            draw = _draw_star if won else lambda _brush, _body: None
            rows.append(row(label, review, id=f"race {index}", caption=ending, draw=draw))
        return rows


class RaceReviewCard(Card):
    name = "race-review"

    def __init__(self, stage: Stage, race: Race, names: dict[Side, str]) -> None:
        super().__init__(stage)
        self._race, self._names, self._pager = race, names, Pager()

    def title(self) -> str:
        return _("Review")

    def width(self, view: Viewport) -> float:
        return 620

    def content(self, view: Viewport) -> Node:
        words = _("At {start}, {name} played +{played}; +{better} wins.")
        said = [
            words.format(
                start=at.total, name=self._names[at.turn], played=step, better=-at.total % 4
            )
            for at, step in mistakes(self._race)
        ] or [_("No move gave a won race away.")]
        shown = self._pager.shown(len(said), 2 if view.short else 4)
        lines = Column([Text(said[index], view.body, wrap=True) for index in shown], TIGHT, grow=1)
        pages = self._pager.controls()
        status = rivals_status(self._race, self._names)
        rows = [
            Text(status, view.bold if view.small else STRONG, wrap=True),
            Picture(self._draw_tiles, (0, 2 * _ROW_HEIGHT)),
            Text(_("Land on 4, 8, 12, 16 and 20 to win."), SMALL, "good", wrap=True),
            Row([lines, pages]) if view.short else Column([Row([lines]), pages]),
        ]
        return Column(rows, TIGHT if view.small else WIDE)

    def _draw_tiles(self, brush: Brush, rect: Rect) -> None:
        """A tile has the colour of whoever took it, filled if they landed. Safe ones have a dot."""
        canvas, px, font = brush.canvas, brush.view.px, brush.view.font(SMALL_BOLD)
        takers = {at.total + n + 1: at.turn for at, step in self._race.moves for n in range(step)}
        pitch, landings = rect.width / _TILES_IN_A_ROW, self._race.totals
        for total in range(1, LOSING_TOTAL + 1):
            row, column = divmod(total - 1, _TILES_IN_A_ROW)
            left, top = rect.left + column * pitch, rect.top + row * px(_ROW_HEIGHT)
            tile, side = FRect(left, top, pitch - px(3), px(_ROW_HEIGHT - 12)), takers.get(total)
            if side and total in landings:
                canvas.box(tile, px(7), *DISC_COLOURS[side][:2])
                canvas.text(str(total), font, tile.center, _INKS[side])
            else:
                edge = DISC_COLOURS[side][0] if side else brush.skin["line"]
                canvas.box(tile, px(7), brush.skin["well"], border=edge, border_width=px(1.5))
                canvas.text(str(total), font, tile.center, brush.skin["muted"])
            if is_safe(total):
                canvas.circle((tile.centerx, tile.bottom + px(6)), px(3), brush.skin["good"])
