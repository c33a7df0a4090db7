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
from game.rules.fourdrop.purses import Pay, settle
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
    def fills(self) -> bool:
        """Whether a disc or a stone falls into the column."""
        return self.effect.fills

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
        letters = "".join([spec.power.letter for spec in self.specs]) if self.specs else ""
        return f"{letters}{self.column + 1}"


def move_with(position: Position, armed: Collection[Power], column: int) -> Move:
    """A move uses one power that changes what it does, and every armed one that does not."""
    if not armed:
        return Move(column)
    specs = [spec for spec in position.rules.powers if spec.power in armed]
    changing = [spec for spec in specs if spec.effect is not Effect.DROP]
    changing += [spec for spec in specs if spec.then is not Then.NOTHING]
    return Move(column, (*(spec for spec in specs if spec not in changing), *changing[:1]))


def touched_row(position: Position, move: Move) -> int:
    """The row that the move fills, empties or recolours."""
    if move.effect in (Effect.PULL, Effect.CRUSH):
        return 0
    return position.height(move.column) - (0 if move.fills else 1)


def _cells_after(position: Position, move: Move) -> tuple[int, int, int]:
    """The mover's discs, the opponent's, and the stones."""
    grid, column, effect = position.grid, move.column, move.effect
    mine, theirs, stones = position.mine, position.theirs, position.stones
    if effect is Effect.PULL:
        return grid.pulled(mine, column), grid.pulled(theirs, column), grid.pulled(stones, column)
    cell, kept = grid.bit(column, touched_row(position, move)), ~_cleared(position, move)
    if effect is Effect.STONE:
        return mine, theirs, stones | cell
    return mine & kept | (0 if effect is Effect.REMOVE else cell), theirs & kept, stones & kept


def _cleared(position: Position, move: Move) -> int:
    """The holes whose contents the move does away with."""
    if move.effect is Effect.CRUSH:
        return position.grid.column_cells[move.column]
    return position.grid.bit(move.column, touched_row(position, move))


def objection_to_buying(position: Position, spec: PowerSpec) -> RefusedError | None:
    """As far as the position can tell. It knows nothing of tokens."""
    if spec not in position.rules.powers:
        return RefusedError(Illegal.NOT_SOLD, power=spec.power)
    if position.second_drop:
        return RefusedError(Illegal.ONE_POWER)
    if position.turns_until_shop:
        return RefusedError(Illegal.SHOP_NOT_YET, count=position.turns_until_shop)
    short = position.price(spec) - position.purse(position.turn)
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
    return _objection_to_effect(position, move)


def _objection_to_effect(position: Position, move: Move) -> Illegal | None:
    if move.column in position.shut:
        return Illegal.ICED
    helper = position.second_drop if move.drops else move.specs[-1]
    if helper and not helper.may_win:
        mine, theirs, _stones = _cells_after(position, move)
        if position.variant.shapes(position.turn).is_among(mine):
            return Illegal.POWER_MAKES_FOUR
        if position.variant.shapes(position.turn.other).is_among(theirs):
            return Illegal.POWER_HELPS_THEM
    return None


def _objection_to_column(position: Position, move: Move) -> Illegal | None:
    if not 0 <= move.column < position.grid.columns:
        return Illegal.NO_SUCH_COLUMN
    if move.fills:
        return Illegal.COLUMN_FULL if position.height(move.column) == position.grid.rows else None
    if not position.height(move.column):
        return Illegal.COLUMN_EMPTY
    cleared, target = _cleared(position, move), move.specs[-1].target
    if cleared & position.mine and target is Whose.THEIRS:
        return Illegal.OWN_DISC
    if cleared & position.stones and target is not Whose.ANY:
        return Illegal.A_STONE
    if cleared & position.theirs and target is Whose.OWN:
        return Illegal.THEIR_DISC
    is_glued = cleared & position.theirs and position.variant.of(position.turn.other).glued
    return Illegal.GLUED if is_glued else None


def legal_columns(position: Position, specs: tuple[PowerSpec, ...] = ()) -> list[int]:
    return [c for c in range(position.grid.columns) if not objection(position, Move(c, specs))]


def legal_moves(position: Position) -> list[Move]:
    """Plain drops, and then what the purse can buy. A second drop is a move of its own.

    A server asks this after every move, so what holds for all columns is checked only once.
    """
    if position.outcome:
        return []
    sold = position.variant.in_reach(position.turn)
    ways = [(), *((spec,) for spec in sold if can_buy(position, spec))]
    roomy, moves = position.open_columns, []
    for way in ways:
        if Move(0, way).fills:
            moves += [Move(column, way) for column in roomy]
        else:
            tried = (Move(column, way) for column in range(position.grid.columns))
            moves += [move for move in tried if not _objection_to_column(position, move)]
    return [move for move in moves if not _objection_to_effect(position, move)]


def can_buy(position: Position, spec: PowerSpec) -> bool:
    """Most are too dear, which is quicker to see than to put into words."""
    is_paid = position.price(spec) <= position.purse(position.turn)
    return is_paid and not objection_to_buying(position, spec)


def play(position: Position, move: Move) -> Position:
    return played(position, move)[0]


def income(position: Position, move: Move) -> int:
    """What the move brings into the mover's purse, before any price."""
    return Moved(move, position, play(position, move)).gain


def played(position: Position, move: Move) -> tuple[Position, list[Pay]]:
    """The next position, and what the move pays to whom."""
    if reason := objection(position, move):
        unpaid = objection_to_buying(position, move.specs[0]) if move.specs else None
        if unpaid and unpaid.reason is reason:
            raise unpaid
        raise RefusedError(reason, number=move.column + 1)
    side, (mine, theirs, stones) = position.turn, _cells_after(position, move)
    after = replace(
        position,
        red=mine if side is Side.RED else theirs,
        yellow=mine if side is Side.YELLOW else theirs,
        stones=stones,
        chips=position.chips & ~(mine | theirs | stones),
        second_drop=move.specs[-1] if move.then is Then.DROP else None,
    )
    if not (move.then is Then.TURN or (after.second_drop and legal_columns(after))):
        after = _handed_over(position, move, after)
    return settle(position, move.specs, move.drops, after)


def _handed_over(before: Position, move: Move, after: Position) -> Position:
    after = replace(
        after,
        turn=before.turn.other,
        ice=(),
        second_drop=None,
        turns=after.turns + bool(after.variant.turn_limit),
        earlier=(*before.earlier, before.key) if after.variant.repeats_draw else (),
    )
    return replace(after, ice=_ice_from(move, after)) if move.ices else after


def _ice_from(move: Move, after: Position) -> tuple[int, ...]:
    """Ice covers no column in which either side could win, and leaves some column open."""
    decisive = {column for side in Side for column in after.winning_columns(side)}
    if move.column in decisive or after.outcome:
        return ()
    beside = (move.column - 1, move.column + 1) if move.specs[-1].spreads else ()
    wide = [c for c in beside if 0 <= c < after.grid.columns and c not in decisive]
    choices = ((move.column, *wide), (move.column,))
    return next((ice for ice in choices if set(after.open_columns).difference(ice)), ())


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


class Moved(Event, frozen=True, dict=True):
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
        return self.move.drops and self.before.chips != self.after.chips

    @property
    def gain(self) -> int:
        """What it has brought into the mover's purse, before any price."""
        side, paid = self.before.turn, sum(map(self.before.price, self.move.specs))
        has_purses = self.before.variant.has_purses
        return self.after.purse(side) - self.before.purse(side) + paid if has_purses else 0

    @cached_property
    def pays(self) -> list[Pay]:
        return played(self.before, self.move)[1]
