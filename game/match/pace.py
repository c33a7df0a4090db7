"""How long a move takes to play out. Seats wait by it, and the board animates by it."""

import math

from game.rules.events import Event
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.variant import Effect
from game.rules.power import Power

GRAVITY = 75.0  # Rows per second squared.
FAST_GRAVITY = 220.0
POWER_SECONDS = 0.45
DOOR_SECONDS = 0.22  # For a trapdoor to open.
HOIST_SECONDS = 0.2  # For which an anvil hangs over its column.
CRUSH_SECONDS = 0.13  # For each disc under it.


def drop_row(grid: Grid) -> float:
    """Where a disc waits above the board."""
    return grid.rows + 0.2


def anvil_fall(moved: Moved, gravity: float) -> float:
    """When it meets the top of its column."""
    fall = drop_row(moved.before.grid) - moved.before.height(moved.move.column)
    return HOIST_SECONDS + math.sqrt(2 * fall / gravity)


def seconds_for(event: Event, gravity: float) -> float:
    if not isinstance(event, Moved):
        return 0.0
    move, before = event.move, event.before
    if move.fills:
        return math.sqrt(2 * (drop_row(before.grid) - event.cell[1]) / gravity)
    if move.effect is Effect.CRUSH:  # Two beats more let the mover's disc appear.
        return anvil_fall(event, gravity) + (before.height(move.column) + 2) * CRUSH_SECONDS
    return POWER_SECONDS + DOOR_SECONDS * (Power.TRAPDOOR in move.powers)
