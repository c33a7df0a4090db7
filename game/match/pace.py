"""How long a move takes to play out. Seats wait by it, and the board animates by it."""

import math

from game.rules.events import Event
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.moves import Moved

GRAVITY = 75.0  # Rows per second squared.
FAST_GRAVITY = 220.0
POWER_SECONDS = 0.45


def drop_row(grid: Grid) -> float:
    """Where a disc waits above the board."""
    return grid.rows + 0.2


def seconds_for(event: Event, gravity: float) -> float:
    if not isinstance(event, Moved):
        return 0.0
    fall = drop_row(event.before.grid) - event.cell[1]
    return math.sqrt(2 * fall / gravity) if event.move.drops else POWER_SECONDS
