"""The end of a run, cleared or lost."""

from collections.abc import Callable

from game.input.actions import Action
from game.language.i18n import _
from game.modes.after_hours.run import Run
from game.render.room import Light
from game.scenes.after_hours.ambience import MUSIC, room_of
from game.scenes.parlor.room import ParlorScene
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.ui.controls import Button
from game.ui.layout import Row
from game.ui.metrics import Viewport
from game.ui.node import Node


class SummaryScene(ParlorScene):
    name = "run summary"
    music = MUSIC

    def __init__(
        self, stage: Stage, account: Account, study: Study, run: Run, new_run: Callable[[], object]
    ) -> None:
        """The run is over, and in the save. `new_run` is called once this scene has left."""
        super().__init__(stage)
        self.setting, self._new_run = room_of(run), new_run

    def build(self, view: Viewport) -> Node:
        back = Button(_("Back"), self.stage.pop, id="back", action=Action.BACK)
        return Row([back, Button(_("New run"), self._start_again, id="new run")])

    def lights(self) -> list[Light]:
        return []

    def counter_top(self) -> float:
        return self.screen.view.size[1] * 0.85

    def _start_again(self) -> None:
        self.stage.pop()
        self._new_run()
