"""What an opponent might remark on. Each occasion is something that has already happened."""

from game.match.match import Match
from game.match.setup import Ends
from game.modes.tour.stars import PLAYER, shapes
from game.rules.fourdrop.moves import Line, Moved
from game.rules.fourdrop.round import Round
from game.rules.power import Power

_LONG_ROUND = 32  # Discs.


def after_move(moved: Moved, line: Line, teaches: Power | None = None) -> list[str]:
    """The most telling first. `line` ends with the move.

    An opponent that `teaches` a power has lines about that power alone.
    """
    after, move = moved.after, moved.move
    own, powers = moved.before.turn is not PLAYER, [s.power for s in move.specs if s.price]
    powers = [power for power in powers if power is not Power.FREEZE or after.shut]  # It held.
    earlier = line.moves[-2].column if len(line.moves) > 1 else None
    occasions = {
        "power" if own else "hit": teaches in powers if teaches else bool(powers),
        "blocks" if own else "blocked": moved.blocks,
        "chip" if own else "chip_taken": moved.takes_chip,
        "mirrored": own and earlier == after.grid.columns - 1 - move.column,
        "long": after.taken.bit_count() >= _LONG_ROUND,
    }
    return [name for name, happened in occasions.items() if happened and not after.result]


def after_round(match: Match[Round]) -> list[str]:
    """As the opponent sees it, the most telling first."""
    outcome = match.state.outcome
    if not outcome or not outcome.winner:
        return ["draw"]
    result = "lost" if outcome.winner is PLAYER else "won"
    # A match's last words may point the way up the Tour, which a run's table does not lead to.
    if match.winner and match.setup.ends is not Ends.AFTER_ONE_ROUND:
        return [f"match_{result}"]
    return [*(f"{result}_{shape}" for shape in sorted(shapes(match.state.line))), result]
