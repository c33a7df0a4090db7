"""The card behind a match's one button."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.language.i18n import _
from game.scenes.settings.card import SettingsCard
from game.scenes.stage.card import Card
from game.scenes.stage.confirm import ConfirmCard, resigning
from game.scenes.stage.scene import Stage
from game.ui.content import Text
from game.ui.controls import Button, Callback
from game.ui.layout import Column, Row, grid
from game.ui.metrics import WIDE, Viewport
from game.ui.node import Node


class Choices(NamedTuple):
    """None where a choice does not apply."""

    resign: Callback | None
    explain: Callback | None
    leave: Callback


class MatchMenuCard(Card):
    name = "match-menu"
    default_focus = "resume"

    def __init__(
        self,
        stage: Stage,
        resigner: Callable[[], str],
        choices: Choices,
        goals: Callable[[], list[str]],
    ) -> None:
        super().__init__(stage)
        self._resigner, self._choices, self._goals = resigner, choices, goals

    def title(self) -> str:
        return _("Paused")

    def note(self) -> str:
        return _("Every move is saved, so you can leave and come back.")

    def content(self, view: Viewport) -> Node:
        resign, explain, leave = self._choices
        ask = resign and partial(self._ask, resign)
        teach = explain and partial(self._close_and, explain)
        others = [
            Button(_("Resign"), ask, id="resign", tone="danger", enabled=bool(resign)),
            Button(_("Leave"), leave, id="leave", icon="left"),
            Button(_("Settings"), self.opens(SettingsCard), id="settings", icon="gear"),
            Button(_("How to play"), teach, id="rules", icon="help", enabled=bool(explain), pad=6),
        ]
        resume = Button(_("Resume"), self.close, id="resume", tone="primary", grow=1)
        listed = " · ".join(self._goals())
        goals = Text(listed, view.bold, "yellow", wrap=True) if listed else None
        words = Column([goals, Text(self.note(), view.body, "muted", wrap=True)])
        return Column([words, Column([Row([resume]), grid(others, 2)])], WIDE)

    def _ask(self, resign: Callback) -> None:
        give_up = partial(self._close_and, resign)
        self.stage.push(ConfirmCard(self.stage, lambda: resigning(self._resigner()), give_up))

    def _close_and(self, then: Callback) -> None:
        self.close()
        then()
