"""A lesson's two goals: the example that plays itself, and a task for the player."""

from collections.abc import Callable, Iterable

from game.match.match import Step
from game.match.rewards import Rewards
from game.modes.lessons.book import Task, Want
from game.modes.lessons.wrong_tries import WrongTry, slip_of
from game.modes.study.goal import Goal, GoalPhase, take_back
from game.rules.commands import Buy, Pick
from game.rules.fourdrop.moves import Line, Move, Moved
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round

_MOVE_DELAY = 0.35
_TAKE_BACK_DELAY = 1.8
_SLIPS_BEFORE_A_TIP = 2


class Example(Goal):
    """It plays the moves that it is given, for both sides."""

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.phase = GoalPhase.MET
        self._moves: list[Move] = []
        self._wait = 0.0

    @property
    def awaits_input(self) -> bool:
        return self.phase is GoalPhase.TO_MOVE and self.table.awaits_input

    def play_out(self, moves: Iterable[Move], phase: GoalPhase = GoalPhase.ANSWERING) -> None:
        self._moves += moves
        self.phase, self._wait = phase, _MOVE_DELAY

    def update(self, dt: float) -> None:
        table = self.table
        self._wait -= table.spare(dt)
        table.update(dt)
        if table.playing_out or self._wait > 0 or self.phase in (GoalPhase.TO_MOVE, GoalPhase.MET):
            return
        if not self._moves:
            self._go_on()
            return
        move = self._moves.pop(0)
        for power in move.powers:
            table.submit(table.state.turn, Buy(power))
        table.submit(table.state.turn, Pick(move.column))
        self._wait = _MOVE_DELAY if self._moves else 0.0

    def _go_on(self) -> None:
        self.phase = GoalPhase.MET


class TaskGoal(Example):
    """It answers a right move from the task's solutions, and refutes a wrong one."""

    def __init__(self, task: Task, grant: Callable[[str], None]) -> None:
        super().__init__(task.start)
        self.task, self.phase = task, GoalPhase.TO_MOVE
        self.slip: WrongTry | None = None  # Why the last try was wrong, if it was.
        self._grant = grant
        self._right_moves = self._slips = 0
        self._solved = self._lingered = False

    @property
    def tip(self) -> Move | None:
        """The right move, for a player who is stuck."""
        if self._slips < _SLIPS_BEFORE_A_TIP or self.phase is not GoalPhase.TO_MOVE:
            return None
        line = self.table.state.line
        solution = self._solution_after(line)
        return solution.moves[len(line.moves)] if solution else None

    def judge(self) -> None:
        line = self.table.state.line
        answers = self._answers_to(line)
        if answers is None:
            self.slip = slip_of(line.positions[-2], line.moves[-1], self.task.want)
            self._right_moves, self._slips = len(line.moves) - 1, self._slips + 1
            self.play_out(self.slip.line.moves[1:], GoalPhase.REFUTING)
        else:
            self.slip, self._slips = None, 0
            self.play_out(answers)

    def _solution_after(self, line: Line) -> Line | None:
        return next((s for s in self.task.solutions if s.first(len(line.moves)) == line), None)

    def _answers_to(self, line: Line) -> tuple[Move, ...] | None:
        """What is played for the player after this line, or None if its last move was wrong."""
        if line.end.winning_cells:
            return ()
        if not (solution := self._solution_after(line)):
            return None
        rest = solution.moves[len(line.moves) :]
        if self.task.want is not Want.WIN:
            return rest
        return () if line.end.turn is line.start.turn else rest[:1]

    def _go_on(self) -> None:
        if self.phase is not GoalPhase.REFUTING:
            self.phase = GoalPhase.MET if self._solved else GoalPhase.TO_MOVE
        elif not self._lingered:
            self._wait, self._lingered = _TAKE_BACK_DELAY, True
        else:
            self.phase, self._lingered = GoalPhase.TO_MOVE, False
            take_back(self.table, self._right_moves)

    def append(self, step: Step[Round], rewards: Rewards) -> None:
        """The star is saved with the move that wins it."""
        line = step.after.state.line
        if self.phase is GoalPhase.TO_MOVE and isinstance(step.events[0], Moved):
            plays_on = self.task.want is Want.WIN and not line.end.winning_cells
            if not plays_on and self._answers_to(line) is not None:
                self._grant(self.task.award)
                self._solved = True
