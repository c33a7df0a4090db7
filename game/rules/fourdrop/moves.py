"""Moves, powers included, and the one function that makes the next position."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from game.rules.events import Event
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import Effect, PowerSpec, Then, Variant, Whose
from game.rules.power import Power
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side


class Move(Struct, frozen=True, gc=False):
    column: int
    specs: tuple[PowerSpec, ...] = ()  # Of the powers that it uses. The last decides its effect.

    @property
    def powers(self) -> list[Power]:
        return [spec.power for spec in self.specs]

    @property
    def effect(self) -> Effect:
        return self.specs[-1].effect if self.specs else Effect.DROP

    @property
    def drops(self) -> bool:
        return self.effect is Effect.DROP

    @property
    def then(self) -> Then:
        return self.specs[-1].then if self.specs else Then.NOTHING

    @property
    def ices(self) -> bool:
        return any(spec.ices for spec in self.specs)

    @property
    def freezes(self) -> bool:
        """Whether it makes the opponent wait."""
        return any(spec.wait for spec in self.specs)

    def __str__(self) -> str:
        return "".join(power.letter for power in self.powers) + str(self.column + 1)


def move_with(position: Position, armed: Collection[Power], column: int) -> Move:
    """A move uses one power that changes what it does, and every armed one that does not."""
    specs = [spec for spec in position.rules.powers if spec.power in armed]
    changing = [spec for spec in specs if spec.effect is not Effect.DROP]
    changing += [spec for spec in specs if spec.then is not Then.NOTHING]
    return Move(column, (*(spec for spec in specs if spec not in changing), *changing[:1]))


def touched_row(position: Position, move: Move) -> int:
    """The row that the move fills, empties or recolours."""
    if move.effect is Effect.PULL:
        return 0
    return position.height(move.column) - (0 if move.drops else 1)


def _discs_after(position: Position, move: Move) -> tuple[int, int]:
    """The mover's, and the opponent's."""
    grid, mine, theirs = position.grid, position.mine, position.theirs
    if move.effect is Effect.PULL:
        return grid.pulled(mine, move.column), grid.pulled(theirs, move.column)
    cell = grid.bit(move.column, touched_row(position, move))
    return mine & ~cell if move.effect is Effect.REMOVE else mine | cell, theirs & ~cell


def objection_to_buying(position: Position, spec: PowerSpec) -> RefusedError | None:
    """As far as the position can tell. It knows nothing of tokens."""
    if spec not in position.rules.powers:
        return RefusedError(Illegal.NOT_SOLD, power=spec.power)
    if position.second_drop:
        return RefusedError(Illegal.ONE_POWER)
    short = spec.price - position.purse(position.turn)
    if short > 0 and not position.variant.paid_in_tokens:
        return RefusedError(Illegal.TOO_FEW_CHIPS, power=spec.power, count=short)
    return None


def objection(position: Position, move: Move) -> Illegal | None:
    """Why the move cannot be played, or None if it can."""
    if position.outcome:
        return Illegal.ROUND_OVER
    if reason := _objection_to_column(position, move):
        return reason
    if len(move.specs) > 1 and not position.variant.paid_in_tokens:
        return Illegal.ONE_POWER
    for spec in move.specs:
        if error := objection_to_buying(position, spec):
            return Illegal(error.reason)
    if move.column == position.ice:
        return Illegal.ICED
    helper = position.second_drop if move.drops else move.specs[-1]
    if helper and not helper.may_win:
        sides = zip((position.turn, position.turn.other), _discs_after(position, move), strict=True)
        if any(position.variant.shapes(side).is_among(discs) for side, discs in sides):
            return Illegal.POWER_MAKES_FOUR
    return None


def _objection_to_column(position: Position, move: Move) -> Illegal | None:
    if not 0 <= move.column < position.grid.columns:
        return Illegal.NO_SUCH_COLUMN
    if move.drops:
        return Illegal.COLUMN_FULL if position.height(move.column) == position.grid.rows else None
    if not position.height(move.column):
        return Illegal.COLUMN_EMPTY
    if position.at(move.column, touched_row(position, move)) is position.turn:
        return Illegal.OWN_DISC if move.specs[-1].target is Whose.THEIRS else None
    return Illegal.THEIR_DISC if move.specs[-1].target is Whose.OWN else None


def legal_columns(position: Position, specs: tuple[PowerSpec, ...] = ()) -> list[int]:
    return [c for c in range(position.grid.columns) if not objection(position, Move(c, specs))]


def legal_moves(position: Position) -> list[Move]:
    """Plain drops, and then what the purse can buy. A second drop is a move of its own."""
    sold = position.variant.in_reach(position.turn)
    ways = [(), *((spec,) for spec in sold if not objection_to_buying(position, spec))]
    return [Move(column, way) for way in ways for column in legal_columns(position, way)]


def income(position: Position, move: Move) -> int:
    if not move.drops or not position.variant.has_purses:
        return 0
    incomes = position.rules.incomes
    cell = position.grid.bit(move.column, position.height(move.column))
    return (
        incomes.chip * bool(cell & position.chips)
        + (incomes.block and incomes.block * bool(cell & position.threats(position.turn.other)))
        + incomes.edge * (move.column in (0, position.grid.columns - 1))
        + incomes.stack * bool(cell >> 1 & position.mine)
    )


def play(position: Position, move: Move) -> Position:
    if reason := objection(position, move):
        unpaid = objection_to_buying(position, move.specs[0]) if move.specs else None
        if unpaid and unpaid.reason is reason:
            raise unpaid
        raise RefusedError(reason, number=move.column + 1)
    side, variant = position.turn, position.variant
    mine, theirs = _discs_after(position, move)
    gain = income(position, move) - sum(spec.price for spec in move.specs) * variant.has_purses
    reds, yellows = position.purses
    after = replace(
        position,
        red=mine if side is Side.RED else theirs,
        yellow=mine if side is Side.YELLOW else theirs,
        chips=position.chips & ~(mine | theirs),
        purses=(reds + gain, yellows) if side is Side.RED else (reds, yellows + gain),
        second_drop=move.specs[-1] if move.then is Then.DROP else None,
    )
    if move.then is Then.TURN or (after.second_drop and legal_columns(after)):
        return after
    after = replace(
        after,
        turn=side.other,
        ice=None,
        second_drop=None,
        turns=after.turns + bool(variant.turn_limit),
        earlier=(*position.earlier, position.key) if variant.repeats_draw else (),
    )
    ices = move.ices and _takes_ice(after, move.column)
    return replace(after, ice=move.column) if ices else after


def _takes_ice(after: Position, column: int) -> bool:
    decisive = any(column in after.winning_columns(side) for side in Side)
    return not decisive and after.open_columns != [column] and not after.outcome


@dataclass(frozen=True)
class Line:
    """A start and the legal moves played from it."""

    start: Position = Position()  # noqa: RUF009 - a Position is frozen
    moves: tuple[Move, ...] = ()

    def __reduce__(self) -> tuple[object, ...]:
        """It goes to the worker without its positions, which are most of its size."""
        return (Line, (self.start, self.moves))

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """The position before each move, and then the last one."""
        return tuple(accumulate(self.moves, play, initial=self.start))

    @property
    def end(self) -> Position:
        return self.positions[-1]

    @property
    def steps(self) -> list[tuple[Position, Move]]:
        """Each move, after the position that it was played in."""
        return list(zip(self.positions, self.moves, strict=False))

    @property
    def variant(self) -> Variant:
        return self.start.variant

    def then(self, move: Move) -> "Line":
        longer = Line(self.start, (*self.moves, move))
        # Filling the cache spares each new move a replay of all the earlier ones.
        vars(longer)["positions"] = (*self.positions, play(self.end, move))
        return longer

    def first(self, count: int) -> "Line":
        return Line(self.start, self.moves[:count])


class Moved(Event, frozen=True):
    move: Move
    before: Position
    after: Position

    @classmethod
    def of(cls, line: Line, index: int) -> "Moved":
        return cls(line.moves[index], line.positions[index], line.positions[index + 1])

    @property
    def cell(self) -> Cell:
        return self.move.column, touched_row(self.before, self.move)

    @property
    def blocks(self) -> bool:
        """Whether it fills a hole in which the other side would have won."""
        threats = self.before.winning_columns(self.before.turn.other)
        return self.move.drops and self.move.column in threats

    @property
    def takes_chip(self) -> bool:
        return self.before.chips != self.after.chips
