"""The best moment of a run, chosen from its rounds."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from game.modes.after_hours.run import Attempt, Run
from game.rules.fourdrop.charm_acts import acts_in, charm_behind
from game.rules.fourdrop.charms import Bend
from game.rules.fourdrop.moves import Line, Moved
from game.rules.outcome import Result
from game.rules.side import Side

LEAST_PAYOUT = 5


class Kind(IntEnum):
    """From the least to the best."""

    STAND = auto()  # A round that was not won. Its amount is the player's turns.
    WIN = auto()
    PAYOUT = auto()  # A win, whose amount is what the player's charms paid in it.
    COMEBACK = auto()  # A win against a boss that had taken a heart.
    SHAPE = auto()  # A win by a charm's shape.
    POWER = auto()  # A win by a power that a charm allows to win.


class Highlight(NamedTuple):
    kind: Kind
    amount: int
    attempt: int  # Its index in the run.
    line: Line
    shape: int  # The holes that won the round, if any did.
    charm: Bend | None = None


def turns_taken(line: Line) -> int:
    """By the player. A power's second drop is part of the same turn."""
    return len({before.turns for before, _ in line.steps if before.turn is Side.RED})


def best_moment(run: Run, lines: Sequence[Line | None]) -> Highlight | None:
    """There is a line for each attempt. Among equals, the later table is the better."""
    played = ((index, line) for index, line in enumerate(lines) if line and line.moves)
    found = (each for index, line in played for each in _highlights(run, index, line))
    return max(found, key=lambda each: (each.kind, each.amount, each.attempt), default=None)


def _highlights(run: Run, index: int, line: Line) -> Iterator[Highlight]:
    attempt, shapes = run.attempts[index], line.end.shapes_of(Side.RED)
    if attempt.result is not Result.RED or not shapes:
        theirs = next(iter(line.end.shapes_of(Side.YELLOW)), 0)
        yield Highlight(Kind.STAND, turns_taken(line), index, line, theirs)
        return
    win = Highlight(Kind.WIN, 0, index, line, shapes[0])
    yield win
    moves = [Moved.of(line, number) for number in range(len(line.moves))]
    paid = sum(act.pay for moved in moves for act in acts_in(moved) if act.side is Side.RED)
    if paid >= LEAST_PAYOUT:
        yield win._replace(kind=Kind.PAYOUT, amount=paid)
    if run.tables[attempt.table - 1].rule and any(_is_loss(each, attempt) for each in run.attempts):
        yield win._replace(kind=Kind.COMEBACK)
    for shape in shapes:
        if charm := charm_behind(line.variant, Side.RED, shape):
            yield win._replace(kind=Kind.SHAPE, shape=shape, charm=charm)
    for act in acts_in(moves[-1]):
        if act.side is Side.RED and any(change.may_win for change in act.charm.changes):
            yield win._replace(kind=Kind.POWER, charm=act.charm)


def _is_loss(attempt: Attempt, at: Attempt) -> bool:
    return attempt.table == at.table and attempt.result is Result.YELLOW
