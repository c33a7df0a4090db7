"""Retry's goal: find a move with no error, and then play on against a bot."""

from functools import partial
from random import Random

from game.ai.bots.levels import Level
from game.ai.coach import grading
from game.ai.coach.grading import Ruling, Swing
from game.ai.coach.mistakes import Mistake, mistakes_in
from game.ai.exact.solver import LOSS, Verdict
from game.match.seats import Bot, Seat
from game.modes.study.goal import Goal, GoalPhase
from game.rules.fourdrop.moves import Move
from game.rules.fourdrop.position import Position
from game.system.jobs import Ticket
from game.system.worker import Worker

_TAKE_BACK_SECONDS = 0.7


class RetryGoal(Goal):
    plays_on = True

    def __init__(self, position: Position, level: Level, worker: Worker, rng: Random) -> None:
        super().__init__(position)
        self.tried: Verdict | None = None  # The verdict on the player's last try.
        self.refuted: tuple[Move, Ruling] | None = None  # That try, if it was taken back, and why.
        self.is_lost = False  # Whether every move is proven to lose.
        self._seen: Ticket[list[Mistake | None]] | None = None
        self._worker, self._opponent = worker, position.turn.other
        self._bot = Bot(level.value, worker, rng)
        self._verdicts = worker.submit(partial(grading.move_verdicts, position), urgent=True)
        self._since_landing = 0.0

    def judge(self) -> None:
        self._since_landing, self.tried, self.refuted = 0.0, None, None
        self._worker.cancel(self._seen)
        self._seen = self._worker.submit(partial(mistakes_in, self.line), urgent=True)

    def start_over(self) -> None:
        self.take_back(0)
        self.table.seats[self._opponent], self.phase, self.tried = Seat(), GoalPhase.TO_MOVE, None
        self.refuted = None

    def update(self, dt: float) -> None:
        table = self.table
        table.update(dt)
        self._since_landing += 0.0 if table.playing_out else dt
        verdicts, seen = self._verdicts.answer, self._seen and self._seen.answer
        if self.phase is not GoalPhase.JUDGING or not verdicts or not seen:
            return
        tried = verdicts[move := table.state.line.moves[0]]
        best = max(verdicts.values(), key=lambda verdict: verdict.likely)
        self.is_lost = all(verdict.outcome == LOSS for verdict in verdicts.values())
        after = best if tried == Verdict() else tried  # What is unknown is not held against it.
        swing = Swing(self._opponent.other, best.likely, after.likely, best.proven and tried.proven)
        ruling = Ruling.of(swing, seen[0])
        if not ruling.mistake:
            table.seats[self._opponent], self.phase, self.tried = self._bot, GoalPhase.MET, tried
        elif self._since_landing > _TAKE_BACK_SECONDS:
            self.start_over()
            self.tried, self.refuted = tried, (move, ruling)

    def close(self) -> None:
        super().close()
        self._worker.cancel(self._verdicts)
        self._worker.cancel(self._seen)
