"""Splits a file of positions, in which a drawn grid or a list may take up several lines."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from game.rules.fourdrop.asked_rules import AskedRules
from game.rules.fourdrop.board_lines import BoardLine, Kind, board_line, plain_board
from game.rules.fourdrop.typed_boards import FEWEST_LISTED, height_of, rows_of
from game.rules.fourdrop.typed_rounds import LONGEST_TEXT, read_moves, typed_words
from game.rules.refusal import RefusedError

Entry = tuple[int, str]  # A text, after the number of its first line.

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


def positions_in(lines: Iterable[str], asked: AskedRules) -> Iterator[Entry]:
    """Each comes as soon as it is whole. A grid is whole once a line that is not its own comes."""
    entries: list[Entry] = []
    parts: list[BoardLine] = []
    for number, text in _with_lists_joined(lines):
        part, has_rows = _as_part(text), any(each.kind is Kind.ROW for each in parts)
        has_heading = any(each.kind is Kind.SIDE for each in parts) and not has_rows
        if text.lstrip().startswith("#") or (has_heading and not text.strip()):
            continue
        joins = _joins(part, text, parts, asked) and len(entries) < LONGEST_TEXT // 100
        if joins:
            entries.append((number, text))
            parts.append(part)
            continue
        if has_heading and len(part.marks) >= FEWEST_LISTED:
            yield entries[0][0], "\n".join([*(heading for _, heading in entries), text])
        else:
            yield from _boards(entries, parts, asked)
            yield number, text
        entries, parts = [], []
    yield from _boards(entries, parts, asked)
