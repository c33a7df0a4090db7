"""The play scene hands input to its table, and the table's events to its panels."""

from typing import Any

from game.input.actions import Action, Device
from game.language.i18n import _
from game.match.rewards import Rewarded
from game.match.table import Refused
from game.render.canvas import Canvas
from game.rules.events import Event, Rewound
from game.scenes.play.panel import Layout, Parts, PlayPanel
from game.scenes.play.table_scene import TableScene
from game.scenes.stage.spoken_game import SpokenGame
from game.text.refusals import refusal
from game.ui.metrics import Viewport
from game.ui.node import Node
from game.ui.skin import Skin, load_skin


class PlayScene(TableScene):
    @property
    def panels(self) -> list[PlayPanel]:
        return [view for view in self.views if isinstance(view, PlayPanel)]

    @property
    def layout(self) -> Layout:
        return next(view for view in self.views if isinstance(view, Layout))

    @property
    def skin(self) -> Skin:
        return load_skin(self.layout.skin) if self.layout.skin else self.theme

    def enter(self) -> None:
        self.table.listeners.append(self._on_event)
        for panel in self.panels:
            panel.enter()

    def leave(self) -> None:
        self.table.listeners.remove(self._on_event)
        self.table.close()
        for panel in self.panels:
            panel.leave()

    def act(self, action: Action) -> None:
        """With a pad each, the waiting player's does nothing but open the menu."""
        pads = self.stage.pads
        on_pad = self.stage.device is Device.PAD and action is not Action.MENU
        if on_pad and not self.table.may_use(pads.last_used, pads.pair):
            words = _("It is {side}’s turn, on the other pad")
            self.say(words.format(side=self.layout.name_of(self.table.state.turn)), is_refusal=True)
        else:
            super().act(action)

    def on_action(self, action: Action) -> bool:
        """Later panels lie over earlier ones, and so are asked first."""
        return any(view.on_action(action) for view in reversed(self.views))

    def on_right_click(self) -> None:
        self.layout.on_right_click()

    def on_language(self) -> None:
        self.say("")
        self.recast()
        super().on_language()
        if self.result.headline:
            self.result.reword(self.layout.headline(), self.layout.gains())

    def update(self, dt: float) -> None:
        super().update(dt)
        table = self.table
        was = (table.playing_out, bool(table.countdown))
        table.update(dt)
        if self.is_over and not self.result.headline:
            self.result.begin(self.layout.headline(), self.winner, self.layout.gains())
            for panel in self.panels:
                panel.on_result()
        if (table.playing_out, bool(table.countdown)) != was:
            self.stage.invalidate()

    def build(self, view: Viewport) -> Node:
        parts = Parts()
        for panel in self.panels:
            panel.fill(parts, view)
        if self.message:
            parts.say(self.message, "bad" if self.is_refusal else "ink")
        return self.layout.arrange(parts, view)

    def draw_background(self, canvas: Canvas) -> None:
        self.layout.draw_background(canvas)

    def describe(self) -> dict[str, Any]:
        return {key: value for panel in self.panels for key, value in panel.describe().items()}

    def title(self) -> str:
        return self.layout.title()

    def in_play(self) -> SpokenGame:
        return self.layout.spoken_game()

    def pointed_out(self) -> list[str]:
        return [words for panel in self.panels for words in panel.pointed_out()]

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Refused):
            self.say(refusal(event.error), is_refusal=True)
        elif not isinstance(event, Rewarded):
            self.say("")
        if isinstance(event, Rewound):
            self.result.clear()
            self.recast()
            for panel in self.panels:
                panel.enter()
        for panel in self.panels:
            panel.on_event(event)
        if isinstance(event, Refused) and self.table.is_gone:
            self.layout.on_gone()
