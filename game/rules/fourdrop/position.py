"""A position of Four Drop, under any variant."""

from collections import Counter
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.fourdrop.grid import Cell, Grid
from game.rules.fourdrop.variant import CLASSIC, PowerSpec, SideRules, Variant
from game.rules.outcome import Ending, Outcome, Result
from game.rules.side import Side

MOST_MARKUPS = 15  # A price rises so many times at most, which the engine counts in four bits.
_MARKS = str.maketrans("0123", ".RY#")
Key = tuple[int, int, Side]  # What makes two positions the same for a repetition.


class Position(Struct, frozen=True, gc=False):
    """The discs and the side to move, which powers keep from following the disc count."""

    red: int = 0
    yellow: int = 0
    turn: Side = Side.RED
    variant: Variant = CLASSIC
    chips: int = 0  # The holes that still hold one.
    purses: tuple[int, int] = (0, 0)  # Red's, and Yellow's.
    ice: tuple[int, ...] = ()  # The columns that it covers, the one that was played in first.
    second_drop: PowerSpec | None = None  # The power whose second drop is due.
    turns: int = 0  # They are counted only under a turn limit.
    stones: int = 0
    bought: tuple[str, str] = ("", "")  # Under a markup, the letters of each side's powers so far.
    earlier: tuple[Key, ...] = ()  # The key of each position before it, where repeats draw.

    @classmethod
    def opening(cls, variant: Variant, first: Side = Side.RED, chips: int = 0) -> Self:
        red, yellow = (
            variant.of(side).purse + variant.second_player_bonus * (side is not first)
            for side in Side
        )
        red_discs, yellow_discs = variant.start_discs
        purses, stones = (red, yellow), variant.start_stones
        return cls(red_discs, yellow_discs, first, variant, chips, purses, stones=stones)

    @property
    def grid(self) -> Grid:
        return self.variant.grid

    @property
    def rules(self) -> SideRules:
        """Of the side to move."""
        return self.variant.of(self.turn)

    def discs(self, side: Side) -> int:
        return self.red if side is Side.RED else self.yellow

    def purse(self, side: Side) -> int:
        return self.purses[side is Side.YELLOW]

    def purchases(self, side: Side) -> str:
        return self.bought[side is Side.YELLOW]

    def price(self, spec: PowerSpec, side: Side | None = None) -> int:
        """What the power costs that side now. With no side, the one to move."""
        side = side or self.turn
        if not (bought := self.purchases(side)):
            return spec.price
        times = bought.count(spec.power.letter)
        return spec.price + self.variant.of(side).markup * min(times, MOST_MARKUPS)

    @property
    def turns_until_shop(self) -> int:
        """How many turns the side to move must still play without a power."""
        return max(self.variant.shop_opens - self.turns + 1, 0) // 2

    @property
    def shut(self) -> tuple[int, ...]:
        """The columns that ice closes to the side to move."""
        return () if self.rules.skates else self.ice

    @property
    def mine(self) -> int:
        return self.discs(self.turn)

    @property
    def theirs(self) -> int:
        return self.discs(self.turn.other)

    @property
    def taken(self) -> int:
        return self.red | self.yellow | self.stones

    @property
    def key(self) -> Key:
        return self.red, self.yellow, self.turn

    def seen_twice(self) -> list["Position"]:
        """The earlier positions whose return would draw the round."""
        keys = (key for key, count in Counter(self.earlier).items() if count > 1)
        return [Position(red, yellow, turn, self.variant) for red, yellow, turn in keys]

    def at(self, column: int, row: int) -> Side | None:
        cell = self.grid.bit(column, row)
        return Side.RED if self.red & cell else Side.YELLOW if self.yellow & cell else None

    def height(self, column: int) -> int:
        return (self.taken & self.grid.column_cells[column]).bit_count()

    def top(self, column: int) -> Side | None:
        height = self.height(column)
        return self.at(column, height - 1) if height else None

    @property
    def landings(self) -> int:
        return self.grid.landings(self.taken)

    @property
    def open_columns(self) -> list[int]:
        return self.grid.columns_of(self.landings)

    @property
    def poppable(self) -> int:
        """The discs that the side to move may pop out of the bottom row."""
        return self.mine & self.grid.bottom if self.rules.pops_out else 0

    def threats(self, side: Side) -> int:
        """The empty holes, playable or not, in which the side would win."""
        return self.variant.shapes(side).completions(self.discs(side)) & ~self.taken

    def winning_columns(self, side: Side) -> list[int]:
        return self.grid.columns_of(self.threats(side) & self.landings)

    @property
    def safe_columns(self) -> list[int]:
        """The drops that leave the opponent no immediate win."""
        dangers = self.threats(self.turn.other)
        forced = self.landings & dangers
        blockable = (forced or self.landings) if forced.bit_count() < 2 else 0
        return self.grid.columns_of(blockable & ~(dangers >> 1))

    def shapes_of(self, side: Side) -> list[int]:
        """The winning shapes that the side has made."""
        return list(self.variant.shapes(side).among(self.discs(side)))

    @property
    def outcome(self) -> Outcome | None:
        """If both sides have a winning shape, the round goes to the one that moved last."""
        for side in (self.turn.other, self.turn):
            if self.variant.shapes(side).is_among(self.discs(side)):
                return Outcome(side, Ending.SHAPE)
        if self.taken == self.grid.full and not self.poppable:
            return Outcome(None, Ending.FULL_BOARD)
        if self.earlier.count(self.key) >= 2:
            return Outcome(None, Ending.REPETITION)
        return (
            Outcome(None, Ending.TURN_LIMIT) if 0 < self.variant.turn_limit <= self.turns else None
        )

    @property
    def result(self) -> Result | None:
        outcome = self.outcome
        return outcome.result if outcome else None

    @property
    def winning_cells(self) -> list[Cell]:
        shapes = (shape for side in Side for shape in self.shapes_of(side))
        return sorted({cell for shape in shapes for cell in self.grid.cells_of(shape)})

    @property
    def cells(self) -> str:
        """As `.`, `R`, `Y` and `#` for a stone, top row first."""
        grid = self.grid
        # Binary digits that are read as decimal ones add up to one digit for each hole.
        total = int(f"{self.red:b}") + 2 * int(f"{self.yellow:b}") + 3 * int(f"{self.stones:b}")
        holes = str(total).zfill(grid.columns * grid.stride)[::-1].translate(_MARKS)
        return "".join([holes[row :: grid.stride] for row in reversed(range(grid.rows))])

    @property
    def as_analysed(self) -> "Position":
        """Nobody can know what tokens will buy, so an analysis assumes plain drops from here."""
        return Position(self.red, self.yellow, self.turn) if self.variant.is_solved else self

    def mirror_image(self) -> Self:
        red, yellow, chips = map(self.grid.mirrored, (self.red, self.yellow, self.chips))
        ice = tuple(self.grid.columns - 1 - column for column in self.ice)
        stones = self.grid.mirrored(self.stones)
        return replace(
            self, red=red, yellow=yellow, chips=chips, ice=ice, stones=stones, earlier=()
        )

    def __str__(self) -> str:
        return f"{self.cells} {self.turn.value}"


def random_chips(variant: Variant, rng: Random) -> int:
    holes = [variant.grid.bit(*cell) for cell in variant.grid.cells_of(variant.chip_holes)]
    return sum(rng.sample(holes, variant.chips))
