"""How a bot that uses the engine plays, as plain data."""

from collections.abc import Mapping, Sequence

from game.ai.engine.rule_tables import OTHER_SHAPES
from game.rules.fourdrop.shapes import DIRECTIONS
from game.rules.power import POWER_LETTERS
from game.system.data import Record

POWER_NAMES = tuple(power.value for power in POWER_LETTERS.values())
FARTHEST_SIGHT = 64


class Style(Record, frozen=True, eq=False):
    """Weights, likings and variety are all in the same points as the score."""

    sight: int = FARTHEST_SIGHT  # Turns, its own first. It also sees a win on the turn after.
    nodes: int = 300_000  # It looks no further once it has seen so many positions.
    selective: bool = True  # Follows forced turns past its sight, and skims unlikely ones.

    # It searches once, at its full sight, with no likings or habits. That is ten times as quick.
    glances: bool = False

    chip: int = 80  # For each one in the purse.
    threat: int = 20  # For an empty hole that would make four, and twice that on rows 1 to 4;
    stack: int = 160  # more if it is right under another,
    parity: int = 22  # more if plain drops would give the hole to its owner,
    odd_rows: int = 25  # and more on rows 1, 3 and 5. Below zero, it prefers the even rows.
    pair: int = 22  # For a line that holds two discs or more and can still be finished.
    centre: int = 8  # For each step that a disc is in from the edge. Below zero, it loves edges.

    buys: Sequence[str] = POWER_NAMES
    likes: Mapping[str, int] = {}  # Points for using a power.
    overlooks: Sequence[str] = ()  # Lines that it sees only when it can finish one itself,
    lapses: float = 1.0  # on this share of its turns.
    variety: int = 8  # It may play any turn within so many points of the best.
    opening_variety: int = 0  # More of it on a board of few discs, so that no one line beats it.

    piles: int = 0  # Points for a drop on a disc of its own,
    edges: int = 0  # for one in the first or last column,
    mirrors: int = 0  # for one in the mirror image of the opponent's last column,
    grabs: int = 0  # and for each chip that the turn takes.
    restraint: float = 0.0  # The share of turns on which those four count for nothing.
    # For each direction, a share of turns on which it overlooks that one as well.
    slips: Mapping[str, float] = {}
    struggles: bool = False  # When all is lost it still blocks something, as a person would.

    def __post_init__(self) -> None:
        unknown = {*self.buys, *self.likes} - {*POWER_NAMES}
        unknown |= {*self.overlooks, *self.slips} - {*DIRECTIONS, OTHER_SHAPES}
        if unknown:
            raise ValueError(f"a style cannot name {', '.join(sorted(unknown))}")
        if not 1 <= self.sight <= FARTHEST_SIGHT:
            raise ValueError(f"a style's sight is 1 to {FARTHEST_SIGHT} turns")
