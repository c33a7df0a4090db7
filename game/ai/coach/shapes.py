"""What a win is made of, as a player would call it, and the threats that show it."""

from dataclasses import dataclass
from enum import Enum, auto

from game.ai.coach.tactics import winner_of
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.shapes import is_straight
from game.rules.fourdrop.threats import Threat, every_line_of, playable_threats, threats_at
from game.rules.fourdrop.variant import Variant


class TrapKind(Enum):
    OPEN_THREE = auto()
    DOUBLE = auto()
    STACKED = auto()
    SQUEEZE = auto()  # No four is threatened, but every drop would set one up.
    PLAIN = auto()


@dataclass(frozen=True)
class Trap:
    """The moment of a forced win at which the loser is left with no answer."""

    shape: TrapKind = TrapKind.PLAIN
    threats: tuple[Threat, ...] = ()
    ply: int = 0  # How many of the line's moves have been played by then.

    @property
    def is_seven(self) -> bool:
        """A stacked threat whose level line and diagonal share a disc."""
        if self.shape is not TrapKind.STACKED:
            return False
        lower, upper = self.threats
        flat, steep = sorted(len({row for _, row in threat.cells}) for threat in self.threats)
        return bool(lower.shape & upper.shape) and (flat, steep) == (1, len(upper.cells))


def fills_by_turns(variant: Variant) -> bool:
    """Whether rows can be counted: each turn is one drop, until the board is full."""
    return not (variant.has_powers or variant.turn_limit)


def on_own_row(position: Position, threat: Threat) -> bool:
    """Whether the hole falls to its owner if all other columns fill up first."""
    others = position.grid.size - position.grid.rows  # The holes of all other columns.
    drops_before = others + threat.row - position.taken.bit_count()
    return drops_before % 2 == (position.turn is not threat.side)


def final_threat(line: Line) -> Threat:
    """The one that the line's last move completes. After a Steal or a pop, its hole held a disc."""
    before, end = line.positions[-2:]
    side = winner_of(end)
    assert side
    shape = end.shapes_of(side)[0]
    gained = shape & ~before.discs(side)
    return Threat(side, shape, gained & -gained, end.grid)


def trap_in(line: Line) -> Trap:
    """The line must end in a four."""
    last = final_threat(line)
    turns = [
        ply
        for ply, position in enumerate(line.positions[:-1])
        if ply and position.turn is not last.side and not position.second_drop
    ]
    if not turns:
        return Trap(threats=(last,))
    position = line.positions[ply := turns[-1]]
    playable = playable_threats(position, last.side)
    if ends := _open_three(position, playable):
        return Trap(TrapKind.OPEN_THREE, ends, ply)
    if len(playable) > 1:
        return Trap(TrapKind.DOUBLE, playable, ply)
    if playable and (above := threats_at(position, last.side, playable[0].hole << 1)):
        return Trap(TrapKind.STACKED, playable + above, ply)
    squeezed = position.landings and not playable and not position.safe_columns
    return Trap(TrapKind.SQUEEZE if squeezed else TrapKind.PLAIN, (last,), ply)


def _open_three(position: Position, playable: tuple[Threat, ...]) -> tuple[Threat, ...]:
    """The two threats that are the ends of one three, if there are such."""
    lines = [line for threat in playable for line in every_line_of(position, threat)]
    pairs = ((a, b) for a in lines for b in lines if a.hole < b.hole)
    return next((pair for pair in pairs if _are_ends(*pair)), ())


def _are_ends(low: Threat, high: Threat) -> bool:
    whole = list(low.grid.cells_of(low.shape | high.shape))
    return is_straight(whole) and (len(low.cells), len(high.cells), len(whole)) == (4, 4, 5)
