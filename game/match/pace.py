"""How long a move takes to play out. Seats wait by it, and the board animates by it."""

import math

from game.rules.events import Event, Moved
from game.ai.exact.bitboard import ROWS
from game.rules.fourdrop.moves import Kind, touched_row

DROP_ROW = ROWS + 0.2  # Where a disc waits above the board, in rows.
GRAVITY = 75.0  # Rows per second squared.
FAST_GRAVITY = 220.0
POWER_SECONDS = 0.45


def move_seconds(kind: Kind, row: int, gravity: float) -> float:
    return math.sqrt(2 * (DROP_ROW - row) / gravity) if kind.drops else POWER_SECONDS


def seconds_for(event: Event, gravity: float) -> float:
    if isinstance(event, Moved):
        return move_seconds(event.move.kind, touched_row(event.before, event.move), gravity)
    return 0.0
