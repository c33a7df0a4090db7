"""What is true of a plain board, and which turns meet a puzzle's aim on it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import NamedTuple

import pyximport

from game.rules.fourdrop.puzzle import Aim, Puzzle
from tools.checkers.plain_board import OTHER, Board, Step
from tools.checkers.reason_checker import board_of, step_of

EVER = 21  # No plain round has more turns for one side.
PLAYER, OPPONENT = "R", "Y"

Turn = tuple[Step, ...]

# How often each step has settled a question. Trying those first changes only the speed.
_decisive: Counter[tuple[str, Step]] = Counter()


def wins_within(board: Board, side: str, turns: int) -> bool:
    """Whether `side` can force a four in so many turns of its own, whoever is to move."""
    if board.winner or turns < 1:
        return board.winner == side
    if board.duel:
        return _wins_duel(board, side, turns)
    return bool(_deep_search().wins_within(board.columns, board.turn, side, turns))


@cache
def _deep_search() -> ModuleType:
    """Each process compiles its own, so that tests which run side by side share no files."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        pyximport.install(build_dir=folder)
        return import_module("tools.checkers.puzzles.deep")


@lru_cache(maxsize=100_000)
def _wins_duel(board: Board, side: str, turns: int) -> bool:
    attacks = board.turn == side
    if board.wins_now():
        return attacks
    if (attacks and turns == 1) or not board.landings():
        return False
    for step in sorted(board.steps(), key=lambda step: -_decisive[board.turn, step]):
        after = board.after(step)
        if wins_within(after, side, turns - (attacks and after.turn != side)) == attacks:
            _decisive[board.turn, step] += 1
            return attacks
    return not attacks


def is_halfway(board: Board) -> bool:
    return bool(board.duel and board.duel.second_drop)


def turns_of(board: Board) -> Iterator[tuple[Turn, Board]]:
    """Each whole turn, and where it leads."""
    for step in board.steps():
        after = board.after(step)
        for rest, end in turns_of(after) if is_halfway(after) else [((), after)]:
            yield (step, *rest), end


class Task(NamedTuple):
    """A puzzle as it stands, with `moves` left. An Extra Turn that tokens buy takes two of them."""

    board: Board
    aim: Aim
    moves: int

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Task":
        board = board_of(puzzle.position)
        assert isinstance(board, Board), "no puzzle has charms"
        return cls(board, puzzle.aim, puzzle.moves)

    @property
    def defends(self) -> bool:
        return self.aim in (Aim.SAVE, Aim.HOLD)

    @property
    def can_be_met(self) -> bool:
        """A defence is judged once its turn has been played."""
        if self.defends:
            turns = self.moves if self.aim is Aim.HOLD else EVER
            return not wins_within(self.board, OPPONENT, turns)
        return wins_within(self.board, PLAYER, self.moves)

    def after(self, *steps: Step) -> "Task":
        board, moves = self.board, self.moves
        for step in steps:
            mover, board = board.turn, board.after(step)
            moves -= mover == PLAYER and not (self.defends or is_halfway(board))
        return Task(board, self.aim, moves)

    def judged(self, power: str = "") -> dict[Turn, bool]:
        """Whether each turn meets the aim. With a `power`, its uses are turns too."""
        turns = [turn for turn, _ in turns_of(self.board)]
        turns += [(step,) for step in uses_of(self.board, power)]
        return {turn: self.after(*turn).can_be_met for turn in turns}


def power_given(puzzle: Puzzle) -> str:
    return step_of(puzzle.first_move)[0] if puzzle.aim is Aim.POWER else ""


def uses_of(board: Board, power: str) -> list[Step]:
    """Of a power that tokens buy, which the plain board does not list."""
    theirs = [c for c, discs in enumerate(board.columns) if discs[-1:] == OTHER[board.turn]]
    return [(power, column) for column in {"": [], "E": board.drops(), "S": theirs}[power]]
