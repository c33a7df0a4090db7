"""A round with charms once more, from their sentences and with none of the game's code or data."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tools.checkers.plain_board import OTHER, Columns, Hole, Rules, Step, lines_of

STONE = "#"
_PRICES = {"F": 3, "P": 4, "E": 5, "S": 6, "A": 4, "T": 3, "N": 3}
_TABLE_RULES = {"long_table", "pillar", "payday", "closing_sale", "open_tab", "rockery"}
_SOLD_WITH = {"A": "anvil", "T": "trapdoor", "N": "stone"}
_DISCOUNTS = {
    "F": {"cold_snap": 2, "blizzard": 1},
    "P": {"corkscrew": 3},
    "E": {"espresso": 1},
    "S": {"light_fingers": 3},
}
_PURSES = {"nest_egg": 2, "open_tab": 3, "stacker": -1, "penthouse": -1, "diamond": -1, "arch": -1}
_START_STONES = {"pillar": (3, 3), "rockery": (0, 2, 4, 6)}
_SHAPES = {
    "window": ((0, 0), (1, 0), (0, 1), (1, 1)),
    "diamond": ((1, 0), (0, 1), (2, 1), (1, 2)),
    "tee": ((0, 1), (1, 1), (2, 1), (1, 0)),
    "bridge": ((0, 0), (1, 0), (4, 0), (5, 0)),
    "arch": ((0, 0), (1, 1), (2, 1), (3, 0)),
    "dice": ((0, 0), (2, 0), (0, 2), (2, 2)),
}
_LAST_TURN = 70

Hand = frozenset[str]  # A side's charms, and any rule of the table.


@cache
def _shapes(rules: Rules, hand: Hand) -> frozenset[frozenset[Hole]]:
    holes = {(c, r) for c in range(rules.width) for r in range(rules.height)}
    drawings = [_SHAPES[name] for name in hand & _SHAPES.keys()]
    found = [{(c + x, r + y) for x, y in each} for each in drawings for c, r in holes]
    for slope in (-1, 0, 1) if "carousel" in hand else ():
        found += [{((c + n) % rules.width, r + slope * n) for n in range(4)} for c, r in holes]
    return frozenset([*lines_of(rules), *(frozenset(each) for each in found if each <= holes)])


@cache
def _rest_of_shapes(rules: Rules, hand: Hand, hole: Hole) -> list[tuple[Hole, ...]]:
    return [tuple(shape - {hole}) for shape in _shapes(rules, hand) if hole in shape]


class Seat(NamedTuple):
    hand: Hand
    purse: int
    bought: str = ""  # The letters of its powers so far, sorted.


class CharmedBoard(NamedTuple):
    columns: Columns
    turn: str
    rules: Rules
    mover: Seat
    other: Seat
    chips: frozenset[Hole]
    ice: frozenset[int] = frozenset()
    second_drop: str = ""  # The power whose second drop is due.
    turns: int = 0
    winner: str | None = None

    def at(self, column: int, row: int) -> str:
        return self.columns[column][row : row + 1]

    @property
    def result(self) -> str | None:
        return self.winner or ("draw" if self.turns >= _LAST_TURN or not self.landings() else None)

    def shapes(self, side: str) -> frozenset[frozenset[Hole]]:
        return _shapes(self.rules, self._hand(side))

    def completes(self, hole: Hole, side: str) -> bool:
        rests = _rest_of_shapes(self.rules, self._hand(side), hole)
        return any(all(self.columns[c][r : r + 1] == side for c, r in rest) for rest in rests)

    def landings(self) -> list[Hole]:
        return [(c, len(d)) for c, d in enumerate(self.columns) if len(d) < self.rules.height]

    def threatened(self, side: str) -> list[Hole]:
        return [hole for hole in self.landings() if self.completes(hole, side)]

    def drops(self) -> list[int]:
        has_encore = self.second_drop == "E" and "encore" in self.mover.hand
        barred = self.threatened(self.turn) if self.second_drop and not has_encore else []
        return [c for c, row in self.landings() if self._is_open(c) and (c, row) not in barred]

    def pops(self) -> list[int]:
        """There are none of Pop Out's."""
        return []

    def price(self, power: str) -> int:
        cuts = {"happy_hour": 1, "closing_sale": 1, **_DISCOUNTS.get(power, {})}
        price = _PRICES[power] + ("cover_charge" in self.other.hand)
        price -= sum(cut for name, cut in cuts.items() if name in self.mover.hand)
        return max(price, 1) + min(self.mover.bought.count(power), 15)

    def steps(self) -> Iterator[Step]:
        yield from (("", column) for column in self.drops())
        for power in filter(self._can_buy, _PRICES):
            yield from ((power, column) for column in self._targets(power))

    def wins_now(self) -> list[Step]:
        """By a single move."""
        if self.result:
            return []
        drops = [("", c) for c, _ in self.threatened(self.turn) if c in self.drops()]
        steals = self._targets("S") if "heist" in self.mover.hand and self._can_buy("S") else []
        return drops + [("S", c) for c in steals if self._changed(("S", c))._winners(c)]

    def wins_this_turn(self) -> bool:
        has_two = not self.result and "encore" in self.mover.hand and self._can_buy("E")
        halfway = (self.after(("E", column)) for column in (self.drops() if has_two else ()))
        return bool(self.wins_now()) or any(b.second_drop and b.wins_now() for b in halfway)

    def after(self, step: Step) -> "CharmedBoard":
        (power, column), board = step, self._changed(step)
        mover = self.mover._replace(purse=self.mover.purse + self._income(step, board))
        other = self.other
        if power:
            bought = "".join(sorted(mover.bought + power))
            mover = Seat(mover.hand, mover.purse - self.price(power), bought)
            other = other._replace(purse=other.purse + 2 * ("house_cut" in other.hand))
        board = board._replace(
            mover=mover,
            other=other,
            chips=frozenset(hole for hole in self.chips if not board.at(*hole)),
            winner=self.turn if board._winners(column) else None,
            second_drop=power if power in ("E", "N") else "",
        )
        if board.second_drop and not board.winner and board.drops():
            return board
        return board._ended_turn(step)

    def passed(self) -> "CharmedBoard":
        swapped = self._replace(turn=OTHER[self.turn], mover=self.other, other=self.mover)
        return swapped._replace(ice=frozenset(), second_drop="")

    def is_safe(self, step: Step) -> bool:
        after = self.after(step)
        return after.turn == self.turn or not after.wins_this_turn()

    def safe_drops(self) -> list[int]:
        return [column for column in self.drops() if self.is_safe(("", column))]

    def _hand(self, side: str) -> Hand:
        return self.mover.hand if side == self.turn else self.other.hand

    def _is_open(self, column: int) -> bool:
        return column not in self.ice or "skates" in self.mover.hand

    def _can_buy(self, power: str) -> bool:
        is_sold = power not in _SOLD_WITH or _SOLD_WITH[power] in self.mover.hand
        hands = (seat.hand - _TABLE_RULES for seat in (self.mover, self.other))
        if self.turns < 10 and any(len(hand) > 1 for hand in hands):
            return False
        return is_sold and not self.second_drop and self.price(power) <= self.mover.purse

    def _targets(self, power: str) -> list[int]:
        if power in "FEN":
            return self.drops()
        found, rival = [], OTHER[self.turn]
        for column, discs in enumerate(self.columns):
            touched = {"A": discs, "T": discs[:1]}.get(power, discs[-1:])
            is_glued = rival in touched and "glue" in self.other.hand
            if touched and self._is_open(column) and not is_glued:
                found += [column] if power != "S" or touched == rival else []
        if power == "S" and "heist" in self.mover.hand:
            return found
        return [c for c in found if not self._changed((power, c))._winners(c)]

    def _changed(self, step: Step) -> "CharmedBoard":
        """Only its discs and stones."""
        (power, column), side = step, self.turn
        old = self.columns[column]
        ways = {"P": old[:-1], "S": old[:-1] + side, "A": side, "T": old[1:], "N": old + STONE}
        new = ways.get(power, old + side)
        return self._replace(columns=(*self.columns[:column], new, *self.columns[column + 1 :]))

    def _winners(self, column: int) -> set[str]:
        discs = enumerate(self.columns[column])
        return {s for row, s in discs if s != STONE and self.completes((column, row), s)}

    def _winning_holes(self) -> set[Hole]:
        rows = range(self.rules.height)
        empty = ((c, row) for c, discs in enumerate(self.columns) for row in rows[len(discs) :])
        return {hole for hole in empty if self.completes(hole, self.turn)}

    def _income(self, step: Step, changed: "CharmedBoard") -> int:
        (power, column), hand = step, self.mover.hand
        heckled = len(changed._winning_holes() - self._winning_holes()) if "heckler" in hand else 0
        if power not in ("", "F", "E"):
            return heckled
        under, rival = self.columns[column], OTHER[self.turn]
        hole = (column, len(under))
        pays = {
            "high_roller": hole in self.chips,
            "bouncer": 2 * self.completes(hole, rival),
            "wallflower": column in (0, self.rules.width - 1),
            "stacker": under.endswith(self.turn),
            "top_hat": under.endswith(2 * rival),
            "penthouse": len(under) >= self.rules.height - 2,
        }
        return heckled + 3 * (hole in self.chips) + sum(pays[name] for name in hand & pays.keys())

    def _ended_turn(self, step: Step) -> "CharmedBoard":
        (power, column), hand = step, self.mover.hand
        board = self._replace(turns=self.turns + 1)
        is_fourth = (self.turns // 2 + 1) % 4 == 0
        wages = is_fourth * (("wages" in hand) + 3 * ("payday" in hand))
        ice = board._ice_at(column) if power in ("F", "P") and not board.result else frozenset()
        bite = min(1, self.other.purse) if ice and power == "F" and "frostbite" in hand else 0
        mover = self.mover._replace(purse=self.mover.purse + wages + bite)
        other = self.other._replace(purse=self.other.purse - bite)
        return board._replace(mover=mover, other=other).passed()._replace(ice=ice)

    def _ice_at(self, column: int) -> frozenset[int]:
        """As in Duel, it spares a column that could win, and never shuts the whole board."""
        decisive = {c for side in OTHER for c, _ in self.threatened(side)}
        for reach in (1, 0) if "blizzard" in self.mover.hand else (0,):
            ice = {c for c in range(self.rules.width) if abs(c - column) <= reach} - decisive
            if column in ice and any(c not in ice for c, _ in self.landings()):
                return frozenset(ice)
        return frozenset()


def charmed_opening(
    hands: dict[str, Hand], rule: str, first: str, chips: Iterable[Hole]
) -> CharmedBoard:
    width = 9 if rule == "long_table" else 7
    columns, seats = [STONE * _START_STONES.get(rule, ()).count(c) for c in range(width)], {}
    for side, charms in hands.items():
        hand = charms | {rule} - {""}
        for column in (0, -1) if "corner_booth" in hand else ():
            columns[column] += side
        if "early_bird" in hand:
            columns[1 if side == "R" else -2] += side
        purse = max(2 + sum(_PURSES.get(name, 0) for name in hand), 0)
        seats[side] = Seat(hand, purse + (side != first))
    mover, other = seats[first], seats[OTHER[first]]
    return CharmedBoard(tuple(columns), first, Rules(width), mover, other, frozenset(chips))
