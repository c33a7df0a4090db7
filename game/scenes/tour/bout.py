"""A match against one of the Tour's opponents, for stars."""

from dataclasses import replace

from game.language.i18n import _
from game.match.series import Series
from game.modes.tour.cast import floor_of
from game.modes.tour.stars import PLAYER
from game.scenes.match.game import MatchScene
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.scenes.tour.goals import goal_rows
from game.store.account import Account
from game.store.awards import LAST_PLAYED, TOUR
from game.text.tour import star_texts
from game.ui.controls import Button
from game.ui.layout import Box, Column
from game.ui.metrics import GAP, TIGHT, Viewport
from game.ui.node import Node

LOSSES_BEFORE_A_TIP = 2


class BoutScene(MatchScene):
    name = "bout"

    def __init__(self, stage: Stage, account: Account, study: Study, series: Series) -> None:
        super().__init__(stage, account, study, series)
        assert series.terms.opponent
        self._awards = account.awards.held()
        self._opponent = series.terms.opponent
        self.music = floor_of(self._opponent).music

    def goal_list(self, view: Viewport, wide: bool) -> Node:
        rows = goal_rows(view, self._opponent, self._awards, self.table.series, spoken=wide)
        if wide:
            return Box(Column(rows, TIGHT), (0, GAP))
        return Box(Column(rows[1:], 0), anchor=(0.5, 0.5))  # The first goes without saying.

    def goals(self) -> list[str]:
        return star_texts(self._opponent)

    def next_steps(self) -> list[Button]:
        again, review, leave = super().next_steps()
        if self.table.series.winner is PLAYER:
            return [replace(leave, label=_("Continue")), review, replace(again, action=None)]
        return [again, replace(review, tone="hint") if self._offers_tip else review, leave]

    def announce_result(self) -> None:
        super().announce_result()
        if self.table.series.winner:
            self.stage.choose(LAST_PLAYED, TOUR)
        self._awards |= {*self.table.spoils.awards}
        if self._offers_tip:
            words = _("{tip} The review shows where it went.").format(tip=_(self._opponent.tip))
            self.talk.say(words, stays=True)

    @property
    def _offers_tip(self) -> bool:
        return self.table.series.winner is PLAYER.other and self.record[1] >= LOSSES_BEFORE_A_TIP
