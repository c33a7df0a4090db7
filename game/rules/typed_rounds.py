"""Rounds and positions as people type or paste them, for `analyze` and `Paste code`."""

import re

from game.rules.bitboard import CELLS, COLUMNS
from game.rules.board import Position
from game.rules.moves import Line
from game.rules.notation import (
    ANY_MOVE,
    DUEL_PREFIX,
    Unreadable,
    at_move,
    hole_names,
    parse_cells,
    parse_line,
)
from game.rules.powers import powers_in
from game.rules.refusal import RefusedError
from game.writing import plain_code

LONGEST_TEXT = 1000

_LETTER_COLUMNS = str.maketrans("ABCDEFG", "1234567")
_BRACKETED = re.compile(r"\[(.*)\]|\((.*)\)|\{(.*)\}|<(.*)>")
_SEPARATOR = re.compile(r";| - |(?<=\w)-(?=\w)")
_MOVE_NUMBER = re.compile(r"(?<!\S)([0-9]+)[.)](?![0-9])")
_POINT_ZERO = re.compile(r"(?<=[0-9])\.0+\b")  # As a spreadsheet may write a whole number.
_GAP = re.compile(r"(^|[,;\[])\s*[,;]\s*\w")
_SQUARE = re.compile(r"[A-G][0-9]")
_CELL_MARKS = set("._*012BORXY\u00b7\u25cb\u25cf\u26aa\u26ab\U0001f534\U0001f7e1")


def _visible(text: str) -> str:
    """Typed or pasted text without its comments and invisible characters."""
    if "\0" in text:
        raise RefusedError(Unreadable.ENCODING)
    if len(text) > LONGEST_TEXT:
        raise RefusedError(Unreadable.TOO_LONG, limit=LONGEST_TEXT)
    return re.sub(r"#[^\r\n]*", "", plain_code(text))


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
        if not ANY_MOVE.fullmatch(word) or word in "FEPS":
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
    if (packed := "".join(words)).startswith(DUEL_PREFIX):
        return parse_line(packed)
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


def read_round(text: str) -> Line:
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
