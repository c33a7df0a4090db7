"""What is drawn and said of a puzzle's moves: why a try fails, and at the end the idea."""

from collections.abc import Callable
from functools import partial

from game.ai.coach.ideas import Idea, idea_of
from game.ai.coach.referee import Reply
from game.modes.puzzles.goal import PuzzleGoal
from game.modes.study.goal import GoalPhase
from game.render.board import BoardPicture
from game.render.easing import clamp
from game.rules.events import Event
from game.rules.fourdrop.moves import Line, Move, Moved
from game.scenes.puzzles.idea_picture import draw_idea, draw_refutation, mark_wrong_move
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.scenes.study.board import StudyBoard
from game.system.jobs import Ticket
from game.system.worker import Worker
from game.ui.metrics import BOLD
from game.ui.node import Brush

_FADE_SECONDS = 0.45
_HURRIED = 8  # Times the usual pace.


class Explanation(View):
    def __init__(
        self, scene: Scene, board: StudyBoard, worker: Worker, on_idea: Callable[[], None]
    ) -> None:
        self._board, self._worker, self._on_idea = board, worker, on_idea
        self._ticket: Ticket[Idea] | None = None
        scene.views.append(self)
        board.decorators.append(self._decorate)

    def follow(self, goal: PuzzleGoal, played: Move | None) -> None:
        """`played` is the move that the player made here in a round."""
        self.close()
        self._goal, self._played = goal, played
        self._tried = goal.line  # Up to the player's last move.
        self._age, self._is_hurried = 0.0, False
        self.idea: Idea | None = None
        self.refuted = goal.line  # The last wrong move, and its refutation.
        goal.table.listeners.append(self._on_event)

    @property
    def pending(self) -> bool:
        return self._goal.phase is GoalPhase.MET and self._age < _FADE_SECONDS

    @property
    def plays_out(self) -> bool:
        """Whether the player is only watching: a refutation, or the solution."""
        goal = self._goal
        return goal.phase is GoalPhase.REFUTING or (goal.shows_solution and goal.pending)

    @property
    def pace(self) -> float:
        return _HURRIED if self._is_hurried and self.plays_out else 1

    def note_refutation(self, reply: Reply) -> None:
        tried = self._tried
        self.refuted = Line(tried.positions[-2], (tried.moves[-1], *reply.moves))

    def on_press(self) -> None:
        self._is_hurried = self.plays_out

    def update(self, dt: float) -> None:
        goal = self._goal
        self._is_hurried &= self.plays_out
        if goal.phase is GoalPhase.MET and not self._ticket:
            job = partial(idea_of, goal.puzzle, goal.line, self._played)
            self._ticket = self._worker.submit(job, urgent=True)
        if self.idea:
            self._age += dt
        elif self._ticket and self._ticket.answer:
            self.idea = self._ticket.answer
            self._on_idea()

    def close(self) -> None:
        self._worker.cancel(self._ticket)
        self._ticket = None

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Moved) and self._goal.phase is GoalPhase.JUDGING:
            self._tried = self._goal.line

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        goal, idea, played = self._goal, self.idea, self._played
        if idea:
            draw_idea(picture, idea, brush.view.font(BOLD), clamp(self._age / _FADE_SECONDS))
            if played and played not in (*idea.instead, idea.line.moves[0]) and not self.pending:
                mark_wrong_move(picture, idea.line, played)
        elif goal.phase is GoalPhase.REFUTING:
            landed = goal.line.positions[-2 if self._board.until_landing else -1]
            draw_refutation(picture, self.refuted, landed)
        if idea or goal.refutation:
            self._board.number_columns(picture, brush)
