"""The positions that get no verdicts, because an unfinished round stands at them."""

from collections.abc import Hashable, Iterable, Sequence

from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import is_set_up
from game.rules.fourdrop.position import Position
from game.rules.side import Side


class Withheld:
    """It holds a position however that was reached: by other moves, a handicap or the editor."""

    def __init__(self, positions: Sequence[Position] = ()) -> None:
        self._likenesses = set(map(_likeness, positions))
        self.marks = list(map(discs_mark, positions))

    @classmethod
    def of(cls, unfinished: Iterable[Line]) -> "Withheld":
        """Where each round stands, and its mirror image. An opening is everyone's to study."""
        ends = [line.end for line in unfinished if line.moves or is_set_up(line.start)]
        return cls([*ends, *(end.mirror_image() for end in ends)])

    def __contains__(self, position: Position) -> bool:
        return _likeness(position) in self._likenesses

    def meets(self, line: Line | None) -> bool:
        if line is None or not self._likenesses:  # Its positions would be played out for nothing.
            return False
        return any(position in self for position in line.positions)


def discs_mark(position: Position) -> str:
    """The discs alone, as text that the save can look for without replaying a round."""
    return f"({position.mine:x} {position.theirs:x})"


def _likeness(position: Position) -> Hashable:
    """The discs and how play goes on. The editor could change colours, a chip or a purse."""
    position = position.as_analysed
    sides = [position.variant.of(side) for side in Side]
    rules = tuple((each.line, each.shapes, each.powers) for each in sides)
    return position.mine, position.theirs, position.grid, rules
