"""Rounds and positions as text. Saves, share codes and `analyze` all go through here."""

import re
import unicodedata
from enum import Enum, auto
from functools import cache

from game.rules.bitboard import BOTTOM_ROW, CELLS, COLUMNS, ROWS, bit, cells_of
from game.rules.board import Position, Side
from game.rules.duel import CHIP_COUNT, DUEL_POWERS, DuelPosition, duel_start
from game.rules.moves import Kind, Line, Move
from game.rules.powers import Power, powers_in
from game.rules.refusal import RefusedError

LONGEST_TEXT = 1000

_MOVE = re.compile(r"(F?)([EPS]?)([1-7])")
_ANY_MOVE = re.compile(r"F?[EPS]?.", re.DOTALL)
_LETTER_COLUMNS = str.maketrans("ABCDEFG", "1234567")
_DUEL = "DUEL"
_HYPHENS = re.compile("[\u2010-\u2015\u2212]")  # What a word processor makes of one.
_QUOTES = re.compile("[\"'`\u2018\u2019\u201c\u201d]")
_BRACKETED = re.compile(r"\[(.*)\]|\((.*)\)|\{(.*)\}|<(.*)>")
_SEPARATOR = re.compile(r";| - |(?<=\w)-(?=\w)")
_MOVE_NUMBER = re.compile(r"(?<!\S)([0-9]+)[.)](?![0-9])")
_POINT_ZERO = re.compile(r"(?<=[0-9])\.0+\b")  # As a spreadsheet may write a whole number.
_GAP = re.compile(r"(^|[,;\[])\s*[,;]\s*\w")
_SQUARE = re.compile(r"[A-G][0-9]")
_CELL_MARKS = set("._*012BORXY\u00b7\u25cb\u25cf\u26aa\u26ab\U0001f534\U0001f7e1")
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
    STILL_PLAYED = auto()
    TOO_LONG = auto()
    CODE_TOO_LONG = auto()
    BAD_AND_TOO_LONG = auto()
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
    """`4453` for a plain round. A leading `Y` says that Yellow started."""
    start = line.start
    moves = ("Y" if start.turn is Side.YELLOW else "") + "".join(map(str, line.moves))
    if not isinstance(start, DuelPosition):
        return moves
    wares = "".join(power.name[0] for power in start.wares)
    parts = ["duel", "".join(hole_names(start.chips)), moves]
    return "-".join(parts if start.wares == DUEL_POWERS else [*parts, wares])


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
    if parts[0] != _DUEL or len(parts) not in (3, 4) or parts[3:] == [""]:
        raise RefusedError(Unreadable.DUEL_PARTS)
    wares = _parse_wares(parts[3]) if parts[3:] else DUEL_POWERS
    return _parse_moves(duel_start(_starter(parts[2]), parse_chips(parts[1]), wares), parts[2])


def parse_line(code: str) -> Line:
    """The exact form that `write_line` gives."""
    if code.upper().startswith(_DUEL):
        return _parse_duel(code)
    return _parse_moves(Position(turn=_starter(code)), code)


def _parse_moves(start: Position, code: str) -> Line:
    line = Line(start)
    for number, text in enumerate(_ANY_MOVE.findall(code.removeprefix("Y")), 1):
        try:
            line = line.then(parse_move(text))
        except RefusedError as error:
            raise at_move(number, error) from None
    return line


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


def _visible(text: str) -> str:
    """Typed or pasted text without its comments and invisible characters."""
    if "\0" in text:
        raise RefusedError(Unreadable.ENCODING)
    if len(text) > LONGEST_TEXT:
        raise RefusedError(Unreadable.TOO_LONG, limit=LONGEST_TEXT)
    text = re.sub(r"#[^\r\n]*", "", unicodedata.normalize("NFKC", text))
    visible = "".join(part for part in text if unicodedata.category(part) != "Cf")
    return _QUOTES.sub("", _HYPHENS.sub("-", visible))


def typed_words(text: str) -> list[str]:
    return _visible(text).upper().replace(",", " ").split()


def _move_words(text: str) -> list[str]:
    """The moves alone, out of a link, a list or a numbered score."""
    if brackets := _BRACKETED.fullmatch(text):
        text = "".join(brackets.groups("")).strip()
    if re.search(r"://|^WWW\.|[?&]POS=", text):
        if not (link := re.fullmatch(r"\S*?[?&]POS=([^&\s]*)(&\S*)?", text)):
            raise RefusedError(Unreadable.LINK)
        text = link[1]
    text = _SEPARATOR.sub(" ", _POINT_ZERO.sub("", text))
    for due, number in enumerate(_MOVE_NUMBER.findall(text), 1):
        if int(number) != due:
            raise RefusedError(Unreadable.MOVE_NUMBER, text=number[:12], number=due)
    return _MOVE_NUMBER.sub(" ", text).split()


def _are_squares(words: list[str], in_capitals: bool) -> bool:
    """`E1E2`, packed and in capitals, is how the game writes two Extra Turns."""
    packed = "".join(words)
    is_code = in_capitals and len(words) == 1 and not re.search("[A-DG]", packed)
    return bool(words) and not is_code and not any(_SQUARE.sub("", word) for word in words)


def _parse_squares(starter: str, squares: list[str]) -> Line:
    line = parse_line(starter + "".join(square[0] for square in squares).translate(_LETTER_COLUMNS))
    for number, (square, position) in enumerate(zip(squares, line.positions, strict=False), 1):
        (hole,) = hole_names(line.positions[number].taken ^ position.taken)
        if hole != square.lower():
            cause = RefusedError(Unreadable.WRONG_ROW, text=square.lower(), hole=hole)
            raise at_move(number, cause)
    return line


def _read_moves(words: list[str], in_capitals: bool) -> Line:
    start = "Y" if words and words[0].startswith("Y") else ""
    words = " ".join(words).removeprefix(start).split()
    packed = "".join(words)
    if _are_squares(words, in_capitals):
        return _parse_squares(start, _SQUARE.findall(packed))
    if not re.search(r"\d", packed):
        if stray := re.search("[H-Z]", packed):
            raise RefusedError(Unreadable.NOT_A_LETTER, text=stray[0])
        words = [word.translate(_LETTER_COLUMNS) for word in words]
    elif re.search("[A-DG]", packed):
        raise RefusedError(Unreadable.MIXED)
    for number, word in enumerate(words if len(words) > 1 else (), 1):
        if not _ANY_MOVE.fullmatch(word) or word in "FEPS":
            raise at_move(number, RefusedError(Unreadable.AMBIGUOUS, text=word[:12]))
    return parse_line(start + "".join(words))


def _is_picture(text: str) -> bool:
    """Whether it is a row of a drawn board, a whole one, or a data set's row of cells."""
    drawn = _POINT_ZERO.sub("", text.replace("1 2 3 4 5 6 7", ""))
    marks = re.sub(r"[-+=|;:()\[\]\s\u2500-\u257f]", "", drawn)
    if len(marks) >= CELLS:
        return set(marks[:CELLS]) <= _CELL_MARKS
    is_row = len(marks) % COLUMNS == 0 and set(marks) <= _CELL_MARKS and set(marks) - set("12B")
    return bool(is_row or re.search(r"\|.*\||[-=\u2500]{3}", text))


def read_line(text: str) -> Line:
    """A round as people write one. docs/command-line.md lists the ways."""
    words, visible = typed_words(text), _visible(text)
    if (packed := "".join(words)).startswith(_DUEL):
        return _parse_duel(packed)
    try:
        if _GAP.search(visible):
            raise RefusedError(Unreadable.GAP)
        return _read_moves(_move_words(" ".join(words)), in_capitals=visible == visible.upper())
    except RefusedError:
        if _is_picture(" ".join(words)):
            raise RefusedError(Unreadable.PICTURE) from None
        raise


def read_position(text: str) -> Position:
    """An unfinished position, typed as a round or as its cells and side."""
    words = _SEPARATOR.sub(" ", " ".join(typed_words(text))).split()
    if words and len(words[0]) > COLUMNS and re.match(r"[.RY]{2}|\.", words[0]):
        position = parse_cells(words[0], " ".join(words[1:]))
    else:
        line = read_line(text)
        # In `4e4` the letter may be a column or a power.
        if any(map(powers_in, line.moves)) and re.fullmatch(r"[ef\W\d]*", _visible(text)):
            raise RefusedError(Unreadable.MIXED)
        position = line.end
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
