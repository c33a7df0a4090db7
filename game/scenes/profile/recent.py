"""A profile's latest rounds, which the worker judges for their accuracy and their errors."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.ai.coach import grading
from game.ai.coach.slips import Name, plain_errors
from game.modes.study.habits import Habit, habits_in
from game.modes.study.review import Review, review_of
from game.store.history import History, PastRound
from game.system.jobs import Ticket
from game.system.worker import Worker

_ROUNDS = 20
_ROUNDS_A_FRAME = 2  # Reading one replays it.


class RecentRounds:
    def __init__(self, history: History, played: int, worker: Worker) -> None:
        self._history, self._worker = history, worker
        history.forget_old_accuracies()
        self.count = min(played, _ROUNDS)
        self._errors: list[Ticket[list[Name]]] = []  # This and the next have the newest first.
        self._accuracies: dict[str, int | None] = {}
        self._tickets: dict[str, Ticket[int]] = {}
        self._review: Review | None = None  # Of the round that is being rated.
        self._reading = self._read()
        next(self._reading, None)

    @property
    def accuracies(self) -> list[int]:
        """Those that are known so far, the oldest first."""
        return [value for value in reversed(self._accuracies.values()) if value is not None]

    @property
    def habits(self) -> list[Habit] | None:
        """None until every round has been judged."""
        rounds = [ticket.answer for ticket in reversed(self._errors) if ticket.answer is not None]
        return habits_in(rounds) if len(rounds) == self.count else None

    def update(self) -> None:
        next(self._reading, None)
        for round_id, ticket in list(self._tickets.items()):
            if ticket.answer is not None:
                self._note(round_id, ticket.answer)
                del self._tickets[round_id]

    def close(self) -> None:
        tickets: list[Ticket[Any]] = [*self._errors, *self._tickets.values()]
        for ticket in tickets:
            self._worker.cancel(ticket)
        if self._review:
            self._review.close()

    def _note(self, round_id: str, accuracy: int) -> None:
        self._accuracies[round_id] = accuracy
        self._history.note_accuracy(round_id, accuracy)

    def _read(self) -> Iterator[None]:
        """The accuracies are asked for last, since they take far longer than the errors."""
        unrated: list[PastRound] = []
        for _ in range(0, self.count, _ROUNDS_A_FRAME):
            rounds = self._history.newest(_ROUNDS_A_FRAME, len(self._errors))
            for past in rounds:
                self._errors.append(
                    self._worker.submit(partial(plain_errors, past.line, past.side))
                )
                self._accuracies[past.id] = past.accuracy
                unrated += [past] * (past.accuracy is None)
            if rounds:
                yield
        self.count = len(self._errors)  # Fewer, if some were set aside.
        unsolved = [past for past in unrated if not past.line.variant.is_solved]
        for past in unrated:
            if past not in unsolved:
                job = partial(grading.accuracy_in, past.line, past.side)
                self._tickets[past.id] = self._worker.submit(job)
        for past in unsolved:  # The solver cannot judge them, so each takes its review's figure.
            self._review = review = review_of(past.line, self._worker)
            while (accuracy := review.accuracy(past.side)) is None:
                yield
            review.close()
            self._note(past.id, accuracy)
