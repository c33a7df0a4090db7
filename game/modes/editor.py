"""Setting a position up, and playing a match from it. Such a match pays and counts for nothing."""

from contextlib import suppress
from enum import Enum, auto
from random import Random

from msgspec.structs import replace

from game.match.setup import Player, Setup
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.house_rules import BOARDS, house_variant, rule_set_of
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import MOST_SET_UP, parse_set_up, write_set_up
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.variant import Variant
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side

EDITOR = "editor"  # The mode, and the choice that keeps the position being edited.
_MOST_UNDOS = 200


class Tool(Enum):
    IN_TURN = "in turn"
    RED = "red"
    YELLOW = "yellow"
    ERASE = "erase"
    CHIP = "chip"


class Unsettable(Enum):
    """Why the editor cannot make a change."""

    FIXED_DISC = auto()
    CHIP_ROW = auto()
    MOST_CHIPS = auto()
    OTHER_RULES = auto()


def editor_setup(start: Position, red: Player, yellow: Player) -> Setup:
    return Setup(EDITOR, start.variant, red, yellow, start.turn, start=write_set_up(Line(start)))


def _is_offered(variant: Variant) -> bool:
    rule_set = rule_set_of(variant)
    return rule_set is not None and variant == house_variant(rule_set, str(variant.grid))


def _added_discs(position: Position) -> int:
    return position.taken & ~sum(position.variant.start_discs)


class Draft:
    """The position being edited, which may be one that cannot be played."""

    def __init__(self, kept: str, variant: Variant, rng: Random) -> None:
        """It opens on the code that was `kept`, or if that has no discs, on these rules."""
        self._rng, self._earlier = rng, list[Position]()
        self.position = self._opening(variant)
        with suppress(RefusedError):
            position, _moves = parse_set_up(kept)
            is_worth_keeping = _added_discs(position) or position.variant == variant
            if is_worth_keeping and _is_offered(position.variant):
                self.position = position
        # A turn through the boards and the rules must not lose what the smallest cannot hold.
        self._uncropped, self._board = self.position, str(self.position.grid)
        self._turn_is_chosen = False

    @property
    def code(self) -> str:
        return write_set_up(Line(self.position))

    @property
    def rule_set(self) -> str:
        return rule_set_of(self.position.variant) or "classic"

    @property
    def tools(self) -> list[Tool]:
        return [tool for tool in Tool if tool is not Tool.CHIP or self.position.variant.chips]

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        self.position = self._uncropped = self._earlier.pop()

    def clear(self) -> None:
        self._turn_is_chosen = False
        self._change(self._opening(self.position.variant))

    def choose_rules(self, rule_set: str, board: str | None = None) -> None:
        self._board, uncropped = board or self._board, self._uncropped
        self._change(self._under(house_variant(rule_set, self._board), uncropped))
        self._uncropped = uncropped

    def pass_turn(self) -> None:
        self._turn_is_chosen = True
        self._change(replace(self.position, turn=self.position.turn.other))

    def fill_purse(self, side: Side, amount: int) -> None:
        self._change(self._with_purse(self.position, side, amount))

    def take(self, position: Position) -> None:
        """A pasted position, without its ice or its past. Tokens buy nothing here."""
        rule_set = "classic" if position.variant.is_solved else rule_set_of(position.variant)
        if not rule_set or str(position.grid) not in BOARDS:
            raise RefusedError(Unsettable.OTHER_RULES)
        self._board, self._turn_is_chosen = str(position.grid), False
        self._change(self._under(house_variant(rule_set, self._board), position))

    def landing(self, column: int) -> Cell | None:
        """The lowest empty hole."""
        grid = self.position.grid
        return next(grid.cells_of(grid.column_cells[column] & ~self.position.taken), None)

    def drop(self, column: int) -> Cell:
        """For the side to move, which collects any chip."""
        before = self.position
        if not (cell := self.landing(column)):
            raise RefusedError(Illegal.COLUMN_FULL, number=column + 1)
        side, after = before.turn, self._with_disc(cell, before.turn)
        purse = before.purse(side) + before.rules.incomes.chip * (after.chips != before.chips)
        self._change(replace(self._with_purse(after, side, purse), turn=side.other))
        return cell

    def use(self, tool: Tool, cell: Cell) -> None:
        """On one hole. What the tool would put there is taken away if it is there already."""
        position, hole = self.position, self.position.grid.bit(*cell)
        if hole & sum(position.variant.start_discs):
            raise RefusedError(Unsettable.FIXED_DISC)
        side = {Tool.RED: Side.RED, Tool.YELLOW: Side.YELLOW}.get(tool)
        after = self._with_disc(cell, None if side is position.at(*cell) else side)
        if tool is Tool.CHIP and not hole & position.chips:
            if not hole & position.variant.chip_holes:
                raise RefusedError(Unsettable.CHIP_ROW)
            if position.chips.bit_count() >= MOST_SET_UP:
                raise RefusedError(Unsettable.MOST_CHIPS, count=MOST_SET_UP)
            after = replace(after, chips=after.chips | hole)
        if not self._turn_is_chosen and after.key != position.key:
            is_red_ahead = after.red.bit_count() > after.yellow.bit_count()
            after = replace(after, turn=Side.YELLOW if is_red_ahead else Side.RED)
        self._change(after)

    def _change(self, position: Position) -> None:
        if position != self.position:
            self._earlier = [*self._earlier[1 - _MOST_UNDOS :], self.position]
        self.position = self._uncropped = position

    def _opening(self, variant: Variant) -> Position:
        return Position.opening(variant, chips=random_chips(variant, self._rng))

    def _with_disc(self, cell: Cell, side: Side | None) -> Position:
        position, hole = self.position, self.position.grid.bit(*cell)
        red, yellow = (position.discs(each) & ~hole | hole * (each is side) for each in Side)
        return replace(position, red=red, yellow=yellow, chips=position.chips & ~hole)

    @staticmethod
    def _with_purse(position: Position, side: Side, amount: int) -> Position:
        red, yellow = (min(amount if s is side else position.purse(s), MOST_SET_UP) for s in Side)
        return replace(position, purses=(red, yellow))

    def _under(self, variant: Variant, position: Position) -> Position:
        """The discs that fit. Chips and purses stay on the same board, and are else dealt anew."""
        grid, opening = variant.grid, self._opening(variant)

        def fitted(side: Side) -> int:
            cells = position.grid.cells_of(position.discs(side) & ~fixed)
            holes = sum(
                grid.bit(c, row) for c, row in cells if c < grid.columns and row < grid.rows
            )
            return holes & ~opening.taken | opening.discs(side)

        fixed = sum(house_variant(rule_set_of(position.variant) or "classic").start_discs)
        is_alike = position.grid == grid and position.variant.has_purses and variant.has_purses
        dealt, (red, yellow) = position if is_alike else opening, map(fitted, Side)
        chips = dealt.chips & ~(red | yellow)
        reds, yellows = (min(purse, MOST_SET_UP) for purse in dealt.purses)
        return Position(red, yellow, position.turn, variant, chips, (reds, yellows))
