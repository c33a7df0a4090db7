"""Finding the better move in a reviewed position. Nothing here is saved or paid."""

from typing import Any

from game.ai.levels import Level
from game.i18n import _
from game.input.actions import Action, Context
from game.match.goal import Phase
from game.match.retry import RetryGoal
from game.rules.board import Position
from game.scenes.board.view import describe_position
from game.scenes.scene import Scene, Stage
from game.scenes.study import panel
from game.scenes.study.board import Study, StudyBoard
from game.text.names import side_name
from game.text.review import retry_note
from game.text.status import round_status
from game.ui.controls import Button
from game.ui.metrics import Viewport
from game.ui.node import Node


class RetryScene(Scene):
    name = "retry"
    context = Context.FOUR_DROP

    def __init__(self, stage: Stage, study: Study, start: Position, level: Level) -> None:
        super().__init__(stage)
        self.goal = goal = RetryGoal(start, level, study.worker, study.rng)
        self.board = StudyBoard(self, lambda: goal.awaits_input, goal.pick)
        self.board.follow(goal.match)

    @property
    def pending(self) -> bool:
        return super().pending or self.goal.pending

    def leave(self) -> None:
        self.goal.close()

    def describe(self) -> dict[str, Any]:
        return describe_position(self.goal.match.state.position)

    def update(self, dt: float) -> None:
        super().update(dt)
        goal, was_judging = self.goal, self.goal.phase is Phase.JUDGING
        goal.match.gravity = self.board.gravity
        goal.update(dt)
        if was_judging and goal.phase is Phase.MET:
            self.stage.mixer.play("hint")
            self.stage.invalidate()
        elif was_judging and goal.phase is Phase.TO_MOVE:
            self.board.refuse()

    def build(self, view: Viewport) -> Node:
        goal, line = self.goal, self.goal.match.state.line
        task = _("Find the better move for {side}").format(side=side_name(line.start.turn))
        heading = round_status(goal.match).text if goal.phase is Phase.MET else task
        button = partial(Button, enabled=bool(line.moves), action=Action.RESTART)
        again = button(_("Start over"), goal.start_over, id="start over")
        parts = [panel.words(view, heading, *retry_note(goal)), panel.button_row(view, [again])]
        head = panel.header(view, _("Retry"), self.stage.pop)
        return panel.arrange(view, head, self.board.node(), parts)
