"""Retry's goal: find a move as good as any, and then play on against a bot."""

from functools import partial
from random import Random

from game.ai import coach, duel
from game.ai.levels import Level
from game.ai.perfect import playable
from game.ai.solver import DRAW, Verdict
from game.match.goal import Goal, Phase, take_back
from game.match.seats import Bot, Seat, classic_bot
from game.rules.board import Position
from game.rules.duel import DuelPosition
from game.system.worker import Worker

_TAKE_BACK_SECONDS = 0.7


class RetryGoal(Goal):
    def __init__(self, position: Position, level: Level, worker: Worker, rng: Random) -> None:
        super().__init__(position)
        self.tried: Verdict | None = None  # The verdict on the player's last try.
        self._worker, self._opponent = worker, position.turn.other
        self._bot = (
            Bot(partial(duel.plan, style=duel.LEVELS["master"]), worker, rng)
            if isinstance(position, DuelPosition)
            else classic_bot(playable(level), worker, rng)
        )
        self._verdicts = worker.submit(partial(coach.move_verdicts, position), urgent=True)
        self._since_landing = 0.0

    @property
    def pending(self) -> bool:
        return super().pending or self.match.pending

    def judge(self) -> None:
        self._since_landing = 0.0

    def start_over(self) -> None:
        take_back(self.match, 0)
        self.match.seats[self._opponent], self.phase, self.tried = Seat(), Phase.TO_MOVE, None

    def update(self, dt: float) -> None:
        match = self.match
        match.update(dt)
        self._since_landing += 0.0 if match.playing_out else dt
        if self.phase is not Phase.JUDGING or not (verdicts := self._verdicts.answer):
            return
        tried = verdicts[match.state.line.moves[0]]
        if tried.likely in (None, max(v.likely or DRAW for v in verdicts.values())):
            match.seats[self._opponent], self.phase, self.tried = self._bot, Phase.MET, tried
        elif self._since_landing > _TAKE_BACK_SECONDS:
            self.start_over()
            self.tried = tried

    def close(self) -> None:
        self.match.close()
        self._worker.cancel(self._verdicts)
