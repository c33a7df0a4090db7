"""The review of a round, which fills in from the last move backwards."""

from functools import partial
from typing import Any, ClassVar

from game.ai import coach
from game.ai.coach import Grade, Lead, Swing
from game.ai.duel_coach import drops_among
from game.ai.solver import DRAW, WIN, Bounds, Verdict
from game.rules.board import Position, Side
from game.rules.duel import DuelPosition
from game.rules.moves import Line, Move
from game.system.jobs import Ticket
from game.system.worker import Worker


def worth(verdict: Verdict) -> int:
    """Quick wins first, and slow losses before quick ones."""
    return (verdict.outcome or 0) * (100 - (verdict.plies or 50))


class Review:
    """Index `i` stands for the position before move `i + 1`, and for that move."""

    estimates: ClassVar[bool] = False  # Whether its accuracy counts what is not proven.

    def __init__(self, line: Line, worker: Worker) -> None:
        self.line = line
        self._worker = worker
        backwards = list(enumerate(line.positions))[::-1]
        self._leads = self._ask_leads(backwards)
        unfinished = [(i, p) for i, p in backwards if not p.result]
        self._moves = {i: worker.submit(partial(coach.move_verdicts, p)) for i, p in unfinished}
        self._lines: dict[int, Ticket[Line]] = {}

    @property
    def progress(self) -> float:
        tickets: list[Ticket[Any]] = [*self._leads.values(), *self._moves.values()]
        return sum(ticket.answer is not None for ticket in tickets) / len(tickets)

    def lead(self, index: int) -> Lead | None:
        return self._leads[index].answer

    def verdicts(self, index: int) -> dict[int, Verdict]:
        return drops_among(self.move_verdicts(index))

    def move_verdicts(self, index: int) -> dict[Move, Verdict]:
        return (self._moves[index].answer or {}) if index in self._moves else {}

    def swing(self, index: int) -> Swing | None:
        if index >= len(self.line.moves):
            return None
        before, after = self.lead(index), self.lead(index + 1)
        return coach.judge(self.line, index, before, after) if before and after else None

    def grade(self, index: int) -> Grade | None:
        swing = self.swing(index)
        if not swing or swing.error:
            return swing.error if swing else None
        if swing.proven and (swing.after > swing.before or swing.after == DRAW):
            return Grade.BEST
        best, following = self._best(index), self._best(index + 1)
        if not best or not following:
            return None
        played = Verdict(swing.after, (following.plies or 0) + 1)
        as_good = best.exact and following.exact and worth(played) >= worth(best)
        return Grade.BEST if as_good else Grade.FINE

    def better_moves(self, index: int) -> list[Move]:
        """The best moves, unless one that is not proven yet may be better."""
        verdicts = self.move_verdicts(index)
        best = max(map(worth, verdicts.values()), default=0)  # What is unproven counts as a draw.
        return [move for move, v in verdicts.items() if v.outcome is not None and worth(v) == best]

    def accuracy(self, side: Side) -> int | None:
        swings = [self.swing(index) for index in range(len(self.line.moves))]
        known = [swing for swing in swings if swing]
        return coach.accuracy(known, side, self.estimates) if known == swings else None

    def turning_point(self) -> tuple[bool, int | None]:
        """Whether it is known yet, and the index of the loser's last error, or in a draw any."""
        winner = self.line.end.result and self.line.end.result.winner
        for index in reversed(range(len(self.line.moves))):
            if not (swing := self.swing(index)):
                return False, None
            if swing.error and swing.side is not winner:
                return True, index
        return True, None

    def explanation(self, index: int) -> Line | None:
        """The win that a blunder allowed, or that a mistake missed."""
        return self._lines[index].answer if index in self._lines else None

    def look_at(self, index: int) -> None:
        """Move what this position needs to the head of the queue."""
        ticket, swing = self._moves.get(index), self.swing(index)
        if ticket and ticket.answer is None and not ticket.urgent:
            self._worker.cancel(ticket)
            self._moves[index] = self._worker.submit(ticket.job, urgent=True)
        if swing and swing.error and index not in self._lines:
            position = self.line.positions[index + (swing.error is Grade.BLUNDER)]
            job = partial(coach.best_line, position)
            self._lines[index] = self._worker.submit(job, urgent=True)

    def close(self) -> None:
        for tickets in (self._leads, self._moves, self._lines):
            for ticket in tickets.values():
                self._worker.cancel(ticket)

    def _ask_leads(self, positions: list[tuple[int, Position]]) -> dict[int, Ticket[Lead]]:
        """Outcomes alone find the errors, so they all come before any column's verdict."""
        return {i: self._worker.submit(partial(coach.lead_at, p)) for i, p in positions}

    def _best(self, index: int) -> Verdict | None:
        if (position := self.line.positions[index]).result:
            return Bounds(position).verdict
        return max(self.verdicts(index).values(), key=worth, default=None)


class DuelReview(Review):
    """A move is held against the best of the same search, since estimates differ between two."""

    estimates = True

    def lead(self, index: int) -> Lead | None:
        if (position := self.line.positions[index]).result:
            return Lead(Bounds(position).outcome or DRAW)
        verdicts = list(self.move_verdicts(index).values())
        if not verdicts:
            return None
        proven = verdicts[0].outcome == WIN or all(v.outcome is not None for v in verdicts)
        return Lead(max(verdict.likely or DRAW for verdict in verdicts), proven)

    def swing(self, index: int) -> Swing | None:
        if index >= len(self.line.moves) or not (lead := self.lead(index)):
            return None
        played = self.move_verdicts(index)[self.line.moves[index]]
        proven = lead.proven and played.outcome is not None
        return Swing(self.line.positions[index].turn, lead.outcome, played.likely or DRAW, proven)

    def grade(self, index: int) -> Grade | None:
        if not (swing := self.swing(index)) or swing.error:
            return swing.error if swing else None
        verdicts, move = self.move_verdicts(index), self.line.moves[index]
        first, best = next(iter(verdicts.items()))
        return (
            Grade.BEST if move == first or (best.exact and verdicts[move] == best) else Grade.FINE
        )

    def better_moves(self, index: int) -> list[Move]:
        return list(self.move_verdicts(index))[:1]

    def _ask_leads(self, positions: list[tuple[int, Position]]) -> dict[int, Ticket[Lead]]:
        return {}


def review_of(line: Line, worker: Worker) -> Review:
    return (DuelReview if isinstance(line.start, DuelPosition) else Review)(line, worker)
