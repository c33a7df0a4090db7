"""A lesson's two goals: the example that plays itself, and a task for the player."""

from collections.abc import Callable, Iterable

from game.ai.coach.tactics import winner_of
from game.match.match import Step
from game.match.rewards import Rewards
from game.modes.lessons.book import Task, Want
from game.modes.lessons.wrong_tries import WrongTry, wrong_try_of
from game.modes.study.goal import REPLY_DELAY, Goal, GoalPhase
from game.rules.fourdrop.moves import Line, Move, Moved
from game.rules.fourdrop.round import Round

_WRONG_TRIES_BEFORE_A_TIP = 2


class Example(Goal):
    """It plays the moves that it is given, for both sides."""

    is_met = True

    def play_out(self, moves: Iterable[Move]) -> None:
        self._wait = REPLY_DELAY
        self.answer(moves)


class TaskGoal(Goal):
    """It answers a right move from the task's solutions, and refutes a wrong one."""

    def __init__(self, task: Task, grant: Callable[[str], None]) -> None:
        super().__init__(task.start)
        self.task = task
        self.wrong_try: WrongTry | None = None  # Why the last try was wrong, if it was.
        self._grant = grant
        self._wrong_tries = 0

    @property
    def tip(self) -> Move | None:
        """The right move, for a player who is stuck."""
        if self._wrong_tries < _WRONG_TRIES_BEFORE_A_TIP or self.phase is not GoalPhase.TO_MOVE:
            return None
        solution = self._solution_after(self.line)
        return solution.moves[len(self.line.moves)] if solution else None

    def judge(self) -> None:
        line = self.line
        answers = self._answers_to(line)
        if answers is None:
            self.wrong_try = wrong_try_of(line.positions[-2], line.moves[-1], self.task.want)
            self._wrong_tries += 1
            self.answer(self.wrong_try.line.moves[1:], refutes=True)
        else:
            self.wrong_try, self._wrong_tries = None, 0
            self.answer(answers)

    def _solution_after(self, line: Line) -> Line | None:
        return next((s for s in self.task.solutions if s.first(len(line.moves)) == line), None)

    def _answers_to(self, line: Line) -> tuple[Move, ...] | None:
        """What is played for the player after this line, or None if its last move was wrong."""
        if winner_of(line.end) is line.start.turn:
            return ()
        if not (solution := self._solution_after(line)):
            return None
        rest = solution.moves[len(line.moves) :]
        if self.task.want is not Want.WIN:
            return rest
        return () if line.end.turn is line.start.turn else rest[:1]

    def append(self, step: Step[Round], rewards: Rewards) -> None:
        """The star is saved with the move that wins it."""
        line = step.after.state.line
        if self.phase is GoalPhase.TO_MOVE and isinstance(step.events[0], Moved):
            plays_on = self.task.want is Want.WIN and not line.end.winning_cells
            if not plays_on and self._answers_to(line) is not None:
                self._grant(self.task.award)
                self.is_met = True
