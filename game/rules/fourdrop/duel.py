"""A Duel position: the discs, and the chips, purses and ice. docs/duel.md has the rules."""

from dataclasses import dataclass, replace
from random import Random

from game.rules.fourdrop.bitboard import COLUMNS, bit, mirrored
from game.rules.fourdrop.moves import Kind, Move, legal_columns, objection, play, touched_row
from game.rules.fourdrop.position import Position, Side
from game.rules.fourdrop.powers import PRICES, Power, powers_in
from game.rules.refusal import Illegal, RefusedError

DUEL_POWERS = (Power.FREEZE, Power.POP, Power.EXTRA_TURN, Power.STEAL)  # Cheapest first.
CHIP_HOLES = tuple(bit(column, row) for column in range(COLUMNS) for row in range(1, 5))
CHIP_COUNT = 8
CHIP_VALUE = 3
STARTERS_PURSE, OTHER_PURSE = 2, 3


@dataclass(frozen=True, slots=True)
class DuelPosition(Position):
    chips: int = 0  # The holes that still hold one, as a bitboard.
    red_purse: int = 0
    yellow_purse: int = 0
    ice: int | None = None  # The column that is shut to the side to move.
    second_drop: bool = False  # The side to move is halfway through an Extra Turn.
    wares: tuple[Power, ...] = DUEL_POWERS

    def purse(self, side: Side) -> int:
        return self.red_purse if side is Side.RED else self.yellow_purse

    @property
    def board(self) -> Position:
        """The discs and the turn alone."""
        return Position(self.red, self.yellow, self.turn)

    def mirror_image(self) -> "DuelPosition":
        ice = None if self.ice is None else COLUMNS - 1 - self.ice
        return replace(Position.mirror_image(self), chips=mirrored(self.chips), ice=ice)


def random_chips(rng: Random) -> int:
    return sum(rng.sample(CHIP_HOLES, CHIP_COUNT))


def duel_start(first: Side, chips: int, wares: tuple[Power, ...] = DUEL_POWERS) -> DuelPosition:
    purses = {first: STARTERS_PURSE, first.other: OTHER_PURSE}
    return DuelPosition(
        turn=first,
        chips=chips,
        red_purse=purses[Side.RED],
        yellow_purse=purses[Side.YELLOW],
        wares=wares,
    )


def objection_to_buying(position: DuelPosition, power: Power) -> Illegal | None:
    if power not in position.wares:
        return Illegal.NOT_IN_THIS_DUEL
    if position.second_drop:
        return Illegal.ONE_POWER
    return Illegal.TOO_FEW_CHIPS if PRICES[power] > position.purse(position.turn) else None


def check_purchase(position: DuelPosition, power: Power) -> None:
    if reason := objection_to_buying(position, power):
        short = PRICES[power] - position.purse(position.turn)
        raise RefusedError(reason, power=power, count=short)


@objection.register
def _objection(position: DuelPosition, move: Move) -> Illegal | None:
    if reason := objection(position.board, move):
        return reason
    if len(powers := powers_in(move)) > 1:
        return Illegal.ONE_POWER
    if powers and (reason := objection_to_buying(position, powers[0])):
        return reason
    if move.column == position.ice:
        return Illegal.ICED
    may_not_win = move.kind is Kind.STEAL or position.second_drop
    wins = may_not_win and play(position.board, move).winning_cells
    return Illegal.POWER_MAKES_FOUR if wins else None


def takes_ice(board: Position, column: int) -> bool:
    """Whether ice forms on the column, once the move has been made."""
    decisive = any(column in board.winning_columns(side) for side in Side)
    return not decisive and board.open_columns != [column] and not board.result


@play.register
def _play(position: DuelPosition, move: Move) -> DuelPosition:
    if reason := objection(position, move):
        if reason in (Illegal.NOT_IN_THIS_DUEL, Illegal.TOO_FEW_CHIPS):
            check_purchase(position, *powers_in(move))
        raise RefusedError(reason, number=move.column + 1)
    side, board = position.turn, play(position.board, move)
    chip = position.chips & bit(move.column, touched_row(position, move))
    gain = (CHIP_VALUE if chip else 0) - sum(PRICES[power] for power in powers_in(move))
    ices = (move.freezes or move.kind is Kind.POP) and takes_ice(board, move.column)
    after = replace(
        position,
        red=board.red,
        yellow=board.yellow,
        chips=position.chips ^ chip,
        red_purse=position.red_purse + gain * (side is Side.RED),
        yellow_purse=position.yellow_purse + gain * (side is Side.YELLOW),
        second_drop=move.kind is Kind.EXTRA,
    )
    if after.second_drop and legal_columns(after, Kind.DROP):
        return after
    return replace(after, turn=side.other, ice=move.column if ices else None, second_drop=False)


def legal_moves(position: Position) -> list[Move]:
    """Every move of a Duel. An Extra Turn is two moves."""
    ways = [*((kind, False) for kind in Kind), (Kind.DROP, True)]
    moves = (Move(column, *way) for way in ways for column in range(COLUMNS))
    return [move for move in moves if not objection(position, move)]
