"""Names the idea that solves a puzzle, by the coach's own analysis."""

from game.ai.coach.mistakes import is_safe
from game.ai.coach.shapes import TrapKind, fills_by_turns, final_threat, on_own_row, trap_in
from game.ai.coach.tactics import choices, forced_win, passed, winning_moves
from game.rules.fourdrop.moves import Line, Moved, play
from game.rules.fourdrop.puzzle import Aim, Puzzle, Theme

_BY_TRAP = {
    TrapKind.OPEN_THREE: Theme.OPEN_THREE,
    TrapKind.DOUBLE: Theme.DOUBLE,
    TrapKind.STACKED: Theme.STACKED,
    TrapKind.SQUEEZE: Theme.SQUEEZE,
}


def theme_of(puzzle: Puzzle) -> Theme:
    """A power that starts the solution names it. Else a win is named by the trap that ends it."""
    position, move = puzzle.position, puzzle.first_move
    if move.specs and (position.variant.has_purses or position.variant.paid_in_tokens):
        return Theme.ICE if move.ices else Theme.POWERS
    if puzzle.aim is Aim.SAVE:
        return _theme_of_defence(puzzle)
    rest = forced_win(play(position, move), position.turn, puzzle.moves - 1)
    assert rest
    return theme_of_win(Line(position, (move, *rest.moves)))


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


def _theme_of_defence(puzzle: Puzzle) -> Theme:
    position = puzzle.position
    if winning_moves(passed(position)):
        return Theme.BLOCK
    others = (move for move in choices(position) if move != puzzle.first_move)
    return Theme.STOP if any(is_safe(position, move) for move in others) else Theme.SET_UP
