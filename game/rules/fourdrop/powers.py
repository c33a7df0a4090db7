"""What the shop sells."""

from enum import Enum

from game.rules.fourdrop.moves import Kind, Move


class Power(Enum):
    HINT = "hint"
    FREEZE = "freeze"
    EXTRA_TURN = "extra_turn"
    POP = "pop"
    STEAL = "steal"


PRICES = {Power.HINT: 5, Power.FREEZE: 3, Power.EXTRA_TURN: 5, Power.POP: 4, Power.STEAL: 6}
# The kind of move that a power makes of a pick. Of two armed powers, the first here is used.
KINDS = {Power.POP: Kind.POP, Power.STEAL: Kind.STEAL, Power.EXTRA_TURN: Kind.EXTRA}
POWERS = {kind: power for power, kind in KINDS.items()}


def powers_in(move: Move) -> list[Power]:
    """The powers that the move uses up."""
    return [power for power in (POWERS.get(move.kind), move.freezes and Power.FREEZE) if power]


def move_with(armed: list[Power], column: int) -> Move:
    kind = next((kind for power, kind in KINDS.items() if power in armed), Kind.DROP)
    return Move(column, kind, freezes=Power.FREEZE in armed)
