"""Rounds, variants and positions as the round codes of docs/command-line.md."""

import re
import zlib
from base64 import b32decode, b32encode

from msgspec import json
from msgspec.structs import replace

from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.house_rules import house_variant, rule_set_of
from game.rules.fourdrop.moves import Line, Move, legal_columns, move_with, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.set_up import refuse_floating
from game.rules.fourdrop.unreadable import Unreadable
from game.rules.fourdrop.variant import CLASSIC, Then, Variant, variants
from game.rules.power import POWER_LETTERS
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side

ANY_MOVE = re.compile(rf"[{''.join(POWER_LETTERS)}]{{0,{len(POWER_LETTERS)}}}.", re.DOTALL)
_PACKED = "rules"  # It leads a variant that is written out in full.
_LONGEST_RULES = 8192
MOST_SET_UP = 20  # Of chips on a board that is set up, and in each of its purses.
_SET_UP = re.compile(
    r"([^-]+)-([RYC1-9/]+)-([RY][^-]*)(?:-([0-9]{1,2})-([0-9]{1,2}))?(?:-([^-]*))?"
)
_TURN = re.compile(r"([RY])(?:I([1-9]{1,3}))?([A-Z])?")


def at_move(number: int, cause: RefusedError) -> RefusedError:
    return RefusedError(Unreadable.AT_MOVE, number=number, cause=cause)


def write_variant(variant: Variant) -> str:
    """The word for one that ships. Any other is written whole, so that every game can read it."""
    if word := next((word for word, each in variants().items() if each == variant), None):
        return word
    return _PACKED + b32encode(zlib.compress(json.encode(variant))).decode().rstrip("=").lower()


def parse_variant(text: str) -> Variant:
    if shipped := variants().get(text.lower()):
        return shipped
    packed = text[len(_PACKED) :].upper()
    try:
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(b32decode(packed + "=" * (-len(packed) % 8)), _LONGEST_RULES)
        if text.lower().startswith(_PACKED) and unpacker.eof and not unpacker.unused_data:
            return json.decode(data, type=Variant)
    except (ValueError, zlib.error):
        pass
    raise RefusedError(Unreadable.BAD_RULES)


def names_rules(code: str) -> bool:
    return code.lower().startswith((_PACKED, *variants()))


def is_set_up(start: Position) -> bool:
    """Whether no round of its rules opens so."""
    opening = Position.opening(start.variant, start.turn, start.chips)
    return start != opening or start.chips.bit_count() != start.variant.chips


def write_set_up(line: Line) -> str:
    """Such as `popout-7/7/7/7/3Y3/2YRR2-R`, and then any purses and any moves."""
    start, grid = line.start, line.start.grid
    holes = zip(start.cells, _holes(grid), strict=True)
    cells = "".join("C" if hole & start.chips else mark for mark, hole in holes)
    rows = "/".join(cells[at : at + grid.columns] for at in range(0, grid.size, grid.columns))
    purses = map(str, start.purses) if start.variant.has_purses else ()
    rows, moves = re.sub(r"\.+", lambda run: str(len(run[0])), rows), "".join(map(str, line.moves))
    return "-".join(
        filter(None, [write_variant(start.variant), rows, _write_turn(start), *purses, moves])
    )


def parse_set_up(code: str) -> tuple[Position, str]:
    """The start, whose discs may be floating, and the moves that follow it."""
    if not (found := _SET_UP.fullmatch(code.upper())):
        raise RefusedError(Unreadable.SET_UP_PARTS)
    variant, purses = parse_variant(found[1]), (int(found[4] or 0), int(found[5] or 0))
    grid, rows = variant.grid, re.sub(r"\d", lambda run: "." * int(run[0]), found[2]).split("/")
    if [len(row) for row in rows] != [grid.columns] * grid.rows:
        raise RefusedError(Unreadable.SET_UP_PARTS)
    red, yellow, chips = (marked_holes("".join(rows), mark, grid) for mark in "RYC")
    is_over_limit = max(*purses, chips.bit_count()) > MOST_SET_UP
    stray_chips = chips & ~(variant.chip_holes if variant.chips else 0)
    if bool(found[4]) != variant.has_purses or is_over_limit or stray_chips:
        raise RefusedError(Unreadable.SET_UP_PARTS)
    start = Position(red, yellow, Side.RED, variant, chips, purses)
    return _with_turn(start, found[3]), found[6] or ""


def _write_turn(position: Position) -> str:
    """Such as `R`. `RI4` has ice on column 4, and `RE` is due an Extra Turn's second drop."""
    ice = "".join(str(column + 1) for column in position.ice)
    power = position.second_drop.power.letter if position.second_drop else ""
    return position.turn.value + (ice and f"I{ice}") + power


def _with_turn(position: Position, text: str) -> Position:
    if not (found := _TURN.fullmatch(text)):
        raise RefusedError(Unreadable.SET_UP_PARTS)
    side, ice = Side(found[1]), tuple(int(digit) - 1 for digit in found[2] or "")
    own, theirs = position.variant.in_reach(side), position.variant.in_reach(side.other)
    due = next((s for s in own if s.then is Then.DROP and s.power.letter == found[3]), None)
    position = replace(position, turn=side, ice=ice, second_drop=due)
    can_ice = any(spec.ices for spec in theirs) and max(ice, default=0) < position.grid.columns
    is_stuck = (ice or due) and not legal_columns(position)
    if (ice and not can_ice) or (found[3] and not due) or is_stuck:
        raise RefusedError(Unreadable.SET_UP_PARTS)
    return position


def write_line(line: Line) -> str:
    """Such as `4453`, `Y44`, `powers-44P4` or `duel-a2b2c2d2e2f2g2g3-45`. `Y` starts Yellow."""
    start, variant = line.start, line.variant
    if is_set_up(start):
        return write_set_up(line)
    moves = ("Y" if start.turn is Side.YELLOW else "") + "".join(map(str, line.moves))
    if variant in (CLASSIC, variants()["powers"]) and not any(move.specs for move in line.moves):
        return moves
    chips = ["".join(start.grid.names(start.chips))] if variant.chips else []
    powers = [spec.power for spec in variant.red.powers]
    duel = variants()["duel"]
    if powers and variant != duel and variant == duel.selling(powers):
        return "-".join(["duel", *chips, moves, "".join(power.letter for power in powers)])
    return "-".join([write_variant(variant), *chips, moves])


def write_to_share(line: Line) -> str:
    """A handicap is written as a position, which is short and can be read, and not as new rules."""
    variant = line.variant
    house = house_variant(rule_set_of(variant) or "classic", str(variant.grid))
    if _in_mid_play(variant) == _in_mid_play(house) and max(line.start.purses) <= MOST_SET_UP:
        plain = Line(replace(line.start, variant=house), line.moves)
        return write_line(plain if plain.end.result == line.end.result else line)
    return write_line(line)


def _in_mid_play(variant: Variant) -> Variant:
    """Without what only opens a round, or cuts it short."""
    red, yellow = (replace(variant.of(side), discs=(), purse=0) for side in Side)
    return replace(variant, red=red, yellow=yellow, turn_limit=1)  # Some rules cannot have none.


def parse_line(code: str, variant: Variant = CLASSIC) -> Line:
    """The exact form that `write_line` gives. On plain rules, powers are those of tokens."""
    if not names_rules(code):
        has_powers = variant == CLASSIC and not POWER_LETTERS.keys().isdisjoint(code)
        return parse_moves(code, variants()["powers"] if has_powers else variant)
    if "/" in code:
        start, moves = parse_set_up(code)
        refuse_floating(start)
        return _played_from(start, moves)
    word, *parts = code.upper().split("-")
    variant = parse_variant(word)
    chips = parts.pop(0) if variant.chips and parts else ""
    if len(parts) not in (1, 2) or parts[1:] == [""]:
        raise RefusedError(Unreadable.CODE_PARTS)
    if parts[1:]:
        variant = _selling(variant, parts[1])
    return parse_moves(parts[0], variant, parse_chips(chips, variant))


def _selling(variant: Variant, letters: str) -> Variant:
    sold = {spec.power.letter: spec.power for side in Side for spec in variant.of(side).powers}
    if not sold:
        raise RefusedError(Unreadable.CODE_PARTS)
    if stray := next((letter for letter in letters if letter not in sold), None):
        raise RefusedError(Unreadable.NOT_A_POWER, text=stray, letters=", ".join(sold))
    return variant.selling([sold[letter] for letter in letters])


def parse_moves(code: str, variant: Variant, chips: int = 0) -> Line:
    start = Position.opening(variant, Side.YELLOW if code.startswith("Y") else Side.RED, chips)
    return _played_from(start, code.removeprefix("Y"))


def _played_from(start: Position, code: str) -> Line:
    position, moves = start, []
    for number, text in enumerate(ANY_MOVE.findall(code), 1):
        try:
            moves.append(parse_move(text, position))
            position = play(position, moves[-1])
        except RefusedError as error:
            raise at_move(number, error) from None
    return Line(start, tuple(moves))


def parse_move(text: str, position: Position) -> Move:
    """Such as `4` or `F4`, for the side that is to move."""
    columns = "123456789"[: position.grid.columns]
    if not ANY_MOVE.fullmatch(text) or text[-1] not in columns:
        raise RefusedError(Unreadable.NOT_A_COLUMN, text=text, count=len(columns))
    powers = [POWER_LETTERS[letter] for letter in text[:-1]]
    if unsold := next((power for power in powers if not position.rules.spec(power)), None):
        raise RefusedError(Illegal.NOT_SOLD, power=unsold)
    if str(move := move_with(position, powers, int(text[-1]) - 1)) != text:
        raise RefusedError(Unreadable.NOT_A_COLUMN, text=text, count=len(columns))
    return move


def line_from(start: Position, moves: str) -> Line:
    """Moves with spaces between them, played from any position."""
    line = Line(start)
    for text in moves.split():
        line = line.then(parse_move(text, line.end))
    return line


def parse_chips(text: str, variant: Variant) -> int:
    grid, holes = variant.grid, re.findall(r"[a-z][0-9]*|.", text.lower(), re.DOTALL)
    allowed = grid.names(variant.chip_holes)
    for number, hole in enumerate(holes):
        if hole not in allowed:
            first, last = min(allowed, default=""), max(allowed, default="")
            raise RefusedError(Unreadable.NOT_A_CHIP, text=hole[:12], first=first, last=last)
        if hole in holes[:number]:
            raise RefusedError(Unreadable.CHIP_TWICE, text=hole)
    if len(holes) != variant.chips:
        raise RefusedError(Unreadable.CHIP_COUNT, count=len(holes), number=variant.chips)
    return grid.named(holes)


def parse_cells(cells: str, side: str, variant: Variant = CLASSIC) -> Position:
    grid = variant.grid
    if len(cells) != grid.size:
        raise RefusedError(Unreadable.CELL_COUNT, count=len(cells), sizes=grid.size)
    if stray := re.search(r"[^.RY]", cells):
        raise RefusedError(Unreadable.NOT_A_CELL, text=stray[0])
    if side not in ("R", "Y"):
        raise RefusedError(Unreadable.NO_SIDE)
    red, yellow = (marked_holes(cells, mark, grid) for mark in "RY")
    position = Position(red, yellow, Side(side), variant)
    refuse_floating(position)
    return position


def _holes(grid: Grid) -> list[int]:
    """In the order in which cells are written, top row first."""
    return [grid.bit(c, row) for row in reversed(range(grid.rows)) for c in range(grid.columns)]


def marked_holes(cells: str, mark: str, grid: Grid) -> int:
    return sum(hole for hole, cell in zip(_holes(grid), cells, strict=True) if cell == mark)
