"""A board's size. A set of its cells is an integer, with bit `stride * column + row`.

Row 0 is at the bottom. A spare bit above each column stays clear, so that a carry stops there.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from string import ascii_lowercase
from typing import Annotated

from msgspec import Meta, Struct

Cell = tuple[int, int]
MOST_COLUMNS = 9  # A column is one digit in a code, and one key.


class Value(
    Struct, frozen=True, dict=True, cache_hash=True, omit_defaults=True, forbid_unknown_fields=True
):
    """A part of the rules, which can be saved and sent as JSON."""


class Grid(Value, frozen=True):
    columns: Annotated[int, Meta(ge=4, le=MOST_COLUMNS)] = 7
    rows: Annotated[int, Meta(ge=4, le=9)] = 6

    def __post_init__(self) -> None:
        if self.columns * self.stride > 64:
            raise ValueError("the engine holds a board in 64 bits, with one spare in each column")

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    @cached_property
    def stride(self) -> int:
        return self.rows + 1

    @cached_property
    def size(self) -> int:
        return self.columns * self.rows

    @cached_property
    def bottom(self) -> int:
        return sum(self.bit(column, 0) for column in range(self.columns))

    @cached_property
    def full(self) -> int:
        return sum(self.column_cells)

    @cached_property
    def column_cells(self) -> tuple[int, ...]:
        return tuple(self.bit(c, self.rows) - self.bit(c, 0) for c in range(self.columns))

    @cached_property
    def centre_first(self) -> tuple[int, ...]:
        return tuple(sorted(range(self.columns), key=lambda c: abs(2 * c + 1 - self.columns)))

    @cached_property
    def edges(self) -> int:
        return self.column_cells[0] | self.column_cells[-1]

    @cached_property
    def top_rows(self) -> int:
        """The highest two."""
        return 3 * self.bottom << self.rows - 2

    def bit(self, column: int, row: int) -> int:
        return 1 << self.stride * column + row

    def cells_of(self, cells: int) -> Iterator[Cell]:
        """Each (column, row) in the set, left to right and then upwards."""
        while cells:
            yield divmod((cells & -cells).bit_length() - 1, self.stride)
            cells &= cells - 1

    def columns_of(self, cells: int) -> list[int]:
        return [column for column, whole in enumerate(self.column_cells) if cells & whole]

    def mirrored(self, cells: int) -> int:
        return sum(self.bit(self.columns - 1 - column, row) for column, row in self.cells_of(cells))

    def landings(self, taken: int) -> int:
        """The lowest empty cell of each column that has one."""
        return (taken + self.bottom) & self.full

    def pulled(self, cells: int, column: int) -> int:
        """The set after its column has fallen by one row."""
        whole = self.column_cells[column]
        return cells & ~whole | (cells & whole) >> 1 & whole

    def floating(self, taken: int) -> int:
        return taken & ~(taken << 1 | self.bottom)

    def names(self, cells: int) -> list[str]:
        """Such as `b3`: the column's letter, and the row counted from the bottom."""
        return [f"{ascii_lowercase[column]}{row + 1}" for column, row in self.cells_of(cells)]

    def named(self, names: Iterable[str]) -> int:
        """The reverse of `names`. A hole that is not on the board is a ValueError."""
        every, cells = self.names(self.full), list(self.cells_of(self.full))
        return sum({self.bit(*cells[every.index(name)]) for name in names})
