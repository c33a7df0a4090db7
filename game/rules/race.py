"""Race to 21: add 1, 2 or 3 in turn, and whoever lands on 21 loses."""

from dataclasses import dataclass
from enum import Enum

LOSING_TOTAL = 21
STEPS = (1, 2, 3)


class Racer(Enum):
    YOU = "You"
    AI = "AI"

    @property
    def other(self) -> "Racer":
        return Racer.AI if self is Racer.YOU else Racer.YOU


def is_safe(total: int) -> bool:
    """Whether leaving this total to the opponent wins against any reply."""
    return total % 4 == 0


@dataclass(frozen=True, slots=True)
class Race:
    total: int = 0
    turn: Racer = Racer.YOU

    @property
    def winner(self) -> Racer | None:
        return self.turn if self.total == LOSING_TOTAL else None

    @property
    def legal_steps(self) -> tuple[int, ...]:
        return tuple(step for step in STEPS if self.total + step <= LOSING_TOTAL)

    def add(self, step: int) -> "Race":
        if step not in self.legal_steps:
            raise ValueError(f"cannot add {step} to {self.total}")
        return Race(self.total + step, self.turn.other)
