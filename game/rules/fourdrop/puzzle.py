"""A puzzle, and its line in data/puzzles.txt."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from game.rules.fourdrop.moves import Move, legal_columns
from game.rules.fourdrop.notation import parse_cells, parse_move
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import variants


class Aim(Enum):
    WIN = "win"
    SAVE = "save"
    POWER = "power"


@dataclass(frozen=True)
class Puzzle:
    position: Position
    first_move: Move
    aim: Aim
    moves: int  # The solver's own, with both drops of an Extra Turn counted.
    difficulty: int = 0
    pack: int = 0
    idea: str = "-"

    @cached_property
    def id(self) -> str:
        """Progress is kept by position, so that regrading loses none."""
        return self.position.cells

    @classmethod
    def parse(cls, text: str) -> "Puzzle":
        cells, side, move, aim, moves, difficulty, pack, idea = text.split()
        position = parse_cells(cells, side, variants()["powers"])
        first_move = parse_move(move, position)
        return cls(position, first_move, Aim(aim), int(moves), int(difficulty), int(pack), idea)


def nudged_columns(position: Position, move: Move) -> list[int]:
    """The answer among up to two open neighbours. The fewer the choices, the fewer it names."""
    middle = (1, 1, 3, 3, 3, 5, 5)[move.column]
    legal = legal_columns(position, move.specs)
    others = [c for c in legal if c != move.column and c in position.open_columns]
    others.sort(key=lambda column: abs(column - middle))
    return sorted([move.column, *others[: min(len(others) // 2, 2)]])
