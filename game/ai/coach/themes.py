"""Gives a forced win its theme, by the trap that ends it."""

from game.ai.coach.shapes import TrapKind, fills_by_turns, final_threat, on_own_row, trap_in
from game.rules.fourdrop.moves import Line, Moved
from game.rules.fourdrop.puzzle import Theme

_BY_TRAP = {
    TrapKind.OPEN_THREE: Theme.OPEN_THREE,
    TrapKind.DOUBLE: Theme.DOUBLE,
    TrapKind.STACKED: Theme.STACKED,
    TrapKind.SQUEEZE: Theme.SQUEEZE,
}


def theme_of_win(line: Line) -> Theme:
    """The line runs from the winner's first move to the four."""
    if line.variant.has_purses:
        bought = [m for at, m in line.steps if m.specs and at.turn is line.start.turn]
        if bought:
            pays_for_it = Moved.of(line, 0).takes_chip
            return Theme.ICE if bought[0].ices and not pays_for_it else Theme.POWERS
    trap = trap_in(line)
    if trap.is_seven:
        return Theme.SEVEN
    if trap.shape is TrapKind.SQUEEZE and _waits_on_own_row(line):
        return Theme.ROWS
    return _BY_TRAP.get(trap.shape, Theme.FOUR)


def _waits_on_own_row(line: Line) -> bool:
    """Whether the four is a threat that stands after the first move, on a row that favours it."""
    after, last = line.positions[1], final_threat(line)
    stands = last.hole & after.threats(last.side)
    return bool(stands) and fills_by_turns(after.variant) and on_own_row(after, last)
