"""What the arena's modes share: the step buttons, the Menu button and the card behind it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.input.actions import ADD_STEP, Action
from game.language.i18n import _
from game.match.match import Match
from game.rules.commands import Add
from game.rules.fourdrop.position import Side
from game.rules.race.round import Race
from game.scenes.settings.card import SettingsCard
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.ui.content import Text
from game.ui.controls import Button, Callback
from game.ui.layout import Column, Row, grid
from game.ui.metrics import BOLD, GAP, STRONG, WIDE, Viewport
from game.ui.node import Node

LARGE = replace(BOLD, size=24)


def control_height(view: Viewport) -> float:
    return 44 if view.short else 56 if view.small else 68


def step_buttons(match: Match[Race], side: Side, view: Viewport) -> list[Node]:
    """A step that the rules bar just now is dimmed, and says why when it is pressed."""
    race, waits = match.state, match.awaits_input
    size = (44 if view.small else 92, control_height(view))
    button = partial(Button, style=STRONG if view.short else LARGE, size=size, pad=GAP, silent=True)
    return [
        button(
            f"+{step}",
            partial(match.play, Add(step)),
            id=f"+{step}",
            action=ADD_STEP[step],
            tone="pop" if step == race.course.once else "plain",
            enabled=waits and step in race.legal_steps,
            explains=waits,
            grow=view.small,
        )
        for step in race.course.steps_of(side)
    ]


def menu_button(open_menu: Callback, view: Viewport) -> Button:
    button = Button(_("Menu"), open_menu, id="menu", icon="menu", action=Action.BACK)
    return replace(button, icon_only=view.small)


class RaceMenuCard(Card):
    """Pressing one of `choices` closes the card first."""

    name = "race-menu"
    default_focus = "resume"

    def __init__(
        self, stage: Stage, note: Callable[[], str], choices: Callable[[], list[Button]]
    ) -> None:
        super().__init__(stage)
        self._note, self._choices = note, choices

    def title(self) -> str:
        return _("Paused")

    def content(self, view: Viewport) -> Node:
        others = [replace(each, on_press=partial(self._choose, each)) for each in self._choices()]
        others.append(Button(_("Settings"), self.opens(SettingsCard), id="settings", icon="gear"))
        resume = Button(_("Resume"), self.close, id="resume", tone="primary", grow=1)
        odd = [replace(others.pop(), grow=1)] if len(others) % 2 else []
        buttons = Column([Row([resume]), grid(others, 2), Row(odd) if odd else None])
        return Column([Text(self._note(), view.body, "muted", wrap=True), buttons], WIDE)

    def _choose(self, choice: Button) -> None:
        self.close()
        if choice.on_press:
            choice.on_press()
