"""Rounds and positions as text. Saves, share codes and `analyze` all go through here."""

import re
import unicodedata
from enum import Enum, auto

from game.rules.bitboard import BOTTOM_ROW, CELLS, COLUMNS, ROWS, bit, cells_of
from game.rules.board import Position, Side
from game.rules.moves import Kind, Line, Move, play
from game.rules.refusal import RefusedError

LONGEST_TEXT = 1000

_MOVE = re.compile(r"(F?)([EPS]?)([1-7])")
_ANY_MOVE = re.compile(r"F?[EPS]?.", re.DOTALL)
_LETTER_COLUMNS = str.maketrans("ABCDEFG", "1234567")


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
    STILL_PLAYED = auto()
    TOO_LONG = auto()
    CODE_TOO_LONG = auto()
    BAD_AND_TOO_LONG = auto()


def at_move(number: int, cause: RefusedError) -> RefusedError:
    return RefusedError(Unreadable.AT_MOVE, number=number, cause=cause)


def write_line(line: Line) -> str:
    """`4453` for a plain round. A leading `Y` says that Yellow started."""
    return ("Y" if line.start.turn is Side.YELLOW else "") + "".join(map(str, line.moves))


def parse_move(text: str) -> Move:
    match = _MOVE.fullmatch(text)
    if not match:
        raise RefusedError(Unreadable.NOT_A_COLUMN, text=text)
    return Move(int(match[3]) - 1, Kind(match[2]), freezes=bool(match[1]))


def parse_line(code: str) -> Line:
    """The exact form that `write_line` gives."""
    start = position = Position(turn=Side.YELLOW if code.startswith("Y") else Side.RED)
    moves = []
    for number, text in enumerate(_ANY_MOVE.findall(code.removeprefix("Y")), 1):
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


def typed_words(text: str) -> list[str]:
    """Typed or pasted text as upper-case words, without comments or invisible characters."""
    if len(text) > LONGEST_TEXT:
        raise RefusedError(Unreadable.TOO_LONG, limit=LONGEST_TEXT)
    text = re.sub(r"#[^\r\n]*", "", unicodedata.normalize("NFKC", text))
    visible = "".join(part for part in text if unicodedata.category(part) != "Cf")
    return visible.upper().replace(",", " ").split()


def read_line(text: str) -> Line:
    """A round as a person may type it: packed, or with every move separated."""
    words = typed_words(text)
    start = "Y" if words and words[0].startswith("Y") else ""
    words = " ".join(words).removeprefix(start).split()
    if not any(character.isdigit() for word in words for character in word):
        words = [word.translate(_LETTER_COLUMNS) for word in words]
    for number, word in enumerate(words if len(words) > 1 else (), 1):
        if not _ANY_MOVE.fullmatch(word) or word in "FEPS":
            raise at_move(number, RefusedError(Unreadable.AMBIGUOUS, text=word[:12]))
    return parse_line(start + "".join(words))


def read_position(text: str) -> Position:
    """An unfinished position, typed as the columns played or as its cells and side."""
    words = typed_words(text)
    if words and re.match(r"[.RY]{2}|\.", words[0]):
        position = parse_cells(words[0], " ".join(words[1:]))
    else:
        if re.search("[A-Z]", "".join(words)) and re.search(r"\d", "".join(words)):
            raise RefusedError(Unreadable.MIXED)
        if stray := re.search("[H-Z]", "".join(words)):
            raise RefusedError(Unreadable.NOT_A_LETTER, text=stray[0])
        position = read_line(text).end
    if position.result:
        raise RefusedError(Unreadable.FINISHED)
    return position


def read_code(text: str) -> Line:
    """A pasted round, finished or not."""
    if len(text) > LONGEST_TEXT:
        try:
            count = len(read_line(text[:LONGEST_TEXT]).moves)
        except RefusedError as error:
            reason = Unreadable.BAD_AND_TOO_LONG
            raise RefusedError(reason, cause=error, limit=LONGEST_TEXT) from None
        raise at_move(count + 1, RefusedError(Unreadable.CODE_TOO_LONG, limit=LONGEST_TEXT))
    if not (line := read_line(text)).moves:
        raise RefusedError(Unreadable.NO_MOVES)
    return line
