"""Every rule set once more, on strings and with none of the game's code, to check the game by."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

Hole = tuple[int, int]
Step = tuple[str, int]  # "", "E", "P", "S" or "F", and a column.
Columns = tuple[str, ...]  # Each from the bottom up.

OTHER = {"R": "Y", "Y": "R"}
PRICES = {"": 0, "F": 3, "P": 4, "E": 5, "S": 6}


class Rules(NamedTuple):
    width: int = 7
    height: int = 6
    line: int = 4
    pops_out: bool = False


@cache
def lines_of(rules: Rules) -> list[frozenset[Hole]]:
    last = rules.line - 1
    return [
        frozenset((column + i * across, row + i * up) for i in range(rules.line))
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
        for column in range(rules.width - last * across)
        for row in range(rules.height)
        if 0 <= row + last * up < rules.height
    ]


@cache
def _rest_of_lines(rules: Rules, hole: Hole) -> list[tuple[Hole, ...]]:
    return [tuple(line - {hole}) for line in lines_of(rules) if hole in line]


class Duel(NamedTuple):
    chips: frozenset[Hole]
    mover_purse: int
    other_purse: int
    ice: int | None = None
    second_drop: bool = False


class Board(NamedTuple):
    columns: Columns
    turn: str
    duel: Duel | None = None
    winner: str | None = None
    rules: Rules = Rules()
    earlier: tuple[tuple[Columns, str], ...] = ()  # In Pop Out, each position before this one.

    def at(self, column: int, row: int) -> str:
        return self.columns[column][row : row + 1]

    @property
    def cells(self) -> str:
        """Top row first."""
        rows = reversed(range(self.rules.height))
        return "".join(discs[row : row + 1] or "." for row in rows for discs in self.columns)

    @property
    def occurrences(self) -> int:
        return 1 + self.earlier.count((self.columns, self.turn))

    @property
    def result(self) -> str | None:
        """`R`, `Y` or `draw`."""
        is_drawn = self.occurrences == 3 or not (self.landings() or self.pops())
        return self.winner or ("draw" if is_drawn else None)

    def completes(self, hole: Hole, side: str) -> bool:
        columns = self.columns
        for rest in _rest_of_lines(self.rules, hole):
            for column, row in rest:
                if columns[column][row : row + 1] != side:
                    break
            else:
                return True
        return False

    def lines_through(self, column: int) -> set[str]:
        """The sides that have a winning line with a disc in this column."""
        discs = enumerate(self.columns[column])
        return {side for row, side in discs if self.completes((column, row), side)}

    def shapes(self, side: str) -> list[frozenset[Hole]]:
        return lines_of(self.rules)

    def landings(self) -> list[Hole]:
        heights = enumerate(map(len, self.columns))
        return [(column, row) for column, row in heights if row < self.rules.height]

    def threatened(self, side: str) -> list[Hole]:
        return [hole for hole in self.landings() if self.completes(hole, side)]

    def drops(self) -> list[int]:
        second = self.duel is not None and self.duel.second_drop
        barred = self.threatened(self.turn) if second else []
        ice = self.duel and self.duel.ice
        return [hole[0] for hole in self.landings() if hole[0] != ice and hole not in barred]

    def pops(self) -> list[int]:
        """Those of Pop Out."""
        columns = self.columns if self.rules.pops_out else ()
        return [column for column, discs in enumerate(columns) if discs[:1] == self.turn]

    def wins_now(self) -> list[Step]:
        if self.result:
            return []
        drops = [("", c) for c, _ in self.threatened(self.turn) if c in self.drops()]
        return drops + [("P", c) for c in self.pops() if self.after(("P", c)).winner == self.turn]

    def wins_this_turn(self) -> bool:
        return bool(self.wins_now())

    def passed(self) -> "Board":
        duel = self.duel and Duel(self.duel.chips, self.duel.other_purse, self.duel.mover_purse)
        return self._replace(turn=OTHER[self.turn], duel=duel, earlier=())

    def steps(self) -> Iterator[Step]:
        """Powers that tokens buy are left out."""
        yield from (("", column) for column in self.drops())
        yield from (("P", column) for column in self.pops())
        if not self.duel or self.duel.second_drop:
            return
        tops = [(c, len(d) - 1) for c, d in enumerate(self.columns) if d and c != self.duel.ice]
        theirs = [top for top in tops if self.at(*top) != self.turn]
        stolen = [top[0] for top in theirs if not self.completes(top, self.turn)]
        targets = {"F": self.drops(), "E": self.drops(), "P": [c for c, _ in tops], "S": stolen}
        for power, columns in targets.items():
            if PRICES[power] <= self.duel.mover_purse:
                yield from ((power, column) for column in columns)

    def after(self, step: Step) -> "Board":
        (power, column), side = step, self.turn
        if power == "P" and self.rules.pops_out:
            board = self._with(column, self.columns[column][1:])
            made = board.lines_through(column)
            winner = side if side in made else OTHER[side] if made else None
            return board._replace(turn=OTHER[side], winner=winner)
        kept = self.columns[column][:-1] if power in ("P", "S") else self.columns[column]
        hole, board = (column, len(kept)), self._with(column, kept if power == "P" else kept + side)
        winner = side if power != "P" and self.completes(hole, side) else None
        if not self.duel:
            return board._replace(turn=side if power == "E" else OTHER[side], winner=winner)
        chips, purse, other_purse, ice, _ = self.duel
        purse, chips = purse + 3 * (hole in chips) - PRICES[power], chips - {hole}
        halfway = board._replace(duel=Duel(chips, purse, other_purse, ice, second_drop=True))
        if power == "E" and not winner and halfway.drops():
            return halfway
        ices = power in ("F", "P") and not winner and board._takes_ice(column)
        duel = Duel(chips, other_purse, purse, column if ices else None)
        return board._replace(turn=OTHER[side], duel=duel, winner=winner)

    def _with(self, column: int, discs: str) -> "Board":
        columns = (*self.columns[:column], discs, *self.columns[column + 1 :])
        earlier = (*self.earlier, (self.columns, self.turn)) if self.rules.pops_out else ()
        return Board(columns, self.turn, rules=self.rules, earlier=earlier)

    def _takes_ice(self, column: int) -> bool:
        decisive = any(c == column for side in OTHER for c, _ in self.threatened(side))
        return not decisive and any(other != column for other in self.drops())

    def is_safe(self, step: Step) -> bool:
        after = self.after(step)
        is_lost = after.winner == OTHER[self.turn]
        return not is_lost and (after.turn == self.turn or not after.wins_now())

    def safe_drops(self) -> list[int]:
        return [column for column in self.drops() if self.is_safe(("", column))]


def opening(rule_set: str, size: str, first: str, chips: Iterable[Hole] = ()) -> Board:
    """Such as `pop-out` on `8x7`."""
    if rule_set == "five":
        return Board(("YRYRYR", *[""] * 7, "RYRYRY"), first, rules=Rules(9, 6, line=5))
    width, height = map(int, size.split("x"))
    duel = Duel(frozenset(chips), 2, 3) if rule_set == "duel" else None
    return Board(("",) * width, first, duel, rules=Rules(width, height, 4, rule_set == "pop-out"))
