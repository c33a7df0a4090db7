"""A puzzle, and its line in data/puzzles.txt."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property

from game.rules.fourdrop.moves import Line, Move, legal_columns
from game.rules.fourdrop.notation import parse_cells, parse_move, parse_set_up, write_set_up
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import variants
from game.rules.side import Side

NO_PACK = "-"


class Aim(Enum):
    WIN = "win"
    SAVE = "save"
    POWER = "power"
    HOLD = "hold"  # Any turn after which the other side cannot force a win in `moves` of its own.


class Theme(StrEnum):
    """The idea that solves a puzzle. data/puzzle_themes.json has the words for each."""

    FOUR = auto()
    BLOCK = auto()
    SET_UP = auto()
    OPEN_THREE = auto()
    DOUBLE = auto()
    STACKED = auto()
    SEVEN = auto()
    STOP = auto()
    SQUEEZE = auto()
    ROWS = auto()
    POWERS = auto()
    ICE = auto()


@dataclass(frozen=True)
class Puzzle:
    position: Position
    first_move: Move
    aim: Aim
    moves: int  # The winner's turns. An Extra Turn that is given, and not bought, counts as two.
    theme: Theme = Theme.FOUR
    rating: int = 0
    pack: int | None = None
    idea: str = ""  # The lesson that a puzzle of the first pack names beforehand.

    @cached_property
    def id(self) -> str:
        """Progress is kept by position, so that a new rating loses none."""
        position = self.position
        is_plain = position.variant == variants()["powers"] and position.turn is Side.RED
        return position.cells if is_plain else write_set_up(Line(position))

    @classmethod
    def parse(cls, text: str) -> "Puzzle":
        """A line of data/puzzles.txt. Its code is 42 cells with Red to move, or a set-up's."""
        code, theme, rating, pack, move, aim, moves, *idea = text.split()
        is_set_up = "/" in code
        start = parse_set_up(code)[0] if is_set_up else parse_cells(code, "R", variants()["powers"])
        task = start, parse_move(move, start), Aim(aim), int(moves)
        return cls(*task, Theme(theme), int(rating), None if pack == NO_PACK else int(pack), *idea)

    def __str__(self) -> str:
        listing = self.id, self.theme, self.rating, NO_PACK if self.pack is None else self.pack
        task = self.first_move, self.aim.value, self.moves, self.idea
        return " ".join(map(str, (*listing, *task))).rstrip()


def nudged_columns(position: Position, move: Move) -> list[int]:
    """The answer among up to two open neighbours. The fewer the choices, the fewer it names."""
    last = position.grid.columns - 1
    middle = 1 if move.column <= 1 else last - 1 if move.column >= last - 1 else last // 2
    legal = legal_columns(position, move.specs)
    others = [c for c in legal if c != move.column and c in position.open_columns]
    others.sort(key=lambda column: abs(column - middle))
    return sorted([move.column, *others[: min(len(others) // 2, 2)]])
