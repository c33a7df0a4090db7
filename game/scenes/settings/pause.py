"""Holds a round until the player is back."""

from functools import partial

from game.language.i18n import _
from game.scenes.settings.card import SettingsCard
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Row
from game.ui.metrics import WIDE, Viewport
from game.ui.node import Node


class PauseCard(Card):
    name = "pause"
    default_focus = "resume"

    def __init__(self, stage: Stage, pad_lost: bool = False) -> None:
        super().__init__(stage)
        self._pad_lost = pad_lost

    def title(self) -> str:
        return _("Paused")

    def content(self, view: Viewport) -> Node:
        others = [
            Button(_("Settings"), self.opens(SettingsCard), id="settings", icon="gear", grow=1),
            Button(_("Home"), partial(self.stage.open, "home"), id="home", icon="home", grow=1),
        ]
        resume = Button(_("Resume"), self.close, id="resume", tone="primary")
        lost = _("The gamepad was disconnected. Plug it in again, or go on without it.")
        reason = Text(lost, colour="muted", wrap=True) if self._pad_lost else None
        return Column([reason, Column([resume, Row(others)])], WIDE)


def pause_for_lost_pad(stage: Stage) -> None:
    stage.push(PauseCard(stage, pad_lost=True))
