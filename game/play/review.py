"""The review of a round, which fills in from the last move backwards."""

from functools import partial
from typing import Any

from game.ai import coach
from game.ai.coach import Grade, Judgement, Standing
from game.ai.jobs import Thinker, Ticket
from game.ai.solver import DRAW, Value, Verdict
from game.rules.board import Side
from game.rules.moves import Line


def worth(verdict: Verdict) -> int:
    """Quick wins first, and slow losses before quick ones."""
    return (verdict.outcome or 0) * (100 - (verdict.plies or 50))


class Review:
    """Index `i` stands for the position before move `i + 1`, and for that move."""

    def __init__(self, line: Line, thinker: Thinker) -> None:
        self.line = line
        self._thinker = thinker
        backwards = list(enumerate(line.positions))[::-1]
        # Outcomes alone find the errors, so they all come before any column's verdict.
        self._standings = {i: thinker.submit(partial(coach.standing_of, p)) for i, p in backwards}
        self._columns = {
            i: thinker.submit(partial(coach.column_verdicts, p))
            for i, p in backwards
            if not p.result
        }
        self._lines: dict[int, Ticket[Line]] = {}

    @property
    def progress(self) -> float:
        tickets: list[Ticket[Any]] = [*self._standings.values(), *self._columns.values()]
        return sum(ticket.answer is not None for ticket in tickets) / len(tickets)

    def standing(self, index: int) -> Standing | None:
        return self._standings[index].answer

    def verdicts(self, index: int) -> dict[int, Verdict]:
        return (self._columns[index].answer or {}) if index in self._columns else {}

    def judgement(self, index: int) -> Judgement | None:
        if index >= len(self.line.moves):
            return None
        before, after = self.standing(index), self.standing(index + 1)
        return coach.judge(self.line, index, before, after) if before and after else None

    def grade(self, index: int) -> Grade | None:
        judgement = self.judgement(index)
        if not judgement or judgement.error:
            return judgement.error if judgement else None
        if judgement.proven and (judgement.after > judgement.before or judgement.after == DRAW):
            return Grade.BEST
        best, following = self._best(index), self._best(index + 1)
        if not best or not following:
            return None
        played = Verdict(judgement.after, (following.plies or 0) + 1)
        return (
            Grade.BEST
            if best.exact and following.exact and worth(played) >= worth(best)
            else Grade.FINE
        )

    def better_columns(self, index: int) -> list[int]:
        """The best that are proven, if they are proven to be better than what may be hidden."""
        verdicts = self.verdicts(index)
        best = max(map(worth, verdicts.values()), default=0)  # What is unproven counts as a draw.
        return [c for c, v in verdicts.items() if v.outcome is not None and worth(v) == best]

    def accuracy(self, side: Side) -> int | None:
        judgements = [self.judgement(index) for index in range(len(self.line.moves))]
        return coach.accuracy([j for j in judgements if j], side) if all(judgements) else None

    def turning_point(self) -> tuple[bool, int | None]:
        """Whether it is known yet, and the loser's last error. With no loser, anyone's."""
        winner = self.line.end.result and self.line.end.result.winner
        for index in reversed(range(len(self.line.moves))):
            if not (judgement := self.judgement(index)):
                return False, None
            if judgement.error and judgement.side is not winner:
                return True, index
        return True, None

    def explanation(self, index: int) -> Line | None:
        """The win that a blunder allowed, or that a mistake missed."""
        return self._lines[index].answer if index in self._lines else None

    def look_at(self, index: int) -> None:
        """Move what this position needs to the head of the queue."""
        ticket, judgement = self._columns.get(index), self.judgement(index)
        if ticket and ticket.answer is None and not ticket.urgent:
            self._thinker.cancel(ticket)
            self._columns[index] = self._thinker.submit(ticket.job, urgent=True)
        if judgement and judgement.error and index not in self._lines:
            position = self.line.positions[index + (judgement.error is Grade.BLUNDER)]
            self._lines[index] = self._thinker.submit(
                partial(coach.best_line, position), urgent=True
            )

    def close(self) -> None:
        for tickets in (self._standings, self._columns, self._lines):
            for ticket in tickets.values():
                self._thinker.cancel(ticket)

    def _best(self, index: int) -> Verdict | None:
        if (position := self.line.positions[index]).result:
            return Value(position).verdict
        return max(self.verdicts(index).values(), key=worth, default=None)
