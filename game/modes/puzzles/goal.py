"""A puzzle's goal: it defends against right moves, refutes wrong ones, and pays for a solve."""

from functools import partial

from game.ai.coach import referee
from game.ai.coach.referee import Reply
from game.match.match import Step
from game.match.rewards import Reward, Rewarded, Rewards, rewarded
from game.modes.puzzles import library
from game.modes.puzzles.source import OfDay, PuzzleSource
from game.modes.study.goal import Goal, GoalPhase
from game.rules.commands import Buy, Pick
from game.rules.fourdrop.moves import Line, Move, Moved
from game.rules.fourdrop.puzzle import nudged_columns
from game.rules.fourdrop.round import Round
from game.system.jobs import Ticket
from game.system.worker import Worker


class PuzzleGoal(Goal):
    def __init__(self, source: PuzzleSource, worker: Worker) -> None:
        super().__init__(source.puzzle.position)
        self.puzzle = source.puzzle
        self.refutation: Reply | None = None  # Why the last try was wrong, if it was.
        self.reward: Rewarded | None = None
        self.shows_solution = False
        self._source, self._book, self._worker = source, source.book, worker
        self._reply: Ticket[Reply] | None = None
        self._next_move: Ticket[Move] | None = None
        # A move that was left without a verdict gets it now, before the stars can be settled.
        left = self._book.unjudged(self.puzzle) if self._book else None
        self._late_reply = self._ask_referee(left) if left else None
        self._arm()

    @property
    def awaits_input(self) -> bool:
        return super().awaits_input and not (self.shows_solution or self._late_reply)

    @property
    def pending(self) -> bool:
        return self.phase is not GoalPhase.MET and not self.awaits_input

    @property
    def nudged(self) -> Move | None:
        return self._next_move.answer if self._next_move else None

    @property
    def nudged_columns(self) -> list[int]:
        return nudged_columns(self.line.end, self.nudged) if self.nudged else []

    def nudge(self) -> None:
        if self.phase is GoalPhase.TO_MOVE and not self._next_move:
            self._source.settle(solved=False)
            if self._book:
                self._book.note_help(self.puzzle.id)
            job = partial(referee.next_move, self.puzzle, self.line)
            self._next_move = self._worker.submit(job, urgent=True)

    def show_solution(self) -> None:
        self.shows_solution = True
        self._note_verdict(was_right=False)
        self.nudge()

    def judge(self) -> None:
        self.close()
        self.refutation, self._reply = None, self._ask_referee(self.line)

    def take_back(self, moves: int) -> None:
        super().take_back(moves)
        self._arm()

    def update(self, dt: float) -> None:
        if self._late_reply and (late := self._late_reply.answer):
            self._note_verdict(late.was_right)
            self._late_reply = None
        super().update(dt)

    def go_on(self) -> None:
        if self.phase is GoalPhase.TO_MOVE and self.shows_solution:
            self.nudge()
            if self.nudged:
                self.table.play(Pick(self.nudged.column))
        elif self.phase is GoalPhase.JUDGING and self._reply and (reply := self._reply.answer):
            self._note_verdict(reply.was_right)
            self.refutation = None if reply.was_right else reply
            if referee.meets_aim(self.puzzle, self.line):
                self.phase = GoalPhase.MET
            else:
                self.answer(reply.moves, refutes=not reply.was_right)
        if not self._wait:
            super().go_on()

    def close(self) -> None:
        self._worker.cancel(self._reply)
        self._worker.cancel(self._next_move)
        self._worker.cancel(self._late_reply)
        self._reply = self._next_move = self._late_reply = None

    def _ask_referee(self, line: Line) -> Ticket[Reply]:
        return self._worker.submit(partial(referee.reply_to, self.puzzle, line), urgent=True)

    def _note_verdict(self, was_right: bool) -> None:
        if not was_right:
            self._source.settle(solved=False)
        if self._book:
            self._book.note_verdict(self.puzzle.id, was_right)

    def _arm(self) -> None:
        """A puzzle's power is used on its first move."""
        for power in [] if self.line.moves else self.puzzle.first_move.powers:
            self.table.submit(self.table.state.turn, Buy(power))

    def append(self, step: Step[Round], rewards: Rewards) -> None:
        """A move is saved before the player sees it, as a solve or as one still to be judged."""
        puzzle, book, moved = self.puzzle, self._book, step.events[0]
        by_player = self.phase is GoalPhase.TO_MOVE and not self.shows_solution
        if not by_player or not isinstance(moved, Moved):
            return
        if not referee.meets_aim(puzzle, step.after.state.line):
            if book:
                book.note_move(puzzle.id, step.after.state.line)
            return
        self._source.settle(solved=True)
        if not book:
            return
        if book.can_pay(puzzle.id):
            self.reward = rewarded(f"{book.profile} {puzzle.id}", Reward.PUZZLE, moved.cell)
            step.events.append(self.reward)
        day = origin.day if isinstance(origin := self._source.origin, OfDay) else None
        counts = day and library.counts_for_streak(book.solved_days(), day)
        book.note_solved(puzzle.id, self.reward, day if counts else None)
