"""A puzzle's goal: it defends against right moves, refutes wrong ones, and pays for a solve."""

from functools import partial

from game.ai.coach import referee
from game.ai.coach.referee import Reply
from game.match.match import Step
from game.match.rewards import Reward, Rewarded, Rewards, rewarded
from game.modes.puzzles import library
from game.modes.puzzles.source import OfDay, PuzzleSource, Rated
from game.modes.study.goal import Goal, GoalPhase
from game.rules.commands import Buy, Pick
from game.rules.fourdrop.moves import Line, Move, Moved
from game.rules.fourdrop.puzzle import nudged_columns
from game.rules.fourdrop.round import Round
from game.rules.power import Power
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
        self._hint: Ticket[Line] | None = None
        self._is_hint_shown = False
        # A move that was left without a verdict gets it now, before the stars can be settled.
        left = self._book.unjudged(self.puzzle) if self._book else None
        self._late_reply = self._ask_referee(left) if left else None
        self._arm_given_power()

    @property
    def awaits_input(self) -> bool:
        return super().awaits_input and not (self.shows_solution or self._late_reply)

    @property
    def pending(self) -> bool:
        return self.phase is not GoalPhase.MET and not self.awaits_input

    @property
    def nudged(self) -> Move | None:
        return self._hint.answer.moves[-1] if self._hint and self._hint.answer else None

    @property
    def nudged_columns(self) -> list[int]:
        return nudged_columns(self.line.end, self.nudged) if self.nudged else []

    def nudge(self) -> None:
        if self.phase is GoalPhase.TO_MOVE and not self._hint:
            self._source.settle(solved=False)
            if self._book:
                self._book.note_help(self.puzzle.id)
            job = partial(referee.hinted, self.puzzle, self.line)
            self._hint, self._is_hint_shown = self._worker.submit(job, urgent=True), False

    def show_solution(self) -> None:
        self.shows_solution = True
        self._note_verdict(was_right=False)
        self.nudge()

    def judge(self) -> None:
        """A turn of two drops is judged whole, and taken back whole."""
        self.close()
        self.refutation, line = None, self.line
        if line.end.second_drop:
            self.phase = GoalPhase.TO_MOVE
            return
        if self._right_moves and line.positions[-2].second_drop:
            self._right_moves -= 1
        self._reply = self._ask_referee(line)

    def take_back(self, moves: int) -> None:
        super().take_back(moves)
        self._arm_given_power()

    def update(self, dt: float) -> None:
        if self._late_reply and (late := self._late_reply.answer):
            self._note_verdict(late.was_right)
            self._late_reply = None
        if self._hint and self._hint.answer and not self._is_hint_shown:
            self._show_hint(self._hint.answer)
        super().update(dt)

    def go_on(self) -> None:
        if self.phase is GoalPhase.TO_MOVE and self.shows_solution:
            self.nudge()
            if self.nudged and self._is_hint_shown:
                self._arm(self.nudged.powers)
                self.table.play(Pick(self.nudged.column))
        elif self.phase is GoalPhase.JUDGING and self._reply and (reply := self._reply.answer):
            self._note_verdict(reply.was_right)
            self.refutation = None if reply.was_right else reply
            self.is_met = reply.solves
            is_saved = self.shows_solution or referee.meets_aim(self.puzzle, self.line)
            if reply.solves and not is_saved:
                for event in self._note_solved(Moved.of(self.line, len(self.line.moves) - 1)):
                    self.table.announce(event)
            if reply.solves and not reply.moves:
                self.phase = GoalPhase.MET
            else:
                self.answer(reply.moves, refutes=not reply.was_right)
        if not self._wait:
            super().go_on()

    def close(self) -> None:
        self._worker.cancel(self._reply)
        self._worker.cancel(self._hint)
        self._worker.cancel(self._late_reply)
        self._reply = self._hint = self._late_reply = None

    def _ask_referee(self, line: Line) -> Ticket[Reply]:
        return self._worker.submit(partial(referee.reply_to, self.puzzle, line), urgent=True)

    def _note_verdict(self, was_right: bool) -> None:
        if not was_right:
            self._source.settle(solved=False)
        if self._book:
            self._book.note_verdict(self.puzzle.id, was_right)

    def _show_hint(self, hinted: Line) -> None:
        """A first drop that leads nowhere is taken back, and the right power is picked up."""
        self._is_hint_shown = True
        if len(hinted.moves) <= len(self.line.moves):
            self.take_back(len(hinted.moves) - 1)
        self._arm(hinted.moves[-1].powers)

    def _arm_given_power(self) -> None:
        """With no purse to buy it from, a puzzle's power is given for its first move."""
        if self.line.variant.paid_in_tokens and not self.line.moves:
            self._arm(self.puzzle.first_move.powers)

    def _arm(self, powers: list[Power]) -> None:
        side = self.line.end.turn
        if self.table.state.powers(side) != powers:
            self.table.cancel_armed()
            for power in powers:
                self.table.submit(side, Buy(power))

    def append(self, step: Step[Round], rewards: Rewards) -> None:
        """A turn is saved before the player sees it, as a solve or as one still to be judged."""
        line, moved = step.after.state.line, step.events[0]
        by_player = self.phase is GoalPhase.TO_MOVE and not self.shows_solution
        if not by_player or not isinstance(moved, Moved) or line.end.second_drop:
            return
        if referee.meets_aim(self.puzzle, line):
            step.events.extend(self._note_solved(moved))
        elif self._book:
            self._book.note_move(self.puzzle.id, line, isinstance(self._source.origin, Rated))

    def _note_solved(self, moved: Moved) -> list[Rewarded]:
        """It gives any reward, which is still to be announced."""
        puzzle, book = self.puzzle, self._book
        self._source.settle(solved=True)
        if not book:
            return []
        if book.can_pay(puzzle.id):
            self.reward = rewarded(f"{book.profile} {puzzle.id}", Reward.PUZZLE, moved.cell)
        day = origin.day if isinstance(origin := self._source.origin, OfDay) else None
        counts = day and library.counts_for_streak(book.solved_days(), day)
        book.note_solved(puzzle.id, self.reward, day if counts else None)
        return [self.reward] if self.reward else []
