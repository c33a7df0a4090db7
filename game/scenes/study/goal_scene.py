"""What a lesson, a puzzle, Retry and Try moves share: a board on which a goal is played."""

from typing import Any, Generic, TypeVar

from game.input.actions import Context
from game.modes.study.goal import Goal
from game.render.board import BoardPicture
from game.rules.events import Event
from game.rules.fourdrop.round import Round
from game.scenes.board.duel_powers import DuelPowers
from game.scenes.board.result import ResultView
from game.scenes.board.view import describe_position
from game.scenes.stage.scene import Scene, Stage
from game.scenes.stage.spoken_game import SpokenGame
from game.scenes.study.board import StudyBoard
from game.ui.metrics import Viewport
from game.ui.node import Brush, Node

G = TypeVar("G", bound=Goal)


class GoalScene(Scene, Generic[G]):
    context = Context.FOUR_DROP

    def __init__(self, stage: Stage, goal: G) -> None:
        super().__init__(stage)
        self.board = StudyBoard(
            self, lambda: self.goal.awaits_input, lambda c: self.goal.pick(c), self.decorate
        )
        self.powers, self.result = DuelPowers(self, self.board, goal.table), ResultView(self)
        self.follow(goal)

    @property
    def state(self) -> Round:
        return self.goal.table.state

    @property
    def pending(self) -> bool:
        return super().pending or self.goal.pending

    def follow(self, goal: G) -> None:
        self.goal: G = goal
        self.powers.table, goal.table.gravity = goal.table, self.board.gravity
        self.result.clear()
        self.board.follow(goal.table)
        self.board.moves_count = not goal.plays_on
        goal.table.listeners.append(self.on_event)

    def update(self, dt: float) -> None:
        super().update(dt)
        goal, phase, awaited_input = self.goal, self.goal.phase, self.goal.awaits_input
        goal.table.gravity = self.board.gravity
        goal.update(dt)
        if (goal.phase, goal.awaits_input) != (phase, awaited_input):
            self.stage.invalidate()
        if goal.phase is not phase:
            self.on_phase()

    def leave(self) -> None:
        self.goal.close()

    def describe(self) -> dict[str, Any]:
        return describe_position(self.state.position)

    def in_play(self) -> SpokenGame:
        return SpokenGame(
            self.goal.table, self.board.accepts(), verdicts=self.board.spoken_verdicts
        )

    def on_right_click(self) -> None:
        self.powers.cancel()

    def banner(self, view: Viewport) -> Node | None:
        return self.result.banner(240, 34 if view.small else 52) if self.result.headline else None

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        """Add the scene's own marks to the board."""

    def on_event(self, event: Event) -> None:
        """Something has happened at the table."""

    def on_phase(self) -> None:
        """The goal has gone into another phase."""
