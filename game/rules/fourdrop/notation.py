"""Rounds, variants and positions as the game writes them. docs/coach.md describes the codes."""

import re
import zlib
from base64 import b32decode, b32encode
from enum import Enum, auto

from msgspec import json
from msgspec.structs import replace

from game.rules.fourdrop.moves import Line, Move, move_with, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import CLASSIC, Variant, variants
from game.rules.power import POWER_LETTERS
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side

ANY_MOVE = re.compile(rf"[{''.join(POWER_LETTERS)}]{{0,{len(POWER_LETTERS)}}}.", re.DOTALL)
_PACKED = "rules"  # It leads a variant that is written out in full.
_LONGEST_RULES = 8192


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
    CODE_PARTS = auto()
    BAD_RULES = auto()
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


def write_line(line: Line) -> str:
    """Such as `4453`, `Y44`, `powers-44P4` or `duel-a2b2c2d2e2f2g2g3-45`. `Y` starts Yellow."""
    start, variant = line.start, line.variant
    moves = ("Y" if start.turn is Side.YELLOW else "") + "".join(map(str, line.moves))
    if (start.red, start.yellow) != variant.start_discs:
        red, yellow = (
            replace(variant.of(side), discs=tuple(start.grid.names(start.discs(side))))
            for side in Side
        )
        variant = replace(variant, red=red, yellow=yellow)
    if variant in (CLASSIC, variants()["powers"]) and not any(move.specs for move in line.moves):
        return moves
    chips = ["".join(start.grid.names(start.chips))] if variant.chips else []
    powers = [spec.power for spec in variant.red.powers]
    duel = variants()["duel"]
    if powers and variant != duel and variant == duel.selling(powers):
        return "-".join(["duel", *chips, moves, "".join(power.letter for power in powers)])
    return "-".join([write_variant(variant), *chips, moves])


def parse_line(code: str) -> Line:
    """The exact form that `write_line` gives. Without a prefix, powers are those of tokens."""
    if not names_rules(code):
        has_powers = not POWER_LETTERS.keys().isdisjoint(code)
        return parse_moves(code, variants()["powers"] if has_powers else CLASSIC)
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
    position, moves = start, []
    for number, text in enumerate(ANY_MOVE.findall(code.removeprefix("Y")), 1):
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
        raise RefusedError(Unreadable.CELL_COUNT, count=len(cells))
    if stray := re.search(r"[^.RY]", cells):
        raise RefusedError(Unreadable.NOT_A_CELL, text=stray[0])
    if side not in ("R", "Y"):
        raise RefusedError(Unreadable.NO_SIDE)
    holes = (grid.bit(c, row) for row in reversed(range(grid.rows)) for c in range(grid.columns))
    marked = list(zip(holes, cells, strict=True))
    red, yellow = (sum(hole for hole, mark in marked if mark == own) for own in "RY")
    for column, _row in grid.cells_of(grid.floating(red | yellow)):
        raise RefusedError(Unreadable.FLOATING, number=column + 1)
    return Position(red, yellow, Side(side), variant)
