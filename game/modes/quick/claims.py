"""Judges drops that may have been best moves, and pays them wherever the player has gone."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from game.match.rewards import Claim, Reward, Rewarded, rewarded
from game.system.jobs import Ticket
from game.system.worker import Worker

if TYPE_CHECKING:
    from game.ai.coach.adviser import Hint


class ClaimBook(Protocol):
    def open_claims(self) -> list[Claim]: ...

    def settle_claim(self, claim: Claim, reward: Rewarded | None) -> bool:
        """Says whether it was paid. A claim is settled once, and an undo withdraws it."""


class Claims:
    def __init__(self, book: ClaimBook, worker: Worker) -> None:
        self._book, self._worker = book, worker
        self._tickets: dict[Claim, Ticket[Hint]] = {}
        self.on_paid: Callable[[Rewarded], None] | None = None

    @property
    def pending(self) -> bool:
        return bool(self._tickets)

    def judge_open(self) -> None:
        """Start judging the saved claims, including any that an earlier run left behind."""
        from game.ai.coach.adviser import advise  # Too slow an import for the first frame.

        for claim in self._book.open_claims():
            if claim not in self._tickets:
                job = partial(advise, claim.position, claim.extra_turn)
                self._tickets[claim] = self._worker.submit(job)

    def update(self) -> None:
        for claim, ticket in list(self._tickets.items()):
            if hint := ticket.answer:
                del self._tickets[claim]
                cell = (claim.column, claim.position.height(claim.column))
                reward = rewarded(claim.key, Reward.BEST, cell)
                earned = reward if claim.column in hint.best else None
                if self._book.settle_claim(claim, earned) and self.on_paid:
                    self.on_paid(reward)
