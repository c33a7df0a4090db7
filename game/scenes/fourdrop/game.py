"""Four Drop's main scene."""

from typing import Any

from game.ai import bots
from game.ai.levels import Level
from game.i18n import _
from game.input.actions import Action
from game.play.events import Event, Moved
from game.play.round import Bot, Round
from game.rules.moves import Line, Move
from game.scenes.fourdrop.board_scene import BoardNode, BoardScene, describe_position
from game.scenes.fourdrop.menu import MenuCard
from game.scenes.fourdrop.sign_in import SignInCard
from game.scenes.fourdrop.top_bar import side_bar, top_bar
from game.scenes.stage import Stage
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row
from game.ui.metrics import GAP, TIGHT, WIDE, Viewport
from game.ui.node import Node


class FourDropScene(BoardScene):
    name = "four-drop"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.level = Level.NORMAL
        self.round = Round(Line(), Bot(self.level), stage.thinker, stage.play_rng)

    def enter(self) -> None:
        self.stage.push(SignInCard(self.stage, self.open_menu))

    def leave(self) -> None:
        self.round.stop_thinking()

    @property
    def accepts_moves(self) -> bool:
        return not self.round.lock

    @property
    def pending(self) -> bool:
        return super().pending or self.round.pending

    def open_menu(self) -> None:
        self.stage.pop_to(self)
        self.stage.push(MenuCard(self))

    def start(self, two_players: bool) -> None:
        self.round.stop_thinking()
        bot = None if two_players else Bot(self.level)
        self.round = Round(Line(), bot, self.stage.thinker, self.stage.play_rng)
        self.animator.spill(self.round.position)

    def reset(self) -> None:
        self.start(two_players=not self.round.bot)

    def switch_mode(self) -> None:
        self.start(two_players=bool(self.round.bot))

    def next_level(self) -> None:
        self.level = bots.LEVELS[(bots.LEVELS.index(self.level) + 1) % len(bots.LEVELS)]
        self.round.set_level(self.level)

    def pick_column(self, column: int) -> None:
        self._show(self.round.play(Move(column)))

    def on_action(self, action: Action) -> bool:
        if action is Action.BACK:
            self.open_menu()
            return True
        return super().on_action(action)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._show(self.round.update(dt), by_bot=True)

    def build(self, view: Viewport) -> Node:
        again = Button(_("Play Again"), self.reset, tone="primary", icon="reset")
        board = BoardNode(self, again if self.round.position.result else None)
        if view.short:
            return Box(Row([Box(side_bar(self, view), width=148), board], align=None), (GAP, TIGHT))
        margin = (GAP, GAP) if view.narrow else (WIDE, 12)
        return Box(Column([top_bar(self, view), board], TIGHT), margin)

    def describe(self) -> dict[str, Any]:
        return describe_position(self.round.position)

    def _show(self, events: list[Event], by_bot: bool = False) -> None:
        for event in events:
            self.stage.invalidate()
            if isinstance(event, Moved):
                self.animate(event, by_bot)
            else:
                self.refuse()
                self.stage.toast.show(event.reason)
