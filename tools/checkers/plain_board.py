"""The rules once more, on strings and with none of the game's search, to check the coach by."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

Hole = tuple[int, int]
Step = tuple[str, int]  # "", "E", "P", "S" or "F", and a column.

OTHER = {"R": "Y", "Y": "R"}
_PRICES = {"": 0, "F": 3, "P": 4, "E": 5, "S": 6}
LINES = [
    frozenset((column + i * across, row + i * up) for i in range(4))
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    for column in range(7 - 3 * across)
    for row in range(6)
    if 0 <= row + 3 * up < 6
]
_REST_OF_LINES = {
    (column, row): [tuple(line - {(column, row)}) for line in LINES if (column, row) in line]
    for column in range(7)
    for row in range(6)
}


class Duel(NamedTuple):
    chips: frozenset[Hole]
    mover_purse: int
    other_purse: int
    ice: int | None = None
    second_drop: bool = False


class Board(NamedTuple):
    columns: tuple[str, ...]  # Each from the bottom up.
    turn: str
    duel: Duel | None = None
    winner: str | None = None

    def at(self, column: int, row: int) -> str:
        return self.columns[column][row : row + 1]

    def completes(self, hole: Hole, side: str) -> bool:
        columns = self.columns
        return any(
            all(columns[c][r : r + 1] == side for c, r in rest) for rest in _REST_OF_LINES[hole]
        )

    def landings(self) -> list[Hole]:
        return [(column, len(discs)) for column, discs in enumerate(self.columns) if len(discs) < 6]

    def threatened(self, side: str) -> list[Hole]:
        return [hole for hole in self.landings() if self.completes(hole, side)]

    def drops(self) -> list[int]:
        second = self.duel is not None and self.duel.second_drop
        barred = self.threatened(self.turn) if second else []
        ice = self.duel and self.duel.ice
        return [hole[0] for hole in self.landings() if hole[0] != ice and hole not in barred]

    def fours_now(self) -> list[int]:
        wins = [] if self.winner else self.threatened(self.turn)
        return [column for column, _ in wins if column in self.drops()]

    def steps(self) -> Iterator[Step]:
        """Outside a Duel, only drops."""
        yield from (("", column) for column in self.drops())
        if not self.duel or self.duel.second_drop:
            return
        tops = [(c, len(d) - 1) for c, d in enumerate(self.columns) if d and c != self.duel.ice]
        theirs = [top for top in tops if self.at(*top) != self.turn]
        stolen = [top[0] for top in theirs if not self.completes(top, self.turn)]
        targets = {"F": self.drops(), "E": self.drops(), "P": [c for c, _ in tops], "S": stolen}
        for power, columns in targets.items():
            if _PRICES[power] <= self.duel.mover_purse:
                yield from ((power, column) for column in columns)

    def after(self, step: Step) -> "Board":
        (power, column), side = step, self.turn
        kept = self.columns[column][:-1] if power in ("P", "S") else self.columns[column]
        hole, discs = (column, len(kept)), kept if power == "P" else kept + side
        winner = side if power != "P" and self.completes(hole, side) else None
        board = Board((*self.columns[:column], discs, *self.columns[column + 1 :]), side)
        if winner or not self.duel:
            return board._replace(turn=side if power == "E" else OTHER[side], winner=winner)
        chips, purse, other_purse, ice, _ = self.duel
        purse, chips = purse + 3 * (hole in chips) - _PRICES[power], chips - {hole}
        halfway = board._replace(duel=Duel(chips, purse, other_purse, ice, second_drop=True))
        if power == "E" and halfway.drops():
            return halfway
        decisive = any(c == column for each in OTHER for c, _ in board.threatened(each))
        ices = power in ("F", "P") and not decisive and board.drops() != [column]
        duel = Duel(chips, other_purse, purse, column if ices else None)
        return board._replace(turn=OTHER[side], duel=duel)

    def is_safe(self, step: Step) -> bool:
        after = self.after(step)
        return after.turn == self.turn or not after.fours_now()

    def safe_drops(self) -> list[int]:
        return [column for column in self.drops() if self.is_safe(("", column))]


@lru_cache(maxsize=200_000)
def forces(board: Board, side: str, turns: int) -> bool:
    """Whether `side` makes four within so many turns of its own, whatever the other does."""
    if board.winner or not board.landings() or turns < 1:
        return board.winner == side
    if board.fours_now():
        return board.turn == side
    afters = (board.after(step) for step in board.steps())
    if board.turn != side:
        return all(forces(after, side, turns) for after in afters)
    return turns > 1 and any(forces(after, side, turns - (after.turn != side)) for after in afters)
