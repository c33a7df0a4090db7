"""What each puzzle claims of its position and answer.

A win takes so many moves, and no fewer. A defence has one move that does not lose. With a given
power no plain drop wins, and exactly one use of the power does. In a Duel at most three answers
leave different discs, and each needs a power or the chip that it takes.
"""

from collections import defaultdict
from collections.abc import Iterable

from game.rules.fourdrop.puzzle import Aim, Puzzle
from tools.checkers.plain_board import Board, Rules, Step
from tools.checkers.puzzles.proofs import (
    EVER,
    OPPONENT,
    PLAYER,
    Task,
    power_given,
    turns_of,
    uses_of,
    wins_within,
)
from tools.checkers.reason_checker import require, step_of


def twins(puzzles: Iterable[Puzzle]) -> list[list[Puzzle]]:
    """The groups that have the same discs, as they stand or in a mirror."""
    by_discs = defaultdict(list)
    for puzzle in puzzles:
        columns = Task.of(puzzle).board.columns
        by_discs[min(columns, columns[::-1])].append(puzzle)
    return [group for group in by_discs.values() if len(group) > 1]


def check_position(board: Board) -> None:
    require(board.rules == Rules() and board.turn == PLAYER, "Red moves, on the usual board")
    discs = "".join(board.columns)
    require("." not in discs, "no disc floats")
    require(not any(map(board.lines_through, range(len(board.columns)))), "nobody has four")
    if board.duel:  # Its powers add, remove and recolour discs, so that counts prove nothing.
        require(not any(board.at(*hole) for hole in board.duel.chips), "no chip is under a disc")
    else:
        require(discs.count(OPPONENT) - discs.count(PLAYER) in (0, 1), "the sides took turns")


def check_answer(puzzle: Puzzle) -> None:
    task, answer, power = Task.of(puzzle), step_of(puzzle.first_move), power_given(puzzle)
    judged = task.judged(power)
    right = {turn[0] for turn, is_right in judged.items() if is_right}
    require(answer in right, "the answer meets the aim")
    require(not all(judged.values()), "some move is wrong")
    if not task.defends:
        quicker = task._replace(moves=task.moves - 1).judged(power) if task.moves > 1 else {}
        require(not any(quicker.values()), "no win is quicker")
    if task.aim is Aim.POWER:
        _check_power(task.board, power)
    elif task.aim is Aim.SAVE or puzzle.pack is not None:
        require(right == {answer}, "no other move is as good")
    if task.aim is Aim.SAVE and puzzle.pack is not None:
        lost = [after for turn, after in turns_of(task.board) if not judged[turn]]
        require(all(wins_within(board, OPPONENT, 9) for board in lost), "no loss is very slow")
        require(sum(not wins_within(b, OPPONENT, 2) for b in lost) > 1, "two losses are hidden")


def _check_power(board: Board, power: str) -> None:
    require(not wins_within(board, PLAYER, EVER), "no plain drop wins")
    ends = {end for step in uses_of(board, power) for end in _ends_of(board, step)}
    require(sum(wins_within(end, PLAYER, EVER) for end in ends) == 1, "just one use wins")


def _ends_of(board: Board, use: Step) -> list[Board]:
    """An Extra Turn's two drops are one use, in either order."""
    after = board.after(use)
    return [end for _, end in turns_of(after)] if after.turn == board.turn else [after]
