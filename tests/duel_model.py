"""Duel's rules once more, on lists and with none of the game's code, to test the game against."""

from copy import deepcopy

PRICES = {"F": 3, "P": 4, "E": 5, "S": 6, "": 0}
OTHER = {"R": "Y", "Y": "R"}


def has_four(columns, side):
    def owns(column, row):
        return 0 <= column < 7 and 0 <= row < len(columns[column]) and columns[column][row] == side

    return any(
        all(owns(column + i * across, row + i * up) for i in range(4))
        for column in range(7)
        for row in range(len(columns[column]))
        if columns[column][row] == side
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    )


class Model:
    def __init__(self, first, chips):
        self.columns = [[] for _ in range(7)]
        self.turn, self.chips, self.ice = first, set(chips), None
        self.purses = {first: 2, OTHER[first]: 3}

    @property
    def result(self):
        winner = next((side for side in "RY" if has_four(self.columns, side)), None)
        return winner or ("draw" if all(len(column) == 6 for column in self.columns) else None)

    @property
    def cells(self):
        return "".join(
            c[row] if row < len(c) else "." for row in range(5, -1, -1) for c in self.columns
        )

    def would_win(self, column, side):
        columns = [discs + [side] * (i == column) for i, discs in enumerate(self.columns)]
        return len(self.columns[column]) < 6 and has_four(columns, side)

    def drops(self):
        return [c for c in range(7) if len(self.columns[c]) < 6 and c != self.ice]

    def dropped(self, column):
        after = deepcopy(self)
        hole = (column, len(after.columns[column]))
        after.columns[column].append(self.turn)
        if hole in after.chips:
            after.chips.remove(hole)
            after.purses[self.turn] += 3
        return after

    def ended(self, power, iced=None):
        after = deepcopy(self)
        after.purses[self.turn] -= PRICES[power]
        after.turn, after.ice = OTHER[self.turn], None
        if iced is not None and not after.result:
            decisive = any(after.would_win(iced, side) for side in "RY")
            after.ice = None if decisive or after.drops() == [iced] else iced
        return after

    def turns(self):
        """Each whole legal turn, as its text and what follows."""
        side, found = self.turn, {}
        for column in self.drops():
            one, name = self.dropped(column), str(column + 1)
            found[name], found["F" + name] = one.ended(""), one.ended("F", column)
            seconds = [c for c in one.drops() if not one.result and not one.would_win(c, side)]
            found |= {f"E{name}{c + 1}": one.dropped(c).ended("E") for c in seconds}
            if not seconds:
                found["E" + name] = one.ended("E")
        for column in (c for c in range(7) if self.columns[c] and c != self.ice):
            after = deepcopy(self)
            top = after.columns[column].pop()
            found[f"P{column + 1}"] = after.ended("P", column)
            after.columns[column].append(side)
            if top != side and not has_four(after.columns, side):
                found[f"S{column + 1}"] = after.ended("S")
        return {t: after for t, after in found.items() if PRICES.get(t[0], 0) <= self.purses[side]}
