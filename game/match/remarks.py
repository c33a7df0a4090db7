"""What an opponent might remark on. Each occasion is something that has already happened."""

from game.match.series import Series
from game.match.stars import PLAYER, shapes
from game.rules.bitboard import COLUMNS
from game.rules.events import Moved
from game.rules.moves import Line
from game.rules.powers import powers_in

_LONG_ROUND = 32  # Discs.


def after_move(moved: Moved, line: Line) -> list[str]:
    """The most telling first. `line` ends with the move."""
    before, after, move = moved.before, moved.after, moved.move
    own = before.turn is not PLAYER
    blocks = move.kind.drops and move.column in before.winning_columns(before.turn.other)
    earlier = line.moves[-2].column if len(line.moves) > 1 else None
    occasions = {
        "power" if own else "hit": bool(powers_in(move)),
        "blocks" if own else "blocked": blocks,
        "chip" if own else "chip_taken": getattr(before, "chips", 0) != getattr(after, "chips", 0),
        "mirrored": own and earlier == COLUMNS - 1 - move.column,
        "long": after.taken.bit_count() >= _LONG_ROUND,
    }
    return [name for name, happened in occasions.items() if happened and not after.result]


def after_round(series: Series) -> list[str]:
    """As the opponent sees it, the most telling first."""
    outcome = series.state.outcome
    if not outcome or not outcome.winner:
        return ["draw"]
    result = "lost" if outcome.winner is PLAYER else "won"
    if series.winner:
        return [f"match_{result}"]
    return [*(f"{result}_{shape}" for shape in sorted(shapes(series.state.line))), result]
