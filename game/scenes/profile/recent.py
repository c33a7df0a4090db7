"""A profile's latest rounds, which the worker judges for their accuracy and their errors."""

from collections.abc import Iterator
from functools import partial

from game.ai.coach.mistakes import Name, plain_errors
from game.modes.lessons.habits import Habit, habits_in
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

    def close(self) -> None:
        for ticket in self._errors:
            self._worker.cancel(ticket)
        if self._review:
            self._review.close()

    def _read(self) -> Iterator[None]:
        """The accuracies are asked for last, since they take far longer than the errors."""
        unrated: list[PastRound] = []
        for _ in range(0, self.count, _ROUNDS_A_FRAME):
            rounds = self._history.newest(_ROUNDS_A_FRAME, len(self._errors), set_ups=False)
            for past in rounds:
                job = partial(plain_errors, past.line, past.side)
                self._errors.append(self._worker.submit(job))
                self._accuracies[past.id] = past.accuracy
                unrated += [past] * (past.accuracy is None)
            if rounds:
                yield
        self.count = len(self._errors)  # Fewer, if some were set aside.
        for past in unrated:
            self._review = review = review_of(past.line, self._worker)
            while (accuracy := review.accuracy(past.side)) is None:
                yield
            review.close()
            self._accuracies[past.id] = accuracy
            self._history.note_accuracy(past.id, accuracy)
