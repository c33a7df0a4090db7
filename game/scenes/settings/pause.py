"""The one card that holds a round until the player is back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from game.language.i18n import _
from game.scenes.settings.card import SettingsCard
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, FirstFit, Row, grid
from game.ui.metrics import WIDE, Viewport
from game.ui.node import Node


@dataclass
class PauseMenu:
    """What the card offers beside Resume and Settings."""

    name: str = "pause"  # For scripts.
    title: str = field(default_factory=lambda: _("Paused"))
    goals: Sequence[str] = ()
    note: str = ""
    choices: list[Button] = field(default_factory=list)


class PauseCard(Card):
    default_focus = "resume"

    def __init__(self, stage: Stage, menu: Callable[[], PauseMenu]) -> None:
        super().__init__(stage)
        self._menu, self.name = menu, menu().name

    def title(self) -> str:
        return self._menu().title

    def content(self, view: Viewport) -> Node:
        menu = self._menu()
        settings = Button(_("Settings"), self.opens(SettingsCard), id="settings", icon="gear")
        others = [*menu.choices, settings]
        odd = Row([replace(others.pop(), grow=1)]) if len(others) % 2 else None
        resume = Button(_("Resume"), self.close, id="resume", tone="primary", grow=1)
        lines = menu.goals if view.narrow or not menu.goals else [" · ".join(menu.goals)]
        goals = [Text(line, view.bold, "yellow", wrap=True) for line in lines]
        note = Text(menu.note, view.body, "muted", wrap=True)
        words = Column([Column(goals, 0) if goals else None, note]) if menu.note else None
        choices = FirstFit([grid(others, 2), grid(others, 1)])
        return Column([words, Column([Row([resume]), choices, odd])], WIDE)


def home_button(stage: Stage) -> Button:
    return Button(_("Home"), partial(stage.open, "home"), id="home", icon="home")


def pause_for_lost_pad(stage: Stage) -> None:
    def menu() -> PauseMenu:
        lost = _("The gamepad was disconnected. Plug it in again, or go on without it.")
        return PauseMenu(note=lost, choices=[home_button(stage)])

    stage.push(PauseCard(stage, menu))
