"""What can be wrong with a position that was set up, and not played."""

from typing import NamedTuple

from game.rules.fourdrop.position import Position
from game.rules.fourdrop.unreadable import Unreadable
from game.rules.outcome import Ending
from game.rules.refusal import RefusedError
from game.rules.side import Side


class Flaw(NamedTuple):
    error: RefusedError
    holes: int = 0  # Where it is.
    forbids_play: bool = True


def refuse_floating(position: Position) -> None:
    if flaw := _floating(position):
        raise flaw.error


def _floating(position: Position) -> Flaw | None:
    grid, taken = position.grid, position.taken
    resting = sum(whole & taken & ~(taken + grid.bottom & whole) for whole in grid.column_cells)
    if not (holes := taken & ~resting):
        return None
    return Flaw(RefusedError(Unreadable.FLOATING, number=grid.columns_of(holes)[0] + 1), holes)


def wrong_fixed_discs(position: Position) -> int:
    """The holes that lack the disc with which the rules begin."""
    red, yellow = position.variant.start_discs
    return red & ~position.red | yellow & ~position.yellow


def _counts(position: Position) -> dict[str, int]:
    return {"red": position.red.bit_count(), "yellow": position.yellow.bit_count()}


def side_by_counts(position: Position) -> Side:
    """Red has started, unless Yellow is a disc ahead. A pop changes a count by one, too."""
    lead = position.red.bit_count() - position.yellow.bit_count()
    if position.rules.pops_out:
        if lead == -1:  # Either Yellow has started, or Red has popped.
            raise RefusedError(Unreadable.SIDE_UNKNOWN, **_counts(position))
        return Side.YELLOW if lead % 2 else Side.RED
    if abs(lead) > 1:
        raise RefusedError(Unreadable.COUNTS, **_counts(position))
    return Side.YELLOW if lead == 1 else Side.RED


def flaw_of(position: Position) -> Flaw | None:
    """The worst one. Odd counts can still be played, as they are after a handicap or a power."""
    if flaw := _floating(position):
        return flaw
    if holes := wrong_fixed_discs(position):
        return Flaw(RefusedError(Unreadable.FIXED_DISCS), holes)
    winners = [side for side in Side if position.shapes_of(side)]
    holes = sum(position.grid.bit(*cell) for cell in position.winning_cells)
    if winners:
        reason = Unreadable.WON if len(winners) == 1 else Unreadable.BOTH_WON
        return Flaw(RefusedError(reason, side=winners[0]), holes)
    if position.outcome and position.outcome.reason is Ending.FULL_BOARD:
        return Flaw(RefusedError(Unreadable.FULL))
    # Pops and powers lead to any counts. Drops alone leave the mover level, or a disc behind.
    behind = position.theirs.bit_count() - position.mine.bit_count()
    if position.variant.has_powers or behind in (0, 1):
        return None
    if behind == -1:
        return Flaw(RefusedError(Unreadable.MOVER_AHEAD, side=position.turn), forbids_play=False)
    return Flaw(RefusedError(Unreadable.UNEVEN, **_counts(position)), forbids_play=False)
