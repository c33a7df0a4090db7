"""The review of a round, which fills in from the last move backwards."""

from functools import partial
from typing import Any, ClassVar, TypeVar

from game.ai.coach import grading
from game.ai.coach.engine_verdicts import best_of, final_verdict
from game.ai.coach.good_moves import GoodMove, Point, good_moves_in
from game.ai.coach.grading import Grade, Ruling, Swing
from game.ai.coach.mistakes import Fault, Mistake, is_safe, mistakes_in
from game.ai.exact.solver import DRAW, WIN, Verdict
from game.modes.study.withheld import Withheld
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.position import Position
from game.rules.outcome import Outcome
from game.rules.side import Side
from game.system.jobs import Ticket
from game.system.worker import Worker

T = TypeVar("T")

_FINDS = (Point.FOUR, Point.FORCES, Point.BLOCKS, Point.SAVES, Point.STOPS, Point.ONLY_SAFE)


def worth(verdict: Verdict) -> int:
    """Quick wins first, and slow losses before quick ones."""
    return (verdict.outcome or 0) * (100 - (verdict.plies or 50))


class Review:
    """Index `i` stands for the position before move `i + 1`, and for that move.

    A `withheld` position has no verdicts and no lead, and the move from it is not judged.
    """

    estimates: ClassVar[bool] = False  # Whether its accuracy counts what is not proven.

    def __init__(
        self,
        line: Line,
        worker: Worker,
        withheld: Withheld | None = None,
        outcome: Outcome | None = None,
    ) -> None:
        """`outcome` is needed where the board does not show it, as after a resignation."""
        self.line, self._withheld = line, withheld or Withheld()
        self.outcome = line.end.outcome or outcome
        self.unjudged = {index for index in range(len(line.moves)) if self.withholds(index)}
        self._worker, self._closed = worker, False
        self._seen = worker.submit(partial(mistakes_in, line))
        # A repeat is searched once. A position with a long past is slow to look up, so the
        # searches are kept under the index of its first occurrence.
        firsts: dict[Position, int] = {}
        self._first = [firsts.setdefault(p, index) for index, p in enumerate(line.positions)]
        backwards = [(i, line.positions[i]) for i in dict.fromkeys(reversed(self._first))]
        # Outcomes alone find the errors, so they all come before any column's verdict.
        leads = [] if self.estimates else backwards
        self._leads = {i: worker.submit(partial(grading.lead_at, p)) for i, p in leads}
        self._good_moves = worker.submit(partial(good_moves_in, line))
        unfinished = [(i, position) for i, position in backwards if not position.result]
        self._moves = {i: worker.submit(partial(grading.move_verdicts, p)) for i, p in unfinished}
        self._deep: dict[tuple[int, Move], Ticket[Mistake]] = {}
        self._rulings = {
            index: Ruling(Swing(line.positions[index].turn, DRAW, DRAW, proven=False), None)
            for index in self.unjudged
        }
        self._accuracies: dict[Side, int] = {}

    @property
    def progress(self) -> float:
        tickets = self._tickets
        return sum(ticket.answer is not None for ticket in tickets) / len(tickets)

    @property
    def seen(self) -> list[Mistake | None] | None:
        """Each move's short error, which is known before anything that takes the solver."""
        seen = self._seen.answer
        return seen and [None if i in self.unjudged else each for i, each in enumerate(seen)]

    def withholds(self, index: int) -> bool:
        return self.line.positions[index] in self._withheld

    def withholds_reason(self, index: int) -> bool:
        """Whether the proof of this move's grade would show how to play a withheld position."""
        return self._withheld.meets(self.continuation(index))

    def lead(self, index: int) -> Verdict | None:
        return None if self.withholds(index) else self._lead(index)

    def verdicts(self, index: int) -> dict[Move, Verdict]:
        """Those that may be shown."""
        return {} if self.withholds(index) else self.move_verdicts(index)

    def move_verdicts(self, index: int) -> dict[Move, Verdict]:
        ticket = self._moves.get(self._first[index])
        return (ticket and ticket.answer) or {}

    def swing(self, index: int) -> Swing | None:
        if index >= len(self.line.moves):
            return None
        before, after = self._lead(index), self._lead(index + 1)
        return grading.judge(self.line, index, before, after) if before and after else None

    def ruling(self, index: int) -> Ruling | None:
        seen = self._seen.answer
        if index not in self._rulings and seen and (swing := self.swing(index)):
            self._rulings[index] = Ruling.of(swing, seen[index])
        return self._rulings.get(index)

    def mistake(self, index: int) -> Mistake | None:
        """The move's error. A deep one gains its line, and perhaps a name, once it is searched."""
        if not (ruling := self.ruling(index)) or not (mistake := ruling.mistake):
            return None
        if mistake.fault is not Fault.DEEP or not ruling.proven:
            return mistake
        side, start = ruling.swing.side, self.line.positions[index + (not mistake.missed)]
        if grading.may_be_about_rows(start, side if mistake.missed else side.other):
            self._ask_deep(index, mistake)
        ticket = self._deep.get(self._deep_key(index))
        return (ticket and ticket.answer) or mistake

    def find(self, index: int) -> GoodMove | None:
        """What was good about a move with no error, if that has a name."""
        ruling, good_moves = self.ruling(index), self._good_moves.answer
        if not ruling or ruling.mistake or not good_moves or not (good_move := good_moves[index]):
            return None
        if self.withholds(index):
            return None
        if good_move.point is Point.OWN_ROW and ruling.swing.after == WIN and ruling.proven:
            return good_move
        return good_move if good_move.point in _FINDS and is_safe(*self._step(index)) else None

    def grade(self, index: int) -> Grade | None:
        if self.withholds(index) or not (ruling := self.ruling(index)):
            return None
        return ruling.error or self._sound_grade(index, ruling.swing)

    def better_moves(self, index: int) -> list[Move]:
        """The best moves, unless one that is not proven yet may be better."""
        verdicts = self.move_verdicts(index)
        best = max(map(worth, verdicts.values()), default=0)  # What is unproven counts as a draw.
        return [move for move, v in verdicts.items() if v.proven and worth(v) == best]

    def remedy(self, index: int) -> Move | None:
        """The one move to show instead of an error."""
        if not (mistake := self.mistake(index)):
            return None
        if mistake.missed and mistake.line:
            return mistake.line.moves[0]
        if not mistake.better:
            return next(iter(self.better_moves(index)), None)
        ranked = [*self.better_moves(index), *self._best_first(index), *mistake.better]
        return next(move for move in ranked if move in mistake.better)

    def continuation(self, index: int) -> Line | None:
        """The proof of an error or a find, from before the move to its four."""
        mistake, find = self.mistake(index), self.find(index)
        if mistake and mistake.line and not mistake.missed:
            position, move = self._step(index)
            return Line(position, (move, *mistake.line.moves))
        return mistake.line if mistake else find.line if find else None

    def accuracy(self, side: Side) -> int | None:
        if side not in self._accuracies and all(map(self.ruling, range(len(self.line.moves)))):
            judged = {i: ruling for i, ruling in self._rulings.items() if i not in self.unjudged}
            self._accuracies[side] = grading.accuracy(self.line, judged, side, self.estimates)
        return self._accuracies.get(side)

    def look_at(self, index: int) -> None:
        """Move what this position needs to the head of the queue."""
        self._hurry(self._moves, self._first[index])
        ruling = self.ruling(index)
        if ruling and ruling.proven and ruling.mistake and ruling.mistake.fault is Fault.DEEP:
            self._ask_deep(index, ruling.mistake)
            self._hurry(self._deep, self._deep_key(index))

    def close(self) -> None:
        self._closed = True  # Its scene is still drawn while it fades, and must ask for no more.
        for ticket in (*self._tickets, *self._deep.values()):
            self._worker.cancel(ticket)

    @property
    def _tickets(self) -> list[Ticket[Any]]:
        return [self._seen, self._good_moves, *self._leads.values(), *self._moves.values()]

    def _lead(self, index: int) -> Verdict | None:
        return self._leads[self._first[index]].answer

    def _step(self, index: int) -> tuple[Position, Move]:
        return self.line.positions[index], self.line.moves[index]

    def _deep_key(self, index: int) -> tuple[int, Move]:
        return self._first[index], self.line.moves[index]

    def _ask_deep(self, index: int, mistake: Mistake) -> None:
        if (key := self._deep_key(index)) not in self._deep and not self._closed:
            job = partial(grading.deep_mistake, *self._step(index), mistake.missed)
            self._deep[key] = self._worker.submit(job)

    def _hurry(self, tickets: dict[T, Ticket[Any]], key: T) -> None:
        if (ticket := tickets.get(key)) and ticket.answer is None and not ticket.urgent:
            self._worker.cancel(ticket)
            tickets[key] = self._worker.submit(ticket.job, urgent=True)

    def _best_first(self, index: int) -> list[Move]:
        verdicts = self.move_verdicts(index)
        return sorted(verdicts, key=lambda move: -worth(verdicts[move]))

    def _sound_grade(self, index: int, swing: Swing) -> Grade | None:
        if swing.proven and (swing.after > swing.before or swing.after == DRAW):
            return Grade.BEST
        best, following = self._best(index), self._best(index + 1)
        if not best or not following:
            return None
        played = Verdict(swing.after, (following.plies or 0) + 1)
        as_good = best.exact and following.exact and worth(played) >= worth(best)
        return Grade.BEST if as_good else Grade.FINE

    def _best(self, index: int) -> Verdict | None:
        best = max(self.move_verdicts(index).values(), key=worth, default=None)
        return best or final_verdict(self.line.positions[index])


class EngineReview(Review):
    """A move is held against the best of the same search, since estimates differ between two."""

    estimates = True

    def _lead(self, index: int) -> Verdict | None:
        verdicts = self.move_verdicts(index)
        return best_of(verdicts) if verdicts else final_verdict(self.line.positions[index])

    def swing(self, index: int) -> Swing | None:
        if index >= len(self.line.moves) or not (lead := self._lead(index)):
            return None
        if not (played := self.move_verdicts(index).get(self.line.moves[index])):
            return super().swing(index)  # The engine rates no power that tokens have bought.
        proven = lead.proven and played.proven
        return Swing(self.line.positions[index].turn, lead.likely, played.likely, proven)

    def better_moves(self, index: int) -> list[Move]:
        return self._best_first(index)[:1]

    def _best_first(self, index: int) -> list[Move]:
        return list(self.move_verdicts(index))

    def _sound_grade(self, index: int, swing: Swing) -> Grade | None:
        verdicts, move = self.move_verdicts(index), self.line.moves[index]
        first, best = next(iter(verdicts.items()))
        # A proven end whose distance is open may not be the quickest win or the longest defence.
        as_good = verdicts.get(move) == best if best.exact else move == first and not swing.proven
        return Grade.BEST if as_good else Grade.FINE


def review_of(
    line: Line, worker: Worker, withheld: Withheld | None = None, outcome: Outcome | None = None
) -> Review:
    return (Review if line.variant.is_solved else EngineReview)(line, worker, withheld, outcome)
