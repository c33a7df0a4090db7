"""Rounds and positions as people type or paste them, for `analyze` and `Paste code`."""

import re

from game.language.writing import plain_code
from game.rules.fourdrop.asked_rules import ANY_RULES, AskedRules
from game.rules.fourdrop.board_lines import Kind, board_line, plain_board
from game.rules.fourdrop.grid import MOST_COLUMNS
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import (
    ANY_MOVE,
    at_move,
    names_rules,
    parse_cells,
    parse_line,
)
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.set_up import flaw_of
from game.rules.fourdrop.typed_boards import read_board
from game.rules.fourdrop.unreadable import Unreadable
from game.rules.fourdrop.variant import CLASSIC, Variant
from game.rules.power import POWER_LETTERS
from game.rules.refusal import RefusedError

LONGEST_TEXT = 20_000  # Room for a round with 6,000 Pops.

_LETTERS = "ABCDEFGHI"
_LETTER_COLUMNS = str.maketrans(_LETTERS, "123456789")
# The words that lead a code, as people spell them. A rule set's first board has no size in it.
_RULES_WORD = re.compile(
    r"\A(CLASSIC|DUEL|POP-?OUT|FIVE)(?:(?<=FIVE)(?:-?IN-?A-?ROW)?(?:-?9[X×]6)?|-?7[X×]6)?"
    r"(?:-?(\d[X×]\d))?"
)
_OWN_VERDICTS = re.compile(r" (([WL]\d+|[-D?]) ){3,}.*")
_BRACKETED = re.compile(r"\[(.*)\]|\((.*)\)|\{(.*)\}|<(.*)>")
_SEPARATOR = re.compile(r"[;\u3001]| - |(?<=\w)-(?=\w)")
_MOVE_NUMBER = re.compile(r"(?<!\S)([0-9]{1,9})(\.\.\.|[.)])(?![0-9])(?=\s*\w)")
_BRACED_LIST = re.compile(r"\s*\{[\s\dA-I,;.-]*\}\s*", re.IGNORECASE)
_BRACED_COMMENT = re.compile(r"\{(?![^{}]*board\s*:\s*\[)[^{}]*\}")  # Not a board in JSON.
# A `#` that touches a move marks a win, unless words follow it.
_WIN_MARK = re.compile(r"(?<=[\dA-I!?+])#(?!\w|[^\r\n#]*([^\W\dA-G]|[A-G]{2}))", re.IGNORECASE)
_MARKS = re.compile(r"(?<=[\dA-I])[!?+]+")
_HALF = r"(1[/\u2044]2|0\.5)"  # `plain_code` spells out a ½.
_RESULT = re.compile(rf"(^|(?<!-) )\(?(1 ?[-:] ?0|0 ?[-:] ?1|{_HALF} ?[-:] ?{_HALF}|\*)\)?\.?$")
_LAST_STOP = re.compile(r"(?<=\w)([.:\u3002]| [!?]+)$")  # More dots may be a row's empty cells.
_SENTENCE_END = " .!?:;\u3002\u3001"
_POINT_ZERO = re.compile(r"(?<=[0-9])\.0+\b")  # As a spreadsheet may write a whole number.
_GAP = re.compile(r"(^|[,;\[])\s*[,;]\s*\w")
_SQUARE = re.compile(r"[A-I][0-9]")
_CELL_MARKS = set("._*012BORXY\u00b7\u25cb\u25cf\u26aa\u26ab\U0001f534\U0001f7e1")


def _visible(text: str) -> str:
    """Typed or pasted text without its comments and invisible characters."""
    if "\0" in text:
        raise RefusedError(Unreadable.ENCODING)
    if len(text) > LONGEST_TEXT:
        raise RefusedError(Unreadable.TOO_LONG, limit=LONGEST_TEXT)
    text = plain_code(text)
    if not _BRACED_LIST.fullmatch(text):
        text = _BRACED_COMMENT.sub(" ", text)
    return re.sub(r"#[^\r\n]*", "", _WIN_MARK.sub("", text))


def typed_words(text: str) -> list[str]:
    return _visible(text).upper().replace(",", " ").split()


def _without_result(text: str) -> str:
    moves = _RESULT.sub("", text)
    if text and not moves:
        raise RefusedError(Unreadable.NO_MOVES)
    return moves


def _without_marks(text: str) -> str:
    return _LAST_STOP.sub("", _MARKS.sub("", text))


def _unwrapped(text: str) -> str:
    """What a link or a pair of brackets holds."""
    if re.search(r"://|^WWW\.|[?&]POS=", text):
        link = re.search(r"[?&]POS=([^&]*)", text)
        if not link or " " in text.rstrip(_SENTENCE_END):
            raise RefusedError(Unreadable.LINK)
        return link[1].rstrip(_SENTENCE_END + ")]>\u00bb")
    if brackets := _BRACKETED.fullmatch(text.rstrip(_SENTENCE_END)):
        return _without_result("".join(brackets.groups("")).strip())
    if "{" in text or "}" in text:
        raise RefusedError(Unreadable.OPEN_COMMENT)
    return text


def _move_words(text: str) -> list[str]:
    """The moves alone, out of a list or a numbered score."""
    text, turn = _SEPARATOR.sub(" ", _POINT_ZERO.sub("", text)), 0
    for number, dots in _MOVE_NUMBER.findall(text):
        turn += dots != "..."  # `2...` takes up the second turn again after a comment.
        if int(number) != turn:
            raise RefusedError(Unreadable.MOVE_NUMBER, text=number, number=max(turn, 1))
    moves = _MOVE_NUMBER.sub(" ", text)
    if turn and moves.split()[2 * turn :] in ([f"{turn + 1}."], [f"{turn + 1})"]):
        return moves.split()[:-1]  # The score stops at a number, which is no column.
    return _without_marks(moves).split()


def _parse_squares(starter: str, squares: list[str], variant: Variant = CLASSIC) -> Line:
    columns = "".join(square[0] for square in squares).translate(_LETTER_COLUMNS)
    line = parse_line(starter + columns, variant)
    for number, (square, position) in enumerate(zip(squares, line.positions, strict=False), 1):
        (hole,) = position.grid.names(line.positions[number].taken ^ position.taken)
        if hole != square.lower():
            cause = RefusedError(Unreadable.WRONG_ROW, text=square.lower(), hole=hole)
            raise at_move(number, cause)
    return line


def _squares_or_powers(starter: str, squares: list[str]) -> Line:
    """`E1F1`, packed and in capitals, is also an Extra Turn and a Freeze with no prefix."""
    code = starter + "".join(squares)
    try:
        as_squares = _parse_squares(starter, squares)
    except RefusedError:
        return parse_line(code)
    try:
        parse_line(code)
    except RefusedError:
        return as_squares
    raise RefusedError(Unreadable.SQUARES_OR_POWERS)


def _read_moves(words: list[str], in_capitals: bool, variant: Variant) -> Line:
    start = "Y" if words and words[0].startswith("Y") else ""
    words = " ".join(words).removeprefix(start).split()
    packed = "".join(words)
    if words and not any(_SQUARE.sub("", word) for word in words):
        may_be_powers = in_capitals and len(words) == 1 and not re.search("[A-DG-I]", packed)
        if may_be_powers and variant == CLASSIC:
            return _squares_or_powers(start, _SQUARE.findall(packed))
        return _parse_squares(start, _SQUARE.findall(packed), variant)
    letters = _LETTERS[: variant.grid.columns]
    ends = {"count": len(letters), "last": letters[-1].lower()}
    if not re.search(r"\d", packed):
        known = letters + "P" * variant.red.pops_out
        if stray := re.search(f"(?![{known}])[A-Z]", packed):
            raise RefusedError(Unreadable.NOT_A_LETTER, text=stray[0], **ends)
        words = [word.translate(_LETTER_COLUMNS) for word in words]
    elif re.search(f"[{letters}]" + "(?<![EF])" * (variant == CLASSIC), packed):
        raise RefusedError(Unreadable.MIXED, **ends)
    for number, word in enumerate(words if len(words) > 1 else (), 1):
        if not ANY_MOVE.fullmatch(word) or word[-1] in POWER_LETTERS:
            raise at_move(number, RefusedError(Unreadable.AMBIGUOUS, text=word[:12]))
    return parse_line(start + "".join(words), variant)


def _is_picture(text: str) -> bool:
    """Whether it is a row of a drawn board, a whole one, or a data set's row of cells."""
    drawn = _POINT_ZERO.sub("", text.replace("1 2 3 4 5 6 7", ""))
    marks = re.sub(r"[-+=|;:()\[\]\s\u2500-\u257f]", "", drawn)
    if len(marks) >= CLASSIC.grid.size:
        return set(marks[: CLASSIC.grid.size]) <= _CELL_MARKS
    is_row = (
        len(marks) % CLASSIC.grid.columns == 0
        and set(marks) <= _CELL_MARKS
        and set(marks) - set("12B")
    )
    return bool(is_row or re.search(r"\|.*\||[-=\u2500]{3}", text))


def read_moves(text: str, asked: AskedRules = ANY_RULES) -> Line:
    """A round as people write one. docs/command-line.md lists the ways."""
    visible, written = _visible(text), " ".join(typed_words(text))
    score = _without_result(written)
    code = _without_marks(score).replace(" ", "")
    code = _RULES_WORD.sub(lambda word: word[1].replace("-", "") + (word[2] or ""), code)
    if names_rules(code):
        return parse_line(code.replace("×", "X"))
    try:
        if _GAP.search(visible):
            raise RefusedError(Unreadable.GAP)
        words = _move_words(_unwrapped(score))
        return _read_moves(words, visible == visible.upper(), asked.variant())
    except RefusedError:
        if _is_picture(written):
            raise RefusedError(Unreadable.PICTURE) from None
        raise


def _read_cells(text: str, asked: AskedRules) -> Position | None:
    """The cells and the side as `analyze` prints them, with or without its verdicts."""
    words = _SEPARATOR.sub(" ", _OWN_VERDICTS.sub("", " ".join(typed_words(text)))).split()
    if not (words and len(words[0]) > MOST_COLUMNS and re.match(r"[.RY]{2}|\.", words[0])):
        return None
    if len(words) > 1 and set(words[0]) <= set(".RY"):
        return read_board(" ".join(words), asked)
    grid = next((grid for grid in asked.grids if grid.size == len(words[0])), None)
    return parse_cells(words[0], " ".join(words[1:]), asked.variant(grid))


def read_line(text: str, asked: AskedRules = ANY_RULES) -> Line:
    """A round, or a position, which is a round with no moves."""
    if position := _read_cells(text, asked):
        return Line(position)
    try:
        return read_moves(text, asked)
    except RefusedError:
        if position := read_board(text, asked):
            return Line(position)
        if board_line(plain_board(text)).kind is Kind.SIDE and len(text) > 1:
            raise RefusedError(Unreadable.STRAY_SIDE) from None
        raise


def read_position(text: str, asked: AskedRules = ANY_RULES) -> Position:
    """An unfinished position, typed as a round or as a board."""
    line = read_line(text, asked)
    # In `4e4` the letter may be a column or a power.
    if any(move.specs for move in line.moves) and re.fullmatch(r"[ef\W\d]*", _visible(text)):
        raise RefusedError(Unreadable.MIXED, count=7, last="g")
    if line.end.result:
        raise RefusedError(Unreadable.FINISHED)
    return line.end


def read_round(text: str, asked: AskedRules = ANY_RULES) -> Line:
    """A pasted round, finished or not, or a position that can be played on."""
    line = read_line(text, asked)
    if not line.moves and (flaw := flaw_of(line.start)) and flaw.forbids_play:
        raise flaw.error
    if not (line.moves or "/" in text or _read_cells(text, asked) or read_board(text, asked)):
        raise RefusedError(Unreadable.NO_MOVES)
    return line
