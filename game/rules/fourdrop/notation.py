"""Rounds and positions as the game writes them. `typed_rounds.py` reads people's other ways."""

import re
from enum import Enum, auto
from functools import cache

from game.rules.fourdrop.bitboard import BOTTOM_ROW, CELLS, COLUMNS, ROWS, bit, cells_of
from game.rules.fourdrop.duel import CHIP_COUNT, DUEL_POWERS, DuelPosition, duel_start
from game.rules.fourdrop.moves import Kind, Line, Move, play
from game.rules.fourdrop.position import Position, Side
from game.rules.fourdrop.powers import Power, powers_in
from game.rules.refusal import RefusedError

_MOVE = re.compile(r"(F?)([EPS]?)([1-7])")
ANY_MOVE = re.compile(r"F?[EPS]?.", re.DOTALL)
DUEL_PREFIX = "DUEL"
POWERS_PREFIX = "POWERS"
_POWER_LETTERS = {power.name[0]: power for power in DUEL_POWERS}


class Unreadable(Enum):
    """Why a text is not a round or a position."""

    AT_MOVE = auto()
    NOT_A_COLUMN = auto()
    NOT_A_LETTER = auto()
    MIXED = auto()
    AMBIGUOUS = auto()
    CELL_COUNT = auto()
    NOT_A_CELL = auto()
    NO_SIDE = auto()
    FLOATING = auto()
    FINISHED = auto()
    NO_MOVES = auto()
    TOO_LONG = auto()
    SQUARES_OR_POWERS = auto()
    OPEN_COMMENT = auto()
    DUEL_PARTS = auto()
    NOT_A_CHIP = auto()
    CHIP_TWICE = auto()
    CHIP_COUNT = auto()
    NOT_A_POWER = auto()
    WRONG_ROW = auto()
    MOVE_NUMBER = auto()
    GAP = auto()
    LINK = auto()
    PICTURE = auto()
    ENCODING = auto()


def at_move(number: int, cause: RefusedError) -> RefusedError:
    return RefusedError(Unreadable.AT_MOVE, number=number, cause=cause)


def hole_names(cells: int) -> list[str]:
    """Such as `b3`: the column's letter, and the row counted from the bottom."""
    return [f"{'abcdefg'[column]}{row + 1}" for column, row in cells_of(cells)]


def write_line(line: Line) -> str:
    """As a save holds it: `4453`, or `Y44P4`, where a leading `Y` says that Yellow started."""
    start = line.start
    moves = ("Y" if start.turn is Side.YELLOW else "") + "".join(map(str, line.moves))
    if not isinstance(start, DuelPosition):
        return moves
    wares = "".join(power.name[0] for power in start.wares)
    parts = ["duel", "".join(hole_names(start.chips)), moves]
    return "-".join(parts if start.wares == DUEL_POWERS else [*parts, wares])


def write_code(line: Line) -> str:
    """As a player is given it. Powers get a prefix, since `E1F1` could also be two squares."""
    if isinstance(line.start, DuelPosition) or not any(map(powers_in, line.moves)):
        return write_line(line)
    return f"{POWERS_PREFIX.lower()}-{write_line(line)}"


@cache
def parse_move(text: str) -> Move:
    match = _MOVE.fullmatch(text)
    if not match:
        raise RefusedError(Unreadable.NOT_A_COLUMN, text=text)
    return Move(int(match[3]) - 1, Kind(match[2]), freezes=bool(match[1]))


def parse_chips(text: str) -> int:
    chips = 0
    for hole in re.findall(r"[A-Z][0-9]*|.", text, re.DOTALL):
        if not re.fullmatch("[A-G][2-5]", hole):
            raise RefusedError(Unreadable.NOT_A_CHIP, text=hole[:12].lower())
        if chips & (chip := bit(ord(hole[0]) - ord("A"), int(hole[1]) - 1)):
            raise RefusedError(Unreadable.CHIP_TWICE, text=hole.lower())
        chips |= chip
    if chips.bit_count() != CHIP_COUNT:
        raise RefusedError(Unreadable.CHIP_COUNT, count=chips.bit_count())
    return chips


def _parse_wares(letters: str) -> tuple[Power, ...]:
    if stray := re.search("[^FPES]", letters):
        raise RefusedError(Unreadable.NOT_A_POWER, text=stray[0])
    return tuple(power for letter, power in _POWER_LETTERS.items() if letter in letters)


def _starter(moves: str) -> Side:
    return Side.YELLOW if moves.startswith("Y") else Side.RED


def _parse_duel(code: str) -> Line:
    parts = code.upper().split("-")
    if parts[0] != DUEL_PREFIX or len(parts) not in (3, 4) or parts[3:] == [""]:
        raise RefusedError(Unreadable.DUEL_PARTS)
    wares = _parse_wares(parts[3]) if parts[3:] else DUEL_POWERS
    return _parse_moves(duel_start(_starter(parts[2]), parse_chips(parts[1]), wares), parts[2])


def parse_line(code: str) -> Line:
    """The exact form that `write_line` gives."""
    if code.upper().startswith(DUEL_PREFIX):
        return _parse_duel(code)
    return parse_moves(code)


def parse_moves(code: str) -> Line:
    """A round that is not a Duel, with no prefix."""
    return _parse_moves(Position(turn=_starter(code)), code)


def _parse_moves(start: Position, code: str) -> Line:
    position, moves = start, []
    for number, text in enumerate(ANY_MOVE.findall(code.removeprefix("Y")), 1):
        try:
            moves.append(parse_move(text))
            position = play(position, moves[-1])
        except RefusedError as error:
            raise at_move(number, error) from None
    return Line(start, tuple(moves))


def parse_cells(cells: str, side: str) -> Position:
    if len(cells) != CELLS:
        raise RefusedError(Unreadable.CELL_COUNT, count=len(cells))
    if stray := re.search(r"[^.RY]", cells):
        raise RefusedError(Unreadable.NOT_A_CELL, text=stray[0])
    if side not in ("R", "Y"):
        raise RefusedError(Unreadable.NO_SIDE)
    marked = [(bit(i % COLUMNS, ROWS - 1 - i // COLUMNS), mark) for i, mark in enumerate(cells)]
    red, yellow = (sum(cell for cell, mark in marked if mark == own) for own in "RY")
    taken = red | yellow
    for column, _row in cells_of(taken & ~(taken << 1 | BOTTOM_ROW)):
        raise RefusedError(Unreadable.FLOATING, number=column + 1)
    return Position(red, yellow, Side(side))
