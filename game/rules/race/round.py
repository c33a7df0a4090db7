"""Race to 21: add 1, 2 or 3 in turn, and whoever lands on 21 loses. A course may twist that."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from game.rules.commands import Add, Command, Concede
from game.rules.events import Added, Ended, Event
from game.rules.outcome import Ending, Outcome
from game.rules.race.course import AI, PLAIN, YOU, Course, Spot
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side

RACERS = {YOU: "You", AI: "AI"}  # As saves and scripts name them.


def is_safe(total: int) -> bool:
    """Whether leaving this total to the opponent wins the plain race against any reply."""
    return total % 4 == 0


@dataclass(frozen=True)
class Race:
    first: Side = YOU
    steps: tuple[int, ...] = ()
    outcome: Outcome | None = None
    course: Course = PLAIN
    countdown = 0.0

    @cached_property
    def spots(self) -> list[Spot]:
        """Before each move, and then the last."""
        return list(accumulate(self.steps, self.course.after, initial=Spot(0, self.first)))

    @property
    def spot(self) -> Spot:
        return self.spots[-1]

    @property
    def moves(self) -> list[tuple[Spot, int]]:
        """Each step, and the spot that it was taken from."""
        return list(zip(self.spots, self.steps, strict=False))

    @property
    def total(self) -> int:
        return self.spot.total

    @property
    def totals(self) -> list[int]:
        return [spot.total for spot in self.spots]

    @property
    def turn(self) -> Side:
        return self.spot.turn

    @property
    def winner(self) -> Side | None:
        return self.outcome.winner if self.outcome else None

    @property
    def legal_steps(self) -> tuple[int, ...]:
        return self.course.legal_steps(self.spot)

    def apply(self, side: Side, command: Command) -> tuple["Race", list[Event]]:
        if self.outcome:
            raise RefusedError(Illegal.ROUND_OVER)
        match command:
            case Concede(reason):
                outcome = Outcome(side.other, reason)
                return replace(self, outcome=outcome), [Ended(outcome)]
            case Add() if side is not self.turn:
                raise RefusedError(Illegal.NOT_YOUR_TURN)
            case Add(step):
                if objection := self.course.objection(self.spot, step):
                    raise RefusedError(objection)
                after = replace(self, steps=(*self.steps, step))
                if not (winner := self.course.winner(after.spot)):
                    return after, [Added(side, step)]
                outcome = Outcome(winner, Ending.LAST_TILE)
                return replace(after, outcome=outcome), [Added(side, step), Ended(outcome)]
        raise RefusedError(Illegal.NOT_IN_THESE_RULES)
