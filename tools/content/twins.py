"""Keeps boards that are nearly the same, or mirror images, out of one collection."""

from game.rules.fourdrop.position import Position

_NEAR = 2  # Boards are twins if taking up to so many discs off each can make them the same.


class Boards:
    def __init__(self) -> None:
        self._cores: set[tuple[int, int]] = set()

    def add(self, position: Position) -> None:
        self._cores |= _cores(position) | _cores(position.mirror_image())

    def admit(self, position: Position) -> bool:
        """Add it, unless it is the twin of one that is there."""
        if is_new := self._cores.isdisjoint(_cores(position)):
            self.add(position)
        return is_new


def _cores(position: Position) -> set[tuple[int, int]]:
    """Red's and Yellow's discs, with up to `_NEAR` of them taken off the top."""
    found = {position.taken}
    for _ in range(_NEAR):
        found |= {
            taken & ~(column & ~(taken >> 1))
            for taken in found
            for column in position.grid.column_cells
        }
    return {(position.red & taken, position.yellow & taken) for taken in found}
