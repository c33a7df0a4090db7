"""Rounds and positions as text. Saves, share codes and `analyze` all go through here."""

import re
import unicodedata

from game.i18n import _
from game.rules.bitboard import BOTTOM_ROW, CELLS, COLUMNS, ROWS, bit, cells_of
from game.rules.board import Position, Side
from game.rules.moves import IllegalMoveError, Kind, Line, Move, play

LONGEST_TEXT = 1000

_MOVE = re.compile(r"(F?)([EPS]?)([1-7])")
_ANY_MOVE = re.compile(r"F?[EPS]?.", re.DOTALL)
_LETTER_COLUMNS = str.maketrans("ABCDEFG", "1234567")


class NotationError(ValueError):
    """Text that is not a round or a position. The message names the cause."""


def write_line(line: Line) -> str:
    """`4453` for a plain round. A leading `Y` says that Yellow started."""
    return ("Y" if line.start.turn is Side.YELLOW else "") + "".join(map(str, line.moves))


def parse_move(text: str) -> Move:
    match = _MOVE.fullmatch(text)
    if not match:
        raise NotationError(_("{text!r} is not a column from 1 to 7").format(text=text))
    return Move(int(match[3]) - 1, Kind(match[2]), freezes=bool(match[1]))


def parse_line(code: str) -> Line:
    """The exact form that `write_line` gives."""
    start = position = Position(turn=Side.YELLOW if code.startswith("Y") else Side.RED)
    moves = []
    for number, text in enumerate(_ANY_MOVE.findall(code.removeprefix("Y")), 1):
        try:
            moves.append(parse_move(text))
            position = play(position, moves[-1])
        except (NotationError, IllegalMoveError) as error:
            words = _("Move {number}: {cause}").format(number=number, cause=error)
            raise NotationError(words) from None
    return Line(start, tuple(moves))


def parse_cells(cells: str, side: str) -> Position:
    if len(cells) != CELLS:
        raise NotationError(_("A board has 42 cells, not {count}").format(count=len(cells)))
    if stray := re.search(r"[^.RY]", cells):
        raise NotationError(_("{text!r} is not a cell: use ., R or Y").format(text=stray[0]))
    if side not in ("R", "Y"):
        raise NotationError(_("The cells must be followed by the side to move alone: R or Y"))
    red, yellow = (
        sum(
            bit(i % COLUMNS, ROWS - 1 - i // COLUMNS) for i, cell in enumerate(cells) if cell == own
        )
        for own in "RY"
    )
    taken = red | yellow
    for column, _row in cells_of(taken & ~(taken << 1 | BOTTOM_ROW)):
        raise NotationError(_("Column {number} has a floating disc").format(number=column + 1))
    return Position(red, yellow, Side(side))


def typed_words(text: str) -> list[str]:
    """Typed or pasted text as upper-case words, without comments or invisible characters."""
    if len(text) > LONGEST_TEXT:
        words = _("Too long: the limit is {limit:,} characters")
        raise NotationError(words.format(limit=LONGEST_TEXT))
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
            cause = _("Move {number}: {text!r} is ambiguous. Separate all the moves, or none")
            raise NotationError(cause.format(number=number, text=word[:12]))
    return parse_line(start + "".join(words))


def read_position(text: str) -> Position:
    """An unfinished position, typed as the columns played or as its cells and side."""
    words = typed_words(text)
    if words and re.match(r"[.RY]{2}|\.", words[0]):
        position = parse_cells(words[0], " ".join(words[1:]))
    else:
        if re.search("[A-Z]", "".join(words)) and re.search(r"\d", "".join(words)):
            raise NotationError(
                _("Give the columns as digits 1 to 7 or as letters a to g, not both")
            )
        if stray := re.search("[H-Z]", "".join(words)):
            raise NotationError(_("{text!r} is not a column from a to g").format(text=stray[0]))
        position = read_line(text).end
    if position.result:
        raise NotationError(_("The game is already over"))
    return position


def read_code(text: str) -> Line:
    """A pasted round, finished or not."""
    if len(text) > LONGEST_TEXT:
        too_long = _("The code is over {limit:,} characters long.").format(limit=LONGEST_TEXT)
        try:
            count = len(read_line(text[:LONGEST_TEXT]).moves)
        except NotationError as error:
            raise NotationError(f"{error}. {too_long}") from None
        raise NotationError(_("Move {number}: {cause}").format(number=count + 1, cause=too_long))
    if not (line := read_line(text)).moves:
        raise NotationError(_("The code has no moves"))
    return line
