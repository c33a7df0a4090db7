"""What the player did at a finished table, counted for the deeds that open charms."""

from game.modes.after_hours.run import Feats, Run
from game.rules.fourdrop.charm_acts import charm_behind
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.round import Round
from game.rules.power import Power
from game.rules.side import Side


def feats_in(run: Run, played: Round) -> Feats:
    """The run is as it was when the player sat down."""
    line, end = played.line, played.line.end
    moves = (Moved.of(line, index) for index in range(len(line.moves)))
    own = [moved for moved in moves if moved.before.turn is Side.RED]
    powers = [power for moved in own for power in moved.move.powers]
    counts = {
        "blocks": sum(moved.blocks for moved in own),
        "chips": sum(moved.takes_chip for moved in own),
        "freezes": powers.count(Power.FREEZE),
        "powers": len(powers),
    }
    if played.outcome and played.outcome.winner is Side.RED:
        shapes = end.shapes_of(Side.RED)
        counts |= {
            "wins": 1,
            "clears": run.table == len(run.tables),
            "thrifty wins": not powers,
            "high wins": bool(own) and own[-1].cell[1] >= end.grid.rows - 2,
            "shape wins": any(charm_behind(line.variant, Side.RED, each) for each in shapes),
            "last heart wins": run.hearts == 1,
            "daily wins": bool(run.day),
        }
    return tuple((feat, int(count)) for feat, count in counts.items() if count)
