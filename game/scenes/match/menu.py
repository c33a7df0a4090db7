"""The card behind a match's one button."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.scenes.card import Card, ConfirmCard
from game.scenes.scene import Stage
from game.scenes.settings import SettingsCard
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Row, grid
from game.ui.metrics import WIDE, Viewport
from game.ui.node import Node

Choice = Callable[[], object]


class MatchMenuCard(Card):
    name = "match-menu"
    default_focus = "resume"

    def __init__(
        self,
        stage: Stage,
        resigner: str,
        resign: Choice | None,
        explain: Choice | None,
        leave: Choice,
    ) -> None:
        super().__init__(stage)
        self._resigner, self._resign, self._explain, self._leave = resigner, resign, explain, leave

    def title(self) -> str:
        return _("Paused")

    def content(self, view: Viewport) -> Node:
        explain = self._explain and partial(self._close_and, self._explain)
        others = [
            Button(_("Resign"), self._ask, id="resign", tone="danger", enabled=bool(self._resign)),
            Button(_("Leave"), self._leave, id="leave", icon="left"),
            Button(_("Settings"), self.opens(SettingsCard), id="settings", icon="gear"),
            Button(
                _("How to play"), explain, id="rules", icon="help", enabled=bool(explain), pad=6
            ),
        ]
        resume = Button(_("Resume"), self.close, id="resume", tone="primary", grow=1)
        note = Text(
            _("A match is saved at every move, so you can leave and come back."),
            view.body,
            "muted",
            wrap=True,
        )
        return Column([note, Column([Row([resume]), grid(others, 2)])], WIDE)

    def _ask(self) -> None:
        assert self._resign
        details = _("{name} loses this round.").format(name=self._resigner)
        resign = partial(self._close_and, self._resign)
        self.stage.push(ConfirmCard(self.stage, _("Resign?"), details, _("Yes, resign"), resign))

    def _close_and(self, then: Choice) -> None:
        self.close()
        then()
