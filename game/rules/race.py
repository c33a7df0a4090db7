"""Race to 21: add 1, 2 or 3 in turn, and whoever lands on 21 loses."""

from dataclasses import dataclass, replace
from itertools import accumulate

from game.rules.board import Side
from game.rules.commands import Add, Command, Concede
from game.rules.events import Added, Ended, Event
from game.rules.outcome import Ending, Outcome
from game.rules.refusal import Illegal, RefusedError

LOSING_TOTAL = 21
STEPS = (1, 2, 3)
YOU, AI = Side.RED, Side.YELLOW  # The sides of a race against the bot.
RACERS = {YOU: "You", AI: "AI"}  # As saves and scripts name them.


def is_safe(total: int) -> bool:
    """Whether leaving this total to the opponent wins against any reply."""
    return total % 4 == 0


@dataclass(frozen=True)
class Race:
    first: Side = YOU
    steps: tuple[int, ...] = ()
    outcome: Outcome | None = None
    countdown = 0.0

    @property
    def total(self) -> int:
        return sum(self.steps)

    @property
    def totals(self) -> list[int]:
        """Before each move, and then the last."""
        return list(accumulate(self.steps, initial=0))

    @property
    def turn(self) -> Side:
        return self.first.other if len(self.steps) % 2 else self.first

    @property
    def winner(self) -> Side | None:
        return self.outcome.winner if self.outcome else None

    @property
    def legal_steps(self) -> tuple[int, ...]:
        return tuple(step for step in STEPS if self.total + step <= LOSING_TOTAL)


class RaceRules:
    def apply(self, state: Race, side: Side, command: Command) -> tuple[Race, list[Event]]:
        if state.outcome:
            raise RefusedError(Illegal.ROUND_OVER)
        match command:
            case Concede(reason):
                outcome = Outcome(side.other, reason)
                return replace(state, outcome=outcome), [Ended(outcome)]
            case Add() if side is not state.turn:
                raise RefusedError(Illegal.NOT_YOUR_TURN)
            case Add(step) if step in state.legal_steps:
                after = replace(state, steps=(*state.steps, step))
                if after.total < LOSING_TOTAL:
                    return after, [Added(side, step)]
                outcome = Outcome(side.other, Ending.LAST_TILE)
                return replace(after, outcome=outcome), [Added(side, step), Ended(outcome)]
            case Add(step) if step in STEPS:
                raise RefusedError(Illegal.TOO_HIGH)
        raise RefusedError(Illegal.NOT_IN_THESE_RULES)


RACE_RULES = RaceRules()
