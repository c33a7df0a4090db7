"""Splits a file of positions, in which a drawn grid or a list may take up several lines."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from game.rules.fourdrop.asked_rules import AskedRules
from game.rules.fourdrop.board_lines import BoardLine, Kind, board_line, plain_board
from game.rules.fourdrop.typed_boards import FEWEST_LISTED, height_of, rows_of
from game.rules.fourdrop.typed_rounds import LONGEST_TEXT, read_moves, typed_words
from game.rules.refusal import RefusedError

Entry = tuple[int, str]  # A text, after the number of its first line.

_MOST_HELD = 840  # Lines, so that endless input is answered. Grids of 5 to 8 lines fill it evenly.
_PASSED_OVER = re.compile(r"\s*(#[^\0]*|```[a-z]*\s*)")  # A comment, or a code fence.
_OPEN_LIST = re.compile(r"""\s*\{\s*(["']\w+["']\s*:.*)?|[^\d\[]*\[[\W012RYXOryxo]*""")
_IN_LIST = re.compile(r"""\s*["']\w+["']\s*:.*|([\W012RYXOryxo]|None|null|dtype=[\w.]+)*""")


def _depth(text: str) -> int:
    return sum(map(text.count, "[{")) - sum(map(text.count, "]}"))


def _with_lists_joined(lines: Iterable[str]) -> Iterator[Entry]:
    first, held = 0, ""
    for number, line in enumerate(lines, 1):
        if held and not (len(held + line) < LONGEST_TEXT and _IN_LIST.fullmatch(line)):
            yield first, held
            held = ""
        if held:
            held += f"\n{line}"
        elif len(line) < LONGEST_TEXT and _depth(line) > 0 and _OPEN_LIST.fullmatch(line):
            first, held = number, line
        else:
            yield number, line
        if held and _depth(held) <= 0:
            yield first, held
            held = ""
    if held:
        yield first, held


def _as_part(text: str) -> BoardLine:
    """What it would be as one line of a board."""
    lines = plain_board(text).strip().splitlines() if len(text) <= LONGEST_TEXT else []
    parts = [board_line(line) for line in lines]
    if len(parts) == 1 and len(parts[0].marks) < FEWEST_LISTED:
        return parts[0]
    return BoardLine(Kind.OTHER, "".join(part.marks for part in parts if part.kind is Kind.ROW))


def _is_game(text: str, asked: AskedRules) -> bool:
    with suppress(RefusedError):
        return bool(read_moves(text, asked).moves) or typed_words(text) == ["Y"]
    return False


def _joins(part: BoardLine, text: str, held: list[BoardLine], asked: AskedRules) -> bool:
    """A line that is also a game, such as `1122112` or `Y`, is a game unless it suits its place."""
    if part.kind is Kind.OTHER:
        return False
    if part.kind is Kind.NUMBERS or not _is_game(text, asked):
        return True
    rows = [line.marks for line in held if line.kind is Kind.ROW]
    if part.kind is Kind.SIDE:
        return bool(rows) and not any(line.side for line in held)
    return bool(rows) and len(rows[-1]) == len(part.marks) and rows[-1].isdigit()


def _boards(entries: list[Entry], parts: list[BoardLine], asked: AskedRules) -> Iterator[Entry]:
    """Grids that follow each other are told apart by the height that goes with their width."""
    while rows := rows_of(parts, asked):
        places, end = list(rows), len(parts)
        height = height_of(list(rows.values()), asked)
        if height and len(places) > height:
            last, following = places[height - 1], places[height]
            is_apart = following > last + 1 or len(parts[last].marks) != len(rows[following])
            if len(places) % height == 0 or (is_apart and len(places) > height + 1):
                between = range(last + 1, following)
                heading = next((index for index in between if parts[index].side), following)
                end = heading if any(part.side for part in parts[: last + 1]) else following
        yield entries[0][0], "\n".join(text for _, text in entries[:end])
        entries, parts = entries[end:], parts[end:]
    yield from entries


class _Held:
    """The lines that may yet become a board, or gain a side to move."""

    def __init__(self, asked: AskedRules) -> None:
        self._asked, self._entries, self._parts = asked, list[Entry](), list[BoardLine]()
        self._gap = 0  # How many of them stand above a blank line.
        self._is_spaced = False  # A blank line has come between two rows.

    def release(self, count: int | None = None) -> Iterator[Entry]:
        count = len(self._entries) if count is None else count
        yield from _boards(self._entries[:count], self._parts[:count], self._asked)
        del self._entries[:count], self._parts[:count]
        self._gap, self._is_spaced = 0, False

    def take_blank(self) -> Iterator[Entry]:
        """One blank line may stand between a grid and its side to move, or its heading."""
        has_side = any(part.side for part in self._parts)
        if self._rows and not self._gap and not (has_side and self._is_whole):
            self._gap = len(self._entries)
        elif self._rows or not has_side:
            yield from self.release()

    def take(self, number: int, text: str) -> Iterator[Entry]:
        part = _as_part(text)
        is_list = len(part.marks) >= FEWEST_LISTED
        if self._gap and part.kind is Kind.ROW and self._goes_on:
            self._gap, self._is_spaced = 0, True
        elif self._gap and (is_list or part.kind not in (Kind.SIDE, Kind.OTHER)):
            yield from self.release(self._gap)
        if len(self._entries) >= _MOST_HELD:
            yield from self.release()
        if _joins(part, text, self._parts, self._asked):
            self._entries.append((number, text))
            self._parts.append(part)
        elif is_list and not self._rows and any(each.side for each in self._parts):
            yield self._entries[0][0], "\n".join([*(line for _, line in self._entries), text])
            self._entries, self._parts = [], []
        else:
            yield from self.release()
            yield number, text

    @property
    def ends_on_a_game(self) -> bool:
        return (
            bool(self._entries) and not self._rows and _is_game(self._entries[-1][1], self._asked)
        )

    @property
    def _rows(self) -> list[str]:
        return list(rows_of(self._parts, self._asked).values())

    @property
    def _goes_on(self) -> bool:
        """Whether a row after a blank line is the same grid's."""
        return (self._is_spaced or len(self._rows) == 1) and not self._is_whole

    @property
    def _is_whole(self) -> bool:
        return height_of(self._rows, self._asked) is not None


def positions_in(
    lines: Iterable[str], asked: AskedRules, has_paused: Callable[[], bool] = bool
) -> Iterator[Entry]:
    """Each comes as soon as no later line can change it.

    `1234567` may head a grid, but it is a game if the writer pauses after it.
    """
    held = _Held(asked)
    for number, text in _with_lists_joined(lines):
        if not text.strip():
            yield from held.take_blank()
        elif len(text) > LONGEST_TEXT or not _PASSED_OVER.fullmatch(text):
            yield from held.take(number, text)
        if held.ends_on_a_game and has_paused():
            yield from held.release()
    yield from held.release()
