"""Why a try in a lesson was wrong. It looks three plies ahead at most, so it needs no worker."""

from enum import Enum, auto

from game.ai.coach.tactics import winner_of, winning_moves
from game.modes.lessons.book import Want
from game.rules.fourdrop.moves import Line, Move, objection, play
from game.rules.fourdrop.position import Position
from game.system.data import Record


class TryFault(Enum):
    MISSED_WIN = auto()
    MISSED_BLOCK = auto()
    SET_UP_WIN = auto()
    SET_UP_POP = auto()
    HANDED_OVER = auto()
    ALLOWED_TWO = auto()
    SPOILED = auto()
    ONE_THREAT = auto()
    GAVE_CHIP = auto()
    OFF_CENTRE = auto()
    OTHER = auto()


class WrongTry(Record, frozen=True):
    fault: TryFault
    line: Line  # The try, and then the answers that show what is wrong with it.
    column: int  # The one that the reason names.


def _win_in_two(position: Position) -> tuple[Move, ...]:
    """A threat, its block and a four all the same. A power might answer instead."""
    if position.variant.has_powers:
        return ()
    for column in position.safe_columns:
        after = play(position, Move(column))
        if (wins := after.winning_columns(position.turn)) and not after.safe_columns:
            blocked = play(after, Move(wins[0]))
            return Move(column), Move(wins[0]), Move(blocked.winning_columns(position.turn)[0])
    return ()


def wrong_try_of(before: Position, move: Move, want: Want) -> WrongTry:
    """The plainest thing that is wrong with a move that is not a solution."""

    def wrong(fault: TryFault, column: int, *answers: Move) -> WrongTry:
        return WrongTry(fault, Line(before, (move, *answers)), column)

    side, after, column = before.turn, play(before, move), move.column
    if winner_of(after):
        return wrong(TryFault.HANDED_OVER, column)
    if wins := winning_moves(before):
        return wrong(TryFault.MISSED_WIN, wins[0].column)
    if after.turn is side:  # Half of an Extra Turn.
        return wrong(TryFault.OTHER, column)
    if losses := after.winning_columns(side.other):
        hole = after.grid.bit(losses[0], after.height(losses[0]))
        waited = hole & before.landings & before.threats(side.other)
        fault = TryFault.MISSED_BLOCK if waited else TryFault.SET_UP_WIN
        return wrong(fault, losses[0], Move(losses[0]))
    if pops := winning_moves(after):
        return wrong(TryFault.SET_UP_POP, pops[0].column, pops[0])
    if answers := _win_in_two(after):
        return wrong(TryFault.ALLOWED_TWO, answers[0].column, *answers)
    above = 0 if objection(after, Move(column)) else after.grid.bit(column, after.height(column))
    if want is Want.CHIP and after.chips & above:
        return wrong(TryFault.GAVE_CHIP, column, Move(column))
    if want is Want.CENTRE:
        return wrong(TryFault.OFF_CENTRE, column)
    blocks = after.winning_columns(side)
    if len(blocks) == 1 and not play(after, Move(blocks[0])).winning_columns(side):
        spoiled = blocks == [column] and before.threats(side) & above
        fault = TryFault.SPOILED if spoiled else TryFault.ONE_THREAT
        return wrong(fault, blocks[0], Move(blocks[0]))
    return wrong(TryFault.OTHER, column)
